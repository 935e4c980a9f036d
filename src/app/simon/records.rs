//! Simon's records.

use super::text::{self as page, options::variant_name, result as text};
use crate::records::chart::over_time;
use crate::records::panel::{Layout, Summary, Variant};
use crate::records::table::{Cell, Line};
use crate::text::numbers::{hundredths, or_dash};
use crate::text::{daily::DAILY, records as shared};
use denkpause::bytes;
use denkpause::games::history::{by_variant, mean};
use denkpause::games::simon::Record;
use denkpause::lifecycle::results;
use denkpause::store::Store;

/// A record with its game's ID.
type Stored = (u64, Record);

const LAYOUT: Layout<Stored> = Layout {
    name: |(_, game)| match game.day {
        Some(_) => DAILY.to_string(),
        None => variant_name(game.variant),
    },
    summary,
    columns: &[page::LENGTH, shared::SECONDS],
    line: |(_, game)| Line {
        finished_at: game.finished_at,
        replay: None,
        cells: vec![
            Cell::Whole(game.reached() as u64),
            Cell::Whole(u64::from(game.duration_ms).div_ceil(1000)),
        ],
    },
};

pub fn history(store: &Store) -> Vec<Variant> {
    LAYOUT.variants(by_variant(
        results::records::<Record>(store, super::ABOUT.name),
        |(_, game)| game.finished_at,
        |(_, game)| (game.variant, game.day.is_some()),
    ))
}

pub fn daily_line(record: &[u8]) -> Option<String> {
    let game: Record = bytes::read(record)?;
    Some(text::steps(game.reached(), game.variant))
}

fn summary(games: &[Stored]) -> Summary {
    // In hundredths, for the sake of the means.
    let sample = |(_, game): &Stored| (game.finished_at, game.reached() as u64 * 100);
    let samples: Vec<_> = games.iter().map(sample).collect();
    let lengths: Vec<_> = samples.iter().map(|&(_, length)| length).collect();
    let best = lengths.iter().max().map(|best| (best / 100).to_string());
    let title = text::score(games[0].1.variant.mode);
    Summary {
        figures: vec![
            (shared::GAMES, games.len().to_string()),
            (page::BEST, or_dash(best)),
            (text::AVERAGE, or_dash(mean(&lengths).map(hundredths))),
        ],
        charts: vec![over_time(title, &samples, hundredths)],
        lists: Vec::new(),
    }
}
