//! Simon's records.

use super::text;
use crate::text::numbers::{hundredths, or_dash};
use crate::text::records as shared;
use crate::ui::chart::over_time;
use crate::ui::history::{Summary, Variant};
use denkpause::games::history::{by_variant, mean};
use denkpause::games::simon::Record;
use denkpause::lifecycle::results;
use denkpause::store::Store;

pub fn history(store: &Store) -> Vec<Variant> {
    let records = results::records::<Record>(store, super::ABOUT.name);
    let variant = |games: Vec<(u64, Record)>| {
        let (variant, is_daily) = (games[0].1.variant, games[0].1.day.is_some());
        let lengths: Vec<_> = games
            .iter()
            .map(|(_, game)| game.reached() as u64)
            .collect();
        Variant {
            name: (move || text::variant_name(variant, is_daily)).into(),
            summary: Box::new(move || summary(&lengths)),
        }
    };
    let groups = by_variant(
        records,
        |(_, game)| game.finished_at,
        |(_, game)| (game.variant, game.day.is_some()),
    );
    groups.into_iter().map(variant).collect()
}

fn summary(lengths: &[u64]) -> Summary {
    let in_hundredths: Vec<_> = lengths.iter().map(|length| length * 100).collect();
    Summary {
        figures: vec![
            (shared::GAMES, lengths.len().to_string()),
            (
                text::BEST,
                or_dash(lengths.iter().max().map(u64::to_string)),
            ),
            (text::AVERAGE, or_dash(mean(&in_hundredths).map(hundredths))),
        ],
        charts: vec![over_time(text::REACHED, lengths, |length| {
            length.to_string()
        })],
        lists: Vec::new(),
    }
}
