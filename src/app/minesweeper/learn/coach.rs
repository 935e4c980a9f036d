//! Hints and the odds overlay, for a game or for a position that is being analysed.

use super::explanation::{Explanation, Slide};
use super::marks;
use crate::browser::lifetime::Task;
use crate::minesweeper::board::{Cells, Notes};
use crate::minesweeper::text::learn as text;
use crate::minesweeper::text::page::HINT;
use crate::minesweeper::text::proof as proof_text;
use crate::minesweeper::thinking::think;
use crate::text::Text;
use crate::ui::notices::{announce, remark};
use denkpause::games::minesweeper::Move;
use denkpause::games::minesweeper::hint::{Hint, Risk, Scene};
use denkpause::games::minesweeper::service;
use leptos::prelude::*;
use std::rc::Rc;

/// What the coach gives hints for: a game, or a position in Analyse.
pub trait Coached {
    /// The position to give a hint for. The error holds what to say instead, if anything.
    fn scene(&self) -> Result<Scene, Option<Text>>;
    /// Help is about to be shown.
    fn helped(&self) {}
    fn follow(&self, moves: Vec<Move>);
    /// What lies on the cells while nothing is being explained. Reactive.
    fn notes(&self) -> Notes {
        Vec::new()
    }
}

#[derive(Default)]
struct State {
    /// What the hint and the odds were asked for.
    scene: Option<Scene>,
    /// The hint's moves, once it has come.
    moves: Option<Vec<Move>>,
    awaits_hint: bool,
    risks: Vec<Option<Risk>>,
}

#[derive(Clone, Copy)]
pub struct Coach {
    coached: StoredValue<Rc<dyn Coached>, LocalStorage>,
    state: RwSignal<State>,
    pub shows_odds: RwSignal<bool>,
    explanation: Explanation,
    hinting: Task,
    reckoning: Task,
}

impl Coach {
    pub fn new(cells: Cells, coached: Rc<dyn Coached>) -> Self {
        let coach = Self {
            coached: StoredValue::new_local(coached),
            state: RwSignal::default(),
            shows_odds: RwSignal::new(false),
            explanation: Explanation::new(cells),
            hinting: Task::idle(),
            reckoning: Task::idle(),
        };
        Effect::new(move || {
            let (state, grid) = (coach.state.read(), cells.orientation().grid);
            // Among an explanation's marks, the player's own would read as part of it.
            let mut notes = match coach.explanation.is_open() {
                true => Vec::new(),
                false => coach.coached.get_value().notes(),
            };
            match &state.scene {
                Some(scene) if scene.position.grid() == grid => {
                    notes.extend(marks::odds(&state.risks, scene));
                    coach.explanation.annotate(notes);
                }
                _ => cells.annotate(notes),
            }
        });
        coach
    }

    /// Call it after each change to the board. While no help is shown it costs nothing.
    pub fn refresh(self) {
        untrack(|| {
            if self.shows_odds.get() || self.explanation.is_open() || self.state.read().awaits_hint
            {
                self.catch_up();
            }
        });
    }

    /// Drops what was said about another scene.
    fn catch_up(self) {
        let scene = self.coached.get_value().scene().ok();
        let mut state = self.state.write();
        if scene.is_some() && scene == state.scene {
            return;
        }
        // The old odds stay for the moment that the new ones take, or the board would flicker.
        let grid = |scene: &Option<Scene>| scene.as_ref().map(|scene| scene.position.grid());
        let keeps_odds = grid(&scene) == grid(&state.scene);
        let risks = if keeps_odds {
            std::mem::take(&mut state.risks)
        } else {
            Vec::new()
        };
        *state = State {
            scene,
            risks,
            ..State::default()
        };
        drop(state);
        self.hinting.cancel();
        self.explanation.close();
        self.reckon();
    }

    pub fn set_odds(self, on: bool) {
        self.shows_odds.set(on);
        untrack(|| {
            self.catch_up();
            self.reckon();
        });
    }

    pub fn toggle_odds(self) {
        let on = !self.shows_odds.get_untracked();
        self.set_odds(on);
        announce(
            if on {
                text::ODDS_SHOWN
            } else {
                text::ODDS_HIDDEN
            }
            .to_string(),
        );
    }

