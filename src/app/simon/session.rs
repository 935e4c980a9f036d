//! The page's state, and how a game is loaded, replaced and recorded.

use super::{settings, sound};
use crate::browser::lifetime::{Task, spawn};
use crate::browser::storage::{Journal, records};
use crate::browser::{fresh_seed, now, timestamp};
use crate::daily;
use denkpause::games::daily::Day;
use denkpause::games::simon::{
    Action, Game, Holds, Move, Outcome, Pad, Puzzle, Record, Status, Variant,
};
use leptos::html;
use leptos::prelude::*;

pub const RESULTS: &str = "result/simon/";
/// Copies of the results that were a best, so that the page need not read all results.
const BESTS: &str = "best/simon/";

/// Where a day's first result is kept, which is the one to share.
pub fn first_attempt_key(day: Day) -> String {
    records::key("first/simon/", day.0 as u64)
}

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

#[derive(Default)]
pub struct Scores {
    bests: Vec<Record>,
    pub is_new_best: bool,
}

/// What no view shows.
#[derive(Default)]
pub struct Backstage {
    pub holds: Holds,
    /// When the game would have started, had it never been paused.
    pub origin: f64,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub is_daily: bool,
    pub game: RwSignal<Game>,
    pub stage: RwSignal<Stage>,
    pub lights: RwSignal<Lights>,
    pub scores: RwSignal<Scores>,
    pub backstage: StoredValue<Backstage>,
    /// Plays the round, counts down, or sounds the end: only ever one of them.
    pub timer: Task,
    /// Turns the lamp off after a lone click.
    pub blink: Task,
    pub journal: Journal,
    pub field: NodeRef<html::Div>,
}

fn next_puzzle(is_daily: bool) -> Puzzle {
    if is_daily {
        Puzzle::daily(daily::today())
    } else {
        Puzzle::own(settings::variant())
    }
}

impl Session {
    pub fn open(is_daily: bool) -> Self {
        let session = Self {
            is_daily,
            game: RwSignal::new(Game::new(next_puzzle(is_daily))),
            stage: RwSignal::new(Stage::Loading),
            lights: RwSignal::default(),
            scores: RwSignal::default(),
            backstage: StoredValue::default(),
            timer: Task::idle(),
            blink: Task::idle(),
            journal: Journal::new(if is_daily { "simon-daily" } else { "simon" }),
            field: NodeRef::new(),
        };
        session
            .journal
            .load(move |saved: Option<(Puzzle, Vec<Move>)>| {
                let (puzzle, moves) = saved.unwrap_or((next_puzzle(is_daily), Vec::new()));
                let game = Game::replay(puzzle, &moves);
                game.map(|game| session.resume(game)).is_ok()
            });
        spawn(async move {
            let listed = records::list(BESTS).await;
            let bests = listed.into_iter().map(|(_, record)| record);
            session.scores.write().bests.extend(bests);
        });
        on_cleanup(sound::stop);
        session
    }

    fn resume(self, game: Game) {
        let is_opening = self.stage.get_untracked() == Stage::Loading;
        self.record_if_unfinished(self.journal.replaced_id());
        let has_passed = |day| !daily::goes_on(day, self.journal);
        let is_stale = is_opening && game.puzzle().day.is_some_and(has_passed);
        let stage = match game.is_under_way() {
            true => Stage::Paused,
            false if game.is_over() && self.is_daily => Stage::Over,
            false => Stage::Ready,
        };
        self.scores.write().is_new_best = false;
        self.game.set(game);
        self.enter(stage);
        if is_stale || stage == Stage::Ready {
            self.clear();
        }
    }

    /// Stops whatever the last stage had running. A press that began in it never counts.
    pub fn enter(self, stage: Stage) {
        self.timer.cancel();
        self.blink.cancel();
        self.backstage.write_value().holds = Holds::default();
        self.lights.set(Lights::default());
        sound::stop();
        self.stage.set(stage);
    }

    /// Gives the game up if it is not over, and waits for Start.
    pub fn new_game(self) {
        let game = self.game.get_untracked();
        if game.is_under_way() {
            note_daily_attempt(&Record::of(&game, timestamp()));
        }
        self.clear();
    }

    fn clear(self) {
        let puzzle = next_puzzle(self.is_daily);
        if self.record_if_unfinished(self.journal.id()) {
            self.journal.begin(&puzzle);
        }
        self.game.set(Game::new(puzzle));
        self.scores.write().is_new_best = false;
        self.enter(Stage::Ready);
    }

    /// Plays and saves a move, and records the game if that ends it.
    pub fn play(self, action: Action) -> Status {
        let at_ms = (now() - self.backstage.read_value().origin) as u32;
        let played = Move { at_ms, action };
        let is_legal = self.game.write().play(&played).is_ok();
        let game = self.game.get_untracked();
        if is_legal {
            self.journal.append(&played, game.is_under_way());
            if game.is_over() {
                note_daily_attempt(&self.record(self.journal.id()));
            }
        }
        game.status()
    }

    fn record_if_unfinished(self, id: Option<u64>) -> bool {
        let is_under_way = self.game.read_untracked().is_under_way();
        if is_under_way {
            self.record(id);
        }
        is_under_way
    }

    fn record(self, id: Option<u64>) -> Record {
        let record = Record::of(&self.game.read_untracked(), timestamp());
        drop(id.map(|id| records::put(records::key(RESULTS, id), &record)));
        if record.day.is_none() && record.reached() > untrack(|| self.longest()).len() {
            // Backups take a key's value as final, and a game given up may yet go on.
            drop(records::put(records::key(BESTS, fresh_seed()), &record));
            let mut scores = self.scores.write();
            scores.bests.push(record.clone());
            scores.is_new_best = true;
        }
        record
    }

    /// The best sequence under the rules of this game. A daily puzzle has none.
    pub fn longest(self) -> Vec<Pad> {
        let scores = self.scores.read();
        let best = Record::best(&scores.bests, self.variant()).filter(|_| !self.is_daily);
        best.map(|best| best.sequence.clone()).unwrap_or_default()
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

fn note_daily_attempt(record: &Record) {
    if let Some(day) = record.day {
        drop(records::add(first_attempt_key(day), record));
        drop(daily::finish("simon", day, record.outcome == Outcome::Won));
    }
}
