//! A board with one saved word on it: the player's own, the day's or a friend's.

use super::board::Board;
use super::options;
use crate::browser::timestamp;
use crate::saving::{Autosave, Found};
use denkpause::games::hangman::{Game, Move};
use denkpause::lifecycle::hangman::Word;
use denkpause::lifecycle::{Shown, Source};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Session {
    pub board: Board,
    pub save: Autosave<Game>,
}

impl Session {
    pub fn new(source: Source, board: Board) -> Self {
        let save = Autosave::new(source);
        Self { board, save }
    }

    /// Shows the saved game, if there is one, and then calls `opened`.
    pub fn open(self, opened: Callback<()>) {
        self.save.open(move |found| match found {
            Found::Nothing => opened.run(()),
            Found::Saved(Shown { game, .. }) => {
                self.board.show(Some(game));
                opened.run(());
            }
            Found::GoneBack(Shown { puzzle, game }) => {
                if self.save.slot().source == Source::Own {
                    options::adopt(puzzle, game.is_sly());
                }
                self.board.show(Some(game));
            }
        });
    }

    pub fn begin(self, word: Word) {
        if let Some(shown) = self.save.begin(word, &[]) {
            self.board.show(Some(shown.game));
        }
    }

    /// For the board, which has made the move.
    pub fn on_move(self) -> Callback<Move> {
        Callback::new(move |played| {
            self.board
                .ask(|game| self.save.play(game, &(played, timestamp())))
        })
    }
}
