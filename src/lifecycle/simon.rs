//! Simon in the lifecycle.

use super::{Playable, Summary, results};
use crate::bytes::{self, fingerprint};
use crate::games::simon::{Game, Move, Outcome, Puzzle, Record, Variant, training};
use crate::store::{Store, keys};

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
        // A training that was broken off says nothing about how much the player can remember.
        (self.is_over() || !self.is_training()).then(|| summary(&Record::of(self, now)))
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

/// The length at which a training starts. Needs [`keys::highlights`].
pub fn training_start(store: &Store, variant: Variant) -> usize {
    let highlights = store.list(&keys::highlights(Game::NAME)).into_iter();
    let finished = highlights.filter(|(_, outcome)| outcome.is_finished);
    let played: Vec<Record> = finished
        .filter_map(|(_, outcome)| bytes::read(&outcome.summary.record))
        .collect();
    training::first_length(variant, &played)
}
