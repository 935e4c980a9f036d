//! Minesweeper's records.

use super::replays;
use super::text::records as text;
use crate::minesweeper::text::page;
use crate::saving::day_of;
use crate::text::numbers::{hundredths, or_dash, seconds};
use crate::text::{daily::date, records as shared};
use crate::ui::chart::{over_time, win_rate};
use crate::ui::history::{Row, Summary, Variant, list};
use denkpause::games::history::by_variant;
use denkpause::games::minesweeper::Record;
use denkpause::lifecycle::results;
use denkpause::store::Store;

const ROWS: usize = 5;

/// With its game's ID.
type Stored = (u64, Record);

pub fn history(store: &Store) -> Vec<Variant> {
    let records = results::records::<Record>(store, super::ABOUT.name);
    let replays = results::with_replays(store, super::ABOUT.name);
    let variant = |games: Vec<Stored>| {
        let Record { kind, spec, .. } = games[0].1;
        let replays = replays.clone();
        Variant {
            name: (move || text::variant(kind, spec)).into(),
            summary: Box::new(move || summary(&games, &replays)),
        }
    };
    let groups = by_variant(records, |game| game.1.finished_at, |game| game.1.variant());
    groups.into_iter().map(variant).collect()
}

fn summary(games: &[Stored], replays: &[u64]) -> Summary {
    let unassisted = || {
        games
            .iter()
            .map(|(_, game)| game)
            .filter(|game| !game.assisted)
    };
    let wins = || unassisted().filter(|game| game.won).map(|game| game.stats);
    let times: Vec<_> = wins().map(|stats| u64::from(stats.millis)).collect();
    let speeds: Vec<_> = wins().filter_map(|stats| stats.speed()).collect();
    let guesses: Vec<_> = unassisted()
        .filter_map(|game| Some(game.needless_guesses? as u64 * 100))
        .collect();
    let (rate, rate_chart) = win_rate(unassisted().map(|game| game.won));

    let mut best: Vec<_> = games.iter().filter(|(_, game)| game.is_ranked()).collect();
    best.sort_unstable_by_key(|(_, game)| game.stats.millis);
    let best_time = best.first().map(|(_, game)| game.stats.millis);
    let row = |(id, game): &Stored| {
        Row(
            text::outcome(game),
            date(day_of(game.finished_at)),
            replays
                .contains(id)
                .then(|| (text::REPLAY, replays::route(*id))),
        )
    };
    Summary {
        figures: vec![
            (shared::GAMES, games.len().to_string()),
            (shared::WIN_RATE, or_dash(rate)),
            (text::BEST_TIME, or_dash(best_time.map(seconds))),
            (
                text::BEST_SPEED,
                or_dash(speeds.iter().copied().max().map(hundredths)),
            ),
        ],
        charts: vec![
            over_time(text::TIME_TO_WIN, &times, |millis| seconds(millis as u32)),
            rate_chart,
            over_time(page::SPEED, &speeds, hundredths),
            over_time(text::NEEDLESS_GUESSES, &guesses, hundredths),
        ],
        lists: vec![
            list(
                text::BEST_TIMES,
                best.into_iter().take(ROWS).map(row).collect(),
            ),
            list(
                text::LATEST,
                games.iter().rev().take(ROWS).map(row).collect(),
            ),
        ],
    }
}
