//! Hangman's records.

use super::text;
use crate::records::chart::win_rate;
use crate::records::panel::{Layout, Row, Summary, Variant, list};
use crate::records::table::{Cell, Line};
use crate::saving::day_of;
use crate::text::numbers::or_dash;
use crate::text::{Text, common, daily::date, records as shared};
use denkpause::bytes;
use denkpause::games::hangman::Record;
use denkpause::games::history::by_variant;
use denkpause::lifecycle::results;
use denkpause::store::Store;

const MISSED_WORDS: usize = 10;

/// A record with its game's ID.
type Stored = (u64, Record);

const LAYOUT: Layout<Stored> = Layout {
    name: |(_, game)| text::variant_name(game.language, game.lives, game.sly),
    summary,
    columns: &[
        Text("Word", "Wort"),
        common::RESULT,
        Text("Misses", "Fehler"),
    ],
    line: |(_, game)| Line {
        finished_at: game.finished_at,
        replay: None,
        cells: vec![
            Cell::Words(game.word.clone()),
            Cell::Words(shared::outcome(game.won, game.used_clue).to_string()),
            Cell::Whole(game.misses as u64),
        ],
    },
};

pub fn history(store: &Store) -> Vec<Variant> {
    LAYOUT.variants(by_variant(
        results::records::<Record>(store, super::ABOUT.name),
        |(_, game)| game.finished_at,
        |(_, game)| (game.language, game.lives, game.sly),
    ))
}

pub fn daily_line(record: &[u8]) -> Option<String> {
    let game: Record = bytes::read(record)?;
    let outcome = shared::outcome(game.won, game.used_clue);
    Some(match game.won {
        true => format!("{outcome}, {}", text::misses(game.misses)),
        false => outcome.to_string(),
    })
}

fn summary(games: &[Stored]) -> Summary {
    let games = || games.iter().map(|(_, game)| game);
    let (rate, chart) = win_rate(games().map(|game| (game.finished_at, game.won)));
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
