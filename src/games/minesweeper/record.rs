//! What is kept of a game for the records page.

use super::{Game, Kind, Spec, Stats, Status};
use crate::games::daily::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub kind: Kind,
    pub spec: Spec,
    pub won: bool,
    pub assisted: bool,
    pub stats: Stats,
    /// `None` until the worker has counted them after the game, and for a very large board.
    pub needless_guesses: Option<usize>,
}

impl Record {
    /// An unfinished game counts as lost. A board from a link or a file has no record, and a loss
    /// that was undone keeps the one it had.
    pub fn of(kind: Kind, game: &Game, finished_at: u64) -> Option<Self> {
        if kind == Kind::Given || game.is_revived() {
            return None;
        }
        Some(Self {
            finished_at,
            kind,
            spec: Spec::of(game.board())?,
            won: game.status() == Status::Won,
            assisted: game.is_assisted(),
            stats: Stats::of(game),
            needless_guesses: None,
        })
    }

    /// The size and rules, within which records compare. Dailies of the same size share a variant.
    pub fn variant(&self) -> (Spec, Kind) {
        match self.kind {
            Kind::Daily(_) => (self.spec, Kind::Daily(Day(0))),
            kind => (self.spec, kind),
        }
    }

    /// Whether its time may be a best time.
    pub fn is_ranked(&self) -> bool {
        self.won && !self.assisted
    }
}
