//! A page's handle on its saved game.

use super::shelf::{self, Shelf};
use crate::browser::lifetime::spawn;
use crate::text::common;
use crate::ui::notices::{offer, withdraw_offer};
use denkpause::stored;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// Shows the game of a log, or no game. False if the log is no legal game.
type Resume = Rc<dyn Fn(Option<&[u8]>) -> bool>;

/// The game in one slot, such as `simon` or `minesweeper-daily`: a puzzle, then its moves.
#[derive(Clone, Copy)]
pub struct Journal {
    slot: &'static str,
    resume: StoredValue<Option<Resume>, LocalStorage>,
    has_way_back: RwSignal<bool>,
    is_offering: RwSignal<bool>,
    has_results: bool,
}

impl Journal {
    pub fn new(slot: &'static str) -> Self {
        Self {
            slot,
            resume: StoredValue::new_local(None),
            has_way_back: RwSignal::new(false),
            is_offering: RwSignal::new(false),
            has_results: true,
        }
    }

    /// For games that must leave no trace beside their save, not even where they ended.
    pub fn without_results(slot: &'static str) -> Self {
        Self {
            has_results: false,
            ..Self::new(slot)
        }
    }

    /// Calls `resume` with the saved game, or with `None` if there is none, and again whenever
    /// the player goes back to a replaced game. `resume` returns `false` for a game that breaks
    /// the rules; that is set aside and reported, and `resume` is called with `None`.
    pub fn load<Puzzle: DeserializeOwned, Move: DeserializeOwned>(
        self,
        resume: impl Fn(Option<(Puzzle, Vec<Move>)>) -> bool + 'static,
    ) {
        self.load_with(Rc::new(move |log| {
            log.map(stored::decode_log).transpose().is_ok_and(&resume)
        }));
    }

    fn load_with(self, resume: Resume) {
        self.resume.set_value(Some(resume));
        spawn(async move {
            shelf::load(&shelf::of(self.slot)).await;
            self.show_current();
        });
    }

    fn show_current(self) {
        let Some(resume) = self.resume.get_value() else {
            return;
        };
        self.has_way_back
            .set(shelf::of(self.slot).borrow().has_way_back());
        if !resume(self.log().as_deref()) {
            self.change(Shelf::reject_current);
            resume(None);
        }
    }

    /// Starts a new game. If that replaces an unfinished one, the way back is offered.
    pub fn begin<Puzzle: Serialize>(self, puzzle: &Puzzle) {
        self.begin_with(stored::encode(puzzle));
    }

    fn begin_with(self, bytes: Vec<u8>) {
        if self.change(|shelf| shelf.begin(bytes)) {
            self.is_offering.set(true);
            offer(common::GAME_REPLACED, common::BACK_TO_GAME, move || {
                self.go_back()
            });
        }
    }

    /// `unfinished` says whether there is a game to continue after this move.
    pub fn append<Move: Serialize>(self, played: &Move, unfinished: bool) {
        let mut bytes = Vec::new();
        stored::append(&mut bytes, played);
        self.append_bytes(&bytes, unfinished);
    }

    fn append_bytes(self, bytes: &[u8], unfinished: bool) {
        self.change(|shelf| {
            shelf.append(bytes, unfinished);
            if !unfinished && self.has_results {
                shelf.note_ending();
            }
        });
        // On a phone the offer would lie over the new game. The options keep the way back.
        if unfinished && self.is_offering.get_untracked() {
            self.is_offering.set(false);
            withdraw_offer();
        }
    }

    /// Names the current game, for the key of its result. `None` if another tab has ended it.
    pub fn id(self) -> Option<u64> {
        shelf::of(self.slot).borrow().current_id()
    }

    /// Like [`Self::id`], for the game that the way back leads to.
    pub fn replaced_id(self) -> Option<u64> {
        shelf::of(self.slot).borrow().replaced_id()
    }

    /// When the current game was last played or gone back to. `None` unless it is unfinished.
    pub fn last_played(self) -> Option<u64> {
        shelf::of(self.slot).borrow().last_played()
    }

    /// The current game as `stored::decode_log` reads it.
    fn log(self) -> Option<Vec<u8>> {
        shelf::of(self.slot).borrow().current_log()
    }

    pub fn has_way_back(self) -> bool {
        self.has_way_back.get()
    }

    /// Returns to the unfinished game that was replaced last.
    pub fn go_back(self) {
        if self.resume.is_disposed() {
            return;
        }
        self.change(Shelf::go_back);
        self.show_current();
    }

    fn change<T>(self, change: impl FnOnce(&mut Shelf) -> T) -> T {
        let shelf = shelf::of(self.slot);
        let outcome = change(&mut shelf.borrow_mut());
        self.has_way_back.set(shelf.borrow().has_way_back());
        shelf::save(shelf);
        outcome
    }
}
