//! A page's game in the [`Lifecycle`]: the page tells what happened, and this saves it.

use super::{RETRY_MS, change, look, now, read, read_slots};
use crate::browser::fresh_seed;
use crate::browser::lifetime::{Task, spawn};
use crate::browser::trouble::{Trouble, report};
use crate::text::common;
use crate::ui::notices::{offer, withdraw_offer};
use crate::ui::{Button, When, icons};
use denkpause::lifecycle::{Lifecycle, Now, Phase, Playable, Shown, Slot, Source, State, results};
use denkpause::store::{Store, keys};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::rc::Rc;

/// What the page is to show.
pub enum Found<G: Playable> {
    Nothing,
    Saved(Shown<G>),
    /// The player has gone back to it, so its options should be the chosen ones again.
    GoneBack(Shown<G>),
}

type Show<G> = Rc<dyn Fn(Found<G>)>;

pub struct Autosave<G: Playable> {
    lifecycle: StoredValue<Lifecycle<G>>,
    show: StoredValue<Option<Show<G>>, LocalStorage>,
    pub state: RwSignal<State>,
    /// The place of the game that has just ended among the best of its variant, from 1.
    pub place: RwSignal<Option<usize>>,
    has_way_back: RwSignal<bool>,
    is_offering: StoredValue<bool>,
    /// Reads what other tabs have done, after a game begins or ends.
    catching_up: Task,
}

impl<G: Playable> Clone for Autosave<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Autosave<G> {}

impl<G: Playable> Autosave<G> {
    pub fn new(source: Source) -> Self {
        Self {
            lifecycle: StoredValue::new(look(|store| Lifecycle::new(source).in_copy_of(store))),
            show: StoredValue::new_local(None),
            state: RwSignal::default(),
            place: RwSignal::new(None),
            has_way_back: RwSignal::new(false),
            is_offering: StoredValue::new(false),
            catching_up: Task::idle(),
        }
    }

    pub fn slot(self) -> Slot {
        self.lifecycle.read_value().slot()
    }

    /// Reactive.
    pub fn is(self, phase: Phase) -> bool {
        self.state.get().phase == phase
    }

    /// Calls `show` once the save is read, and whenever another saved game takes its place.
    pub fn open(self, show: impl Fn(Found<G>) + 'static) {
        self.show.set_value(Some(Rc::new(show)));
        spawn(async move {
            if read_slots(&[self.slot()], Vec::new()).await.is_err() {
                // Play goes on while the read is retried. A game begun meanwhile overwrites no
                // save.
                report(Trouble::CannotRead);
                self.show_saved();
                while read_slots(&[self.slot()], Vec::new()).await.is_err() {
                    TimeoutFuture::new(RETRY_MS).await;
                }
                if self.state.get_untracked().phase != Phase::Fresh {
                    return self.look_for_way_back();
                }
            }
            self.show_saved();
        });
    }

    fn show_saved(self) {
        let (shown, was_damaged) = self.step(Lifecycle::open);
        if was_damaged {
            report(Trouble::DamagedEntry);
        }
        self.show(shown.map_or(Found::Nothing, Found::Saved));
    }

    fn show(self, found: Found<G>) {
        self.place.set(None);
        self.look_for_way_back();
        if let Some(show) = self.show.get_value() {
            untrack(|| show(found));
        }
    }

    /// Starts a game with the moves of `setup` made. If that replaces one under way, the way back
    /// is offered. `None` during the day's one attempt.
    pub fn begin(self, puzzle: G::Puzzle, setup: &[G::Move]) -> Option<Shown<G>> {
        let was_under_way = self.state.get_untracked().phase == Phase::UnderWay;
        let shown =
            self.step(|life, store, now| life.begin(store, puzzle, setup, now, fresh_seed()))?;
        self.place.set(None);
        self.look_for_way_back();
        if was_under_way && self.has_way_back.get_untracked() {
            self.is_offering.set_value(true);
            offer(common::GAME_REPLACED, common::BACK_TO_GAME, move || {
                self.go_back()
            });
        }
        self.catching_up.start(async move {
            if read_slots(&[self.slot()], Vec::new()).await.is_ok() {
                self.step(|life, store, _| life.tidy(store));
                self.look_for_way_back();
            }
        });
        Some(shown)
    }

    /// Saves a move that `game` has just made.
    pub fn play(self, game: &G, played: &G::Move) {
        self.step(|life, store, now| life.play(store, game, played, now));
        let State {
            id, phase, counts, ..
        } = self.state.get_untracked();
        // On a phone the offer would lie over the new game. The options keep the way back.
        if phase != Phase::Fresh && self.is_offering.get_value() {
            self.is_offering.set_value(false);
            withdraw_offer();
        }
        if phase == Phase::Over && counts {
            self.catching_up.start(async move {
                if read(&[keys::highlights(G::NAME).range()]).await.is_ok() {
                    self.place
                        .set(look(|store| results::place(store, G::NAME, id)));
                }
            });
        }
    }

    pub fn set_clock(self, millis: u32, is_paused: bool) {
        change(|store| {
            self.lifecycle
                .read_value()
                .set_clock(store, millis, is_paused)
        });
    }

    fn go_back(self) {
        if !self.show.is_disposed()
            && let Some(shown) = self.step(Lifecycle::go_back)
        {
            self.show(Found::GoneBack(shown));
        }
    }

    /// A button that goes back to the unfinished game even after the offer has gone. It closes the
    /// dialog that `open` belongs to.
    pub fn way_back_button(self, open: RwSignal<bool>) -> AnyView {
        let on_press = move || {
            open.set(false);
            self.go_back();
        };
        view! {
            <When test=move || self.has_way_back.get() && !self.state.get().is_binding>
                <Button label=common::BACK_TO_UNFINISHED icon=icons::UNDO on_press />
            </When>
        }
        .into_any()
    }

    fn look_for_way_back(self) {
        self.has_way_back.set(look(|store| {
            self.lifecycle.read_value().has_way_back(store)
        }));
    }

    fn step<T>(self, step: impl FnOnce(&mut Lifecycle<G>, &mut Store, Now) -> T) -> T {
        let outcome = change(|store| step(&mut self.lifecycle.write_value(), store, now()));
        let state = look(|store| self.lifecycle.read_value().state(store));
        if state != self.state.get_untracked() {
            self.state.set(state);
        }
        outcome
    }
}
