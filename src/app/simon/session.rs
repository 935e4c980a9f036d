//! The page's state, and how a game is shown and replaced.

use super::{settings, sound};
use crate::browser::lifetime::Task;
use crate::browser::now;
use crate::saving::{Autosave, Found, look};
use denkpause::games::daily::Day;
use denkpause::games::simon::{Action, Game, Holds, Move, Pad, Puzzle, Status, Variant};
use denkpause::lifecycle::{Source, simon::best};
use leptos::html;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Loading,
    Ready,
    Showing,
    Turn,
    BetweenRounds,
    Paused,
    Over,
}

/// What changes many times a round.
#[derive(Clone, Copy, Default)]
pub struct Lights {
    pub lamp: Option<Pad>,
    /// Whether the player lit the lamp.
    pub is_pressed: bool,
    /// Thousandths of the time for this press, while a limit runs.
    pub time_left: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Session {
    /// The date of a daily puzzle.
    pub day: Option<Day>,
    pub game: RwSignal<Game>,
    pub stage: RwSignal<Stage>,
    pub lights: RwSignal<Lights>,
    pub holds: StoredValue<Holds>,
    /// When the game would have started, had it never been paused.
    pub origin: StoredValue<f64>,
    /// Plays the round, counts down, or sounds the end: only ever one of them.
    pub timer: Task,
    /// Turns the lamp off after a lone click.
    pub blink: Task,
    pub save: Autosave<Game>,
    pub field: NodeRef<html::Div>,
}

fn next_puzzle(day: Option<Day>) -> Puzzle {
    day.map_or_else(|| Puzzle::own(settings::variant()), Puzzle::daily)
}

impl Session {
    pub fn open(day: Option<Day>) -> Self {
        let session = Self {
            day,
            game: RwSignal::new(Game::new(next_puzzle(day))),
            stage: RwSignal::new(Stage::Loading),
            lights: RwSignal::default(),
            holds: StoredValue::default(),
            origin: StoredValue::new(0.0),
            timer: Task::idle(),
            blink: Task::idle(),
            save: Autosave::new(day.map_or(Source::Own, Source::Daily)),
            field: NodeRef::new(),
        };
        session.save.open(move |found| match found {
            Found::GoneBack(shown) => {
                if day.is_none() {
                    settings::adopt(shown.game.variant());
                }
                session.set_game(shown.game, Stage::Paused);
            }
            Found::Saved(shown) if shown.game.is_under_way() => {
                session.set_game(shown.game, Stage::Paused)
            }
            Found::Saved(shown) if shown.game.is_over() && day.is_some() => {
                session.set_game(shown.game, Stage::Over)
            }
            _ => session.new_game(),
        });
        on_cleanup(sound::release);
        session
    }

    fn set_game(self, game: Game, stage: Stage) {
        self.game.set(game);
        self.enter(stage);
    }

    /// Stops whatever the last stage had running. A press that began in it never counts.
    pub fn enter(self, stage: Stage) {
        self.timer.cancel();
        self.blink.cancel();
        self.holds.set_value(Holds::default());
        self.lights.set(Lights::default());
        sound::stop();
        self.stage.set(stage);
    }

    /// Abandons the game if it is under way, and waits for Start.
    pub fn new_game(self) {
        if let Some(shown) = self.save.begin(next_puzzle(self.day), &[]) {
            self.set_game(shown.game, Stage::Ready);
        }
    }

    /// Plays and saves a move.
    pub fn play(self, action: Action) -> Status {
        let at_ms = (now() - self.origin.get_value()) as u32;
        let played = Move { at_ms, action };
        let mut game = self.game.write();
        if game.play(&played).is_ok() {
            self.save.play(&game, &played);
        }
        game.status()
    }

    /// The best sequence under the rules of this game. A daily puzzle has none. Reactive.
    pub fn longest(self) -> Vec<Pad> {
        self.save.place.track();
        let best = look(|store| best(store, self.variant())).filter(|_| self.day.is_none());
        best.map(|best| best.sequence).unwrap_or_default()
    }

    /// Whether the game has ended with a win or a new best.
    pub fn is_triumph(self) -> bool {
        self.game.read().status() == Status::Won || self.save.place.get() == Some(1)
    }

    pub fn has_missed(self) -> bool {
        self.game.read().mistake().is_some()
    }

    pub fn variant(self) -> Variant {
        self.game.read().variant()
    }

    pub fn is(self, stage: Stage) -> bool {
        self.stage.get() == stage
    }

    pub fn is_running(self) -> bool {
        use Stage::{BetweenRounds, Showing, Turn};
        matches!(self.stage.get(), Showing | Turn | BetweenRounds)
    }
}
