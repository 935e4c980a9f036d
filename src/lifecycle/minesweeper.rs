//! Minesweeper in the lifecycle.

use super::{Playable, Source, Summary, results};
use crate::bytes::{self, fingerprint};
use crate::games::minesweeper::{Board, Entry, Game, Move, Puzzle, Record, Rules, Status};
use crate::store::Store;

impl Playable for Game {
    const NAME: &str = "minesweeper";
    type Puzzle = Puzzle;
    type Move = Entry;

    fn set_up(puzzle: &Puzzle) -> Option<Self> {
        Some(Self::new(puzzle.board.clone(), puzzle.kind.rules()))
    }

    fn redo(&mut self, played: &Entry) -> bool {
        self.play(played.action, played.millis).is_ok()
    }

    fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    fn starts_with(&self, played: &Entry) -> bool {
        match played.action {
            Move::Open(_) => true,
            Move::Assist | Move::Miss => false,
            // Flags ahead of the first click say nothing about the mines.
            _ => self.start().is_some() || self.rules() == Rules::Seminar,
        }
    }

    fn summary(&self, puzzle: &Puzzle, now: u64) -> Option<Summary> {
        Record::of(puzzle.kind, self, now).as_ref().map(summary)
    }

    fn replay_bytes(&self) -> Option<Vec<u8>> {
        Some(bytes::of(&self.recording()))
    }
}

pub(super) fn summary(record: &Record) -> Summary {
    Summary {
        has_star: record.is_ranked(),
        variant: fingerprint(&bytes::of(&record.variant())),
        score: record.is_ranked().then(|| -i64::from(record.stats.millis)),
        record: bytes::of(record),
    }
}

/// The best time in the variant of the game `id`.
pub fn best_millis(store: &Store, id: u64) -> Option<u32> {
    let variant = results::outcome(store, Game::NAME, id)?.summary.variant;
    let (_, best) = results::best(store, Game::NAME, variant)?;
    u32::try_from(-best.summary.score?).ok()
}

/// Each shared board has a save of its own.
pub fn shared(board: &Board) -> Source {
    Source::Shared(fingerprint(&bytes::of(board)))
}
