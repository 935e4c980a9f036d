//! A board with one saved word on it: the player's own, the day's or a friend's.

use super::board::Board;
use crate::browser::storage::{Journal, records};
use crate::browser::timestamp;
use denkpause::games::daily::Day;
use denkpause::games::hangman::{Game, Move, Puzzle, Record};
use leptos::prelude::*;

pub const RESULTS: &str = "result/hangman/";

/// A daily word is saved with its day.
type Start = (Puzzle, Option<Day>);
/// With its time in milliseconds since 1970.
type Played = (Move, u64);

#[derive(Clone, Copy)]
pub struct Session {
    pub board: Board,
    pub journal: Journal,
    pub day: RwSignal<Option<Day>>,
}

impl Session {
    pub fn new(journal: Journal, board: Board) -> Self {
        Self {
            board,
            journal,
            day: RwSignal::new(None),
        }
    }

    /// Shows the saved game, if there is one, and then calls `loaded`.
    pub fn load(self, loaded: Callback<()>) {
        let is_first = std::cell::Cell::new(true);
        self.journal
            .load(move |saved: Option<(Start, Vec<Played>)>| {
                if let Some(((puzzle, day), moves)) = saved {
                    let Some(mut game) = Game::new(puzzle) else {
                        return false;
                    };
                    if moves.into_iter().any(|(step, _)| game.play(step).is_err()) {
                        return false;
                    }
                    self.day.set(day);
                    self.board.show(Some(game));
                }
                if is_first.replace(false) {
                    loaded.run(());
                }
                true
            });
    }

    pub fn begin(self, puzzle: Puzzle, day: Option<Day>) {
        let start: Start = (puzzle, day);
        self.journal.begin(&start);
        self.day.set(day);
        self.board.show(Game::new(start.0));
    }

    pub fn save(self, step: Move) {
        let played: Played = (step, timestamp());
        self.journal.append(&played, self.board.is_playing());
    }

    /// Keeps the game's result. If an abandoned game is taken up again, its real end replaces this.
    pub fn record(self) {
        let record = self.board.ask(|game| Some(Record::of(game, timestamp())));
        if let (Some(id), Some(record)) = (self.journal.id(), record) {
            drop(records::put(records::key(RESULTS, id), &record));
        }
    }
}
