//! Minesweeper in the lifecycle.

use super::{Playable, Source, Summary, results};
use crate::bytes::{self, fingerprint};
use crate::games::minesweeper::{
    Board, Entry, Game, Kind, Move, Puzzle, Record, Rules, Spec, Status,
};
use crate::store::{Store, keys};

/// A player is new until they have won so many games without help, or played so many.
const NEWCOMERS_WINS: usize = 3;
const NEWCOMERS_GAMES: usize = 15;

/// A longer break ends a sitting.
const LONGEST_BREAK_MS: u64 = 3_600_000;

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
            // Flags set before any cell is open are blind, so they do not start the game.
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
    u32::try_from(best.summary.score?.checked_neg()?).ok()
}

/// Needs [`keys::highlights`].
pub fn is_newcomer(store: &Store) -> bool {
    let games = store.list(&keys::highlights(Game::NAME));
    let wins = games.iter().filter(|(_, game)| game.summary.has_star);
    games.len() < NEWCOMERS_GAMES && wins.count() < NEWCOMERS_WINS
}

/// The games of one variant that were played without a long break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    pub games: usize,
    pub wins: usize,
    pub best_millis: Option<u32>,
}

impl Sitting {
    /// Games before `since` are left out, because the store may have read only some of them.
    pub fn of(store: &Store, variant: (Spec, Kind), since: u64, now: u64) -> Self {
        let games = results::records::<Record>(store, Game::NAME);
        let games = games.iter().map(|(_, game)| game);
        let earlier = |&time: &u64| {
            let reach = time.saturating_sub(LONGEST_BREAK_MS).max(since)..time;
            let times = games.clone().map(|game| game.finished_at);
            times.filter(|time| reach.contains(time)).min()
        };
        let began = std::iter::successors(Some(now), earlier).last();
        let games =
            games.filter(|game| Some(game.finished_at) >= began && game.variant() == variant);
        let ranked = games.clone().filter(|game| game.is_ranked());
        Self {
            games: games.clone().count(),
            wins: games.filter(|game| game.won).count(),
            best_millis: ranked.map(|game| game.stats.millis).min(),
        }
    }
}

/// Each shared board has a save of its own.
pub fn shared(board: &Board) -> Source {
    Source::Shared(fingerprint(&bytes::of(board)))
}

/// A board that is shared as a puzzle is saved apart from the same board shared as a game.
pub fn shared_puzzle(puzzle: &Puzzle) -> Source {
    Source::Shared(fingerprint(&bytes::of(puzzle)))
}
