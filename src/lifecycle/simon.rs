//! Simon in the lifecycle.

use super::{Playable, Summary, results};
use crate::bytes::{self, fingerprint};
use crate::games::simon::{Game, Move, Outcome, Puzzle, Record, Variant};
use crate::store::Store;

impl Playable for Game {
    const NAME: &str = "simon";
    type Puzzle = Puzzle;
    type Move = Move;

    fn set_up(puzzle: &Puzzle) -> Option<Self> {
        Some(Self::new(*puzzle))
    }

    fn redo(&mut self, played: &Move) -> bool {
        self.play(played).is_ok()
    }

    fn is_over(&self) -> bool {
        Self::is_over(self)
    }

    fn summary(&self, _: &Puzzle, now: u64) -> Option<Summary> {
        Some(summary(&Record::of(self, now)))
    }
}

pub(super) fn summary(record: &Record) -> Summary {
    // A daily puzzle sets no record, since its sequence can be learnt.
    let is_ranked = record.day.is_none() && record.reached() > 0;
    Summary {
        has_star: record.outcome == Outcome::Won,
        variant: variant_id(record.variant),
        score: is_ranked.then(|| record.reached() as i64),
        record: bytes::of(record),
    }
}

fn variant_id(variant: Variant) -> u64 {
    fingerprint(&bytes::of(&variant))
}

pub fn best(store: &Store, variant: Variant) -> Option<Record> {
    let (_, outcome) = results::best(store, Game::NAME, variant_id(variant))?;
    bytes::read(&outcome.summary.record)
}
