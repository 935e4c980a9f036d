//! Hangman's records.

use super::text;
use crate::saving::day_of;
use crate::text::numbers::or_dash;
use crate::text::{daily::date, records as shared};
use crate::ui::chart::win_rate;
use crate::ui::history::{Row, Summary, Variant, list};
use denkpause::games::hangman::Record;
use denkpause::games::history::by_variant;
use denkpause::lifecycle::results;
use denkpause::store::Store;

const MISSED_WORDS: usize = 10;

pub fn history(store: &Store) -> Vec<Variant> {
    let records = results::records::<Record>(store, super::ABOUT.name);
    let variant = |games: Vec<(u64, Record)>| {
        let Record {
            language,
            lives,
            sly,
            ..
        } = games[0].1;
        Variant {
            name: (move || text::variant_name(language, lives, sly)).into(),
            summary: Box::new(move || summary(&games)),
        }
    };
    let groups = by_variant(
        records,
        |(_, game)| game.finished_at,
        |(_, game)| (game.language, game.lives, game.sly),
    );
    groups.into_iter().map(variant).collect()
}

fn summary(games: &[(u64, Record)]) -> Summary {
    let games = || games.iter().map(|(_, game)| game);
    let (rate, chart) = win_rate(games().map(|game| game.won));
    let missed = games().rev().filter(|game| !game.won).take(MISSED_WORDS);
    let row = |game: &Record| Row(game.word.clone(), date(day_of(game.finished_at)), None);
    Summary {
        figures: vec![
            (shared::GAMES, games().count().to_string()),
            (shared::WIN_RATE, or_dash(rate)),
        ],
        charts: vec![chart],
        lists: vec![list(text::WORDS_MISSED, missed.map(row).collect())],
    }
}
