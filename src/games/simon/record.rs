//! What is kept of a game.

use super::{Game, Pad, Status, Variant};
use crate::games::daily::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub variant: Variant,
    /// The date of a daily puzzle.
    pub day: Option<Day>,
    pub outcome: Outcome,
    pub duration_ms: u32,
    /// The longest sequence repeated in full.
    pub sequence: Vec<Pad>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

impl Record {
    /// A game that is not over counts as lost.
    pub fn of(game: &Game, finished_at: u64) -> Self {
        Self {
            finished_at,
            variant: game.variant(),
            day: game.puzzle().day,
            outcome: match game.status() {
                Status::Won => Outcome::Won,
                _ => Outcome::Lost,
            },
            duration_ms: game.elapsed_ms(),
            sequence: game.confirmed().to_vec(),
        }
    }

    pub fn reached(&self) -> usize {
        self.sequence.len()
    }
}