    fn reckon(self) {
        let scene = self.state.read().scene.clone();
        let Some(scene) = scene.filter(|_| self.shows_odds.get()) else {
            self.reckoning.cancel();
            return self.state.write().risks.clear();
        };
        self.coached.get_value().helped();
        self.reckoning.start(async move {
            let odds = match think(service::odds(&scene)).await {
                Some(odds) => odds.map_err(|error| remark(text::unsolved(error))).ok(),
                _ => None,
            };
            self.state.write().risks = odds.unwrap_or_default();
        });
    }

    /// Takes the hint one step further: where to look, why, and the move.
    pub fn hint(self) {
        untrack(|| {
            if self.state.read().awaits_hint || self.explanation.advance() {
                return;
            }
            if self.explanation.is_open() {
                self.finish();
            } else {
                self.ask();
            }
        });
    }

    fn ask(self) {
        self.catch_up();
        let coached = self.coached.get_value();
        let scene = match coached.scene() {
            Ok(scene) => scene,
            Err(None) => return,
            Err(Some(instead)) => return self.say(instead),
        };
        coached.helped();
        self.state.write().awaits_hint = true;
        self.hinting.start(async move {
            let reply = think(service::hint(&scene)).await;
            self.state.write().awaits_hint = false;
            match reply {
                Some(Ok(hint)) => {
                    self.state.write().moves = Some(hint.moves(&scene));
                    let count = 1 + hint.steps().len();
                    self.explanation
                        .open(count, move |index| slide(&hint, &scene, index));
                }
                Some(Err(error)) => self.say(text::unsolved(error)),
                _ => {}
            }
        });
    }

    fn say(self, said: Text) {
        self.show(move || Slide::plain(HINT, said));
    }

    /// One slide about the present scene, with no move to make.
    pub fn show(self, slide: impl Fn() -> Slide + Send + Sync + 'static) {
        untrack(|| self.catch_up());
        self.state.write().moves = None;
        self.explanation.open(1, move |_| slide());
    }

    fn finish(self) {
        let moves = self.state.write().moves.take();
        self.explanation.close();
        if let Some(moves) = moves {
            self.coached.get_value().follow(moves);
        }
    }

    /// Reactive.
    pub fn is_explaining(self) -> bool {
        self.explanation.is_open()
    }

    pub fn dismiss(self) {
        self.explanation.close();
    }

    /// H, O and Escape. False for any other key.
    pub fn key(self, key: &str) -> bool {
        match key {
            "h" => self.hint(),
            "o" => self.toggle_odds(),
            "escape" => self.dismiss(),
            _ => return false,
        }
        true
    }

    pub fn card(self) -> AnyView {
        self.explanation
            .card(Callback::new(move |()| self.finish()), true)
    }
}

/// The first slide says where to look, and each further one explains a step.
fn slide(hint: &Hint, scene: &Scene, index: usize) -> Slide {
    let end = match *hint {
        Hint::Solved => return Slide::plain(HINT, text::SOLVED),
        Hint::Guess(cell, risk) => {
            return Slide {
                title: text::BEST_GUESS.to_string(),
                text: text::guess(risk),
                marks: vec![(marks::GUESS, vec![cell])],
                next: text::TAKE_THE_RISK,
            };
        }
        Hint::WrongFlag(..) => text::REMOVE_THE_FLAG,
        Hint::Deduce(_) | Hint::Prepare(_) => text::MAKE_THE_MOVE,
    };
    let steps = hint.steps();
    let mut slide = match index.checked_sub(1) {
        Some(step) => Slide::step(steps, step, scene, end),
        None => Slide {
            title: proof_text::kind(&steps[0]).to_string(),
            text: proof_text::look(&steps[0]),
            marks: marks::premises(&steps[0], scene),
            next: text::EXPLAIN,
        },
    };
    match (hint, index) {
        (&Hint::WrongFlag(flag, _), 0) => {
            slide.title = text::WRONG_FLAG.to_string();
            slide.marks.push((marks::WRONG_FLAG, vec![flag]));
            slide.led_by(text::FLAG_IS_WRONG)
        }
        (Hint::Prepare(_), 0) => slide.led_by(text::MINE_FIRST),
        _ => slide,
    }
}
