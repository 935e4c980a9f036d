//! The pupil at the page: their practice, and where it is kept.

use super::Class;
use crate::browser::{fresh_seed, route, timestamp};
use crate::hangman::board::Board;
use crate::hangman::text::practice as text;
use crate::saving::{change, look, now};
use crate::text::common;
use crate::ui::notices::{offer, withdraw_offer};
use denkpause::games::hangman::assignment::WordId;
use denkpause::games::hangman::practice::{
    Action, Direction, Practice, PracticePhase, PracticeRefusal, Progress, Start,
};
use denkpause::games::random::seeded;
use denkpause::lifecycle::pupils::{self, Seat, Waiting};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The list was found begun, perhaps by another pupil.
    Returning,
    Round,
    Resting,
}

/// Tells a learning platform that a word has got its outcome.
pub type Report = fn(&Practice);

struct State {
    practice: Practice,
    /// The name on the pupil's last hand-in.
    name: String,
    is_returning: bool,
    refusal: Option<PracticeRefusal>,
}

#[derive(Clone, Copy)]
pub struct Pupil {
    pub class: StoredValue<Class>,
    /// Shows the word being asked. Its readers are told of every change to the state.
    pub board: Board,
    state: StoredValue<State>,
    /// Set inside a learning platform, which then keeps the progress in place of the device.
    platform: Option<Report>,
}

impl Class {
    pub(super) fn practice(&self, progress: Progress) -> Option<Practice> {
        Practice::new(Start {
            entries: self.link.list.entries.clone(),
            settings: self.link.settings,
            assignment: self.assignment.clone(),
            progress,
        })
    }
}

impl Pupil {
    /// Begins the first round at once.
    pub fn new(class: Class, progress: Progress, platform: Option<Report>) -> Option<Self> {
        let state = State {
            practice: class.practice(progress)?,
            name: String::new(),
            is_returning: false,
            refusal: None,
        };
        let pupil = Self {
            class: StoredValue::new(class),
            board: Board::new(None),
            state: StoredValue::new(state),
            platform,
        };
        pupil.deal(Direction::ToWord);
        Some(pupil)
    }

    /// `last` is the seat of whoever practised this list last.
    pub fn on_device(class: Class, last: Option<Seat>) -> Option<Self> {
        let pupil = Self::new(class, Progress::new(fresh_seed()), None)?;
        if let Some(seat) = last {
            pupil.sit(seat);
            pupil.state.write_value().is_returning = true;
        }
        Some(pupil)
    }

    /// Reactive.
    pub fn ask<T>(self, question: impl FnOnce(&Practice) -> T) -> T {
        self.board.track();
        question(&self.state.read_value().practice)
    }

    pub fn phase(self) -> PracticePhase {
        self.ask(Practice::phase)
    }

    pub fn stage(self) -> Stage {
        match self.phase() {
            _ if self.state.read_value().is_returning => Stage::Returning,
            PracticePhase::Resting => Stage::Resting,
            _ => Stage::Round,
        }
    }

    /// Why the last action changed nothing.
    pub fn refusal(self) -> Option<PracticeRefusal> {
        self.state.read_value().refusal
    }

    /// In the direction of the latest round.
    pub fn known(self) -> (usize, usize) {
        self.ask(|practice| practice.known(practice.direction()))
    }

    pub fn name(self) -> String {
        self.state.read_value().name.clone()
    }

    pub fn set_name(self, name: String) {
        self.state.write_value().name = name;
        self.keep(None);
    }

    pub fn is_on_platform(self) -> bool {
        self.platform.is_some()
    }

    pub fn take(self, action: Action) {
        let mut state = self.state.write_value();
        let was_asking = state.practice.phase() == PracticePhase::Asking;
        state.refusal = state.practice.play(&action, timestamp()).err();
        let asked = state.practice.question();
        let settled = asked.filter(|asked| was_asking && asked.outcome.is_some());
        let (settled, is_refused) = (settled.map(|asked| asked.word), state.refusal.is_some());
        drop(state);
        self.show(!is_refused && matches!(action, Action::Next | Action::Stop));
        if !is_refused {
            withdraw_offer();
            self.keep(settled);
        }
    }

    pub fn next_round(self, direction: Direction) {
        self.deal(direction);
        self.keep(None);
    }

    fn deal(self, direction: Direction) {
        let mut state = self.state.write_value();
        let random = &mut seeded(fresh_seed());
        let begin = state.practice.next_round(direction, now().day, random);
        state.refusal = state.practice.play(&begin, timestamp()).err();
        state.is_returning = false;
        drop(state);
        self.show(true);
    }

    pub fn go_on(self) {
        self.state.write_value().is_returning = false;
        match self.phase() {
            PracticePhase::Resting => self.next_round(Direction::ToWord),
            _ => self.show(true),
        }
    }

    /// Starts afresh for a new pupil. The previous pupil's progress stays saved.
    pub fn make_way(self) {
        let (before, assignment) = self.ask(|own| (own.progress().pupil, own.assignment().id));
        self.change_to(Progress::new(fresh_seed()), String::new());
        self.deal(Direction::ToWord);
        let mut seats = look(|store| pupils::seats(store, assignment)).into_iter();
        if let Some(seat) = seats.find(|seat| seat.pupil == before) {
            offer(text::NEW_PUPIL, common::UNDO, move || {
                self.sit(seat.clone())
            });
        }
    }

    /// Takes up what this pupil has done in another tab. The store must just have read that.
    pub fn catch_up(self) {
        let state = self.state.read_value();
        let (own, was_returning) = (&state.practice, state.is_returning);
        let mut seats = look(|store| pupils::seats(store, own.assignment().id)).into_iter();
        let seat = seats.find(|seat| seat.pupil == own.progress().pupil);
        let moved = seat.filter(|seat| seat.name != state.name || seat.bookmark != own.bookmark());
        drop(state);
        if let Some(seat) = moved {
            self.sit(seat);
            self.state.write_value().is_returning = was_returning;
        }
    }

    pub fn sit(self, seat: Seat) {
        let assignment = self.class.read_value().assignment.id;
        let progress = look(|store| pupils::progress(store, assignment, seat.pupil));
        self.change_to(progress, seat.name);
        self.state.write_value().practice.go_to(seat.bookmark);
        self.show(true);
    }

    fn change_to(self, progress: Progress, name: String) {
        if let Some(practice) = self.class.read_value().practice(progress) {
            self.state.set_value(State {
                practice,
                name,
                is_returning: false,
                refusal: None,
            });
        }
    }

    fn show(self, is_new_word: bool) {
        let game = (self.state.read_value().practice.question()).map(|asked| asked.game.clone());
        match is_new_word {
            true => self.board.show(game),
            false => self.board.follow(game),
        }
    }

    /// `settled` is the word that has just got its outcome.
    fn keep(self, settled: Option<WordId>) {
        let State { practice, name, .. } = &*self.state.read_value();
        if let Some(report) = self.platform {
            if settled.is_some() {
                report(practice);
            }
            return;
        }
        let (class, now) = (self.class.read_value(), timestamp());
        change(|store| {
            let is_first = pupils::seats(store, class.assignment.id).is_empty();
            pupils::keep_seat(store, practice, name, now);
            if let Some(word) = settled {
                pupils::keep_card(store, practice, word, now);
            }
            if is_first || settled.is_some() {
                let list = Waiting {
                    name: class.link.list.name.clone(),
                    known: practice.known(Direction::ToWord),
                    route: route(),
                };
                pupils::keep_waiting(store, class.assignment.id, Some(&list), now);
            }
        });
    }
}
