//! The game on the page: every move passes through here to the rules, the board and the save.

use super::board::Cells;
use super::clock::Clock;
use super::learn::review::Opening;
use super::mine_layer::MineLayer;
use super::results;
use super::settings::{self, QUESTION_MARKS};
use crate::browser::fresh_seed;
use crate::browser::lifetime::listen;
use crate::browser::storage::{Journal, Setting};
use crate::minesweeper::text::status as text;
use crate::ui::notices::withdraw_offer;
use denkpause::games::minesweeper::{
    Board, Cell, Entry, Game, Gesture, Kind, Level, Move, Puzzle, Recording, Refusal, Status,
};
use denkpause::games::random::seeded;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

#[derive(Clone, Copy)]
pub struct Session {
    /// Read it freely, and change it only through the session.
    pub game: RwSignal<Game>,
    pub kind: RwSignal<Kind>,
    pub cells: Cells,
    pub journal: Journal,
    pub clock: Clock,
    pub mine_layer: MineLayer,
    /// What the status line says while the game is on.
    pub message: RwSignal<TextProp>,
    pub paused: RwSignal<bool>,
    /// Whether the player has begun, so that the clock runs unless something holds it.
    pub timed: RwSignal<bool>,
    /// False until the saved game has been looked for.
    pub ready: RwSignal<bool>,
    /// A game that is shown instead of this one, whose clock then stands.
    pub reviewed: RwSignal<Option<Opening>>,
    /// The game's identifier and its time when the page was last left. Unlike the journal, a
    /// setting is written at once, so it gets through while the page unloads.
    left_at: StoredValue<Setting<String>>,
}

impl Session {
    pub fn new(slot: &'static str, clock_key: &'static str) -> Self {
        let spec = Level::Beginner.spec();
        let puzzle = Puzzle::draw(Kind::Given, spec, None, &mut seeded(0));
        let session = Self {
            game: RwSignal::new(Game::new(puzzle.board, puzzle.kind.rules())),
            kind: RwSignal::new(puzzle.kind),
            cells: Cells::new(spec.grid()),
            journal: Journal::new(slot),
            clock: Clock::stopped(),
            mine_layer: MineLayer::idle(),
            message: RwSignal::new(TextProp::default()),
            paused: RwSignal::new(false),
            timed: RwSignal::new(false),
            ready: RwSignal::new(false),
            reviewed: RwSignal::new(None),
            left_at: StoredValue::new(Setting::new(clock_key, String::new())),
        };
        listen(
            &document(),
            "visibilitychange",
            move |_: &web_sys::Event| {
                session.set_clock();
                session.note_time();
            },
        );
        Effect::new(move || {
            session.reviewed.track();
            session.set_clock();
        });
        on_cleanup(move || session.note_time());
        session
    }

    /// Shows a saved game. False if it breaks the rules.
    pub fn resume(self, Puzzle { kind, board }: Puzzle, log: Vec<Entry>) -> bool {
        let rules = kind.rules();
        let Ok(game) = Game::replay(Recording { board, rules, log }) else {
            return false;
        };
        let millis = game.millis().max(self.noted_time().unwrap_or(0));
        self.show(kind, game, millis);
        true
    }

    /// A new game as the settings ask.
    pub fn restart(self) {
        let (kind, spec) = untrack(settings::chosen);
        self.begin(
            Puzzle::draw(kind, spec, None, &mut seeded(fresh_seed())),
            &[],
        );
    }

    /// A board that the player may have seen, with its start cell open.
    pub fn begin_known(self, puzzle: Puzzle, start: Option<Cell>) {
        let moves: Vec<_> = [Move::Assist]
            .into_iter()
            .chain(start.map(Move::Open))
            .collect();
        self.begin(puzzle, &moves);
    }

    pub fn repeat(self) {
        let (board, start) = self
            .game
            .with_untracked(|game| (game.board().clone(), game.start()));
        let kind = self.kind.get_untracked();
        if matches!(kind, Kind::Daily(_)) && !self.timed.get_untracked() {
            // There is nothing to take back, and the day's one attempt would be spoilt.
            return;
        }
        self.begin_known(Puzzle { kind, board }, start);
    }

    /// Puts the final mines under the flags set so far, and opens the first cell.
    pub fn lay(self, board: Board, start: Cell) {
        let log = self.game.with_untracked(|game| game.log().to_vec());
        let moves: Vec<_> = log.iter().map(|entry| entry.action).collect();
        let kind = self.kind.get_untracked();
        self.begin(Puzzle { kind, board }, &moves);
        self.apply(Move::Open(start), Game::play);
    }

    /// `moves` are made before the clock starts. A game that this replaces counts as lost.
    pub fn begin(self, puzzle: Puzzle, moves: &[Move]) {
        if untrack(|| self.is_under_way()) {
            self.store_result();
            self.note_time();
        }
        self.journal.begin(&puzzle);
        let mut game = Game::new(puzzle.board, puzzle.kind.rules());
        for &action in moves {
            if game.play(action, 0).is_ok() {
                self.journal.append(&Entry { action, millis: 0 }, false);
            }
        }
        self.show(puzzle.kind, game, 0);
    }

    fn show(self, kind: Kind, game: Game, millis: u32) {
        // The first game may load behind a stored replay.
        if self.ready.get_untracked() {
            self.leave_review();
        }
        self.mine_layer.cancel();
        self.cells.annotate(Vec::new());
        self.cells.show_all(game.grid(), &|cell| game.view(cell));
        // Flags ahead of the first click are replayed with it, and must not take the cursor away.
        if let Some(cell) = game.last_cell().filter(|_| game.opened() > 0) {
            self.cells.look_at(cell);
        }
        self.message.set(text::greeting(kind, &game).into());
        self.kind.set(kind);
        self.game.set(game);
        self.paused.set(false);
        self.timed.set(millis > 0);
        self.clock.stop_at(millis);
        self.set_clock();
        self.ready.set(true);
    }

    pub fn leave_review(self) {
        // Setting the signal draws the whole screen anew.
        if self.reviewed.read_untracked().is_some() {
            self.reviewed.set(None);
        }
    }

    pub fn gesture(self, gesture: Gesture) {
        let action = self
            .game
            .read_untracked()
            .interpret(gesture, untrack(|| QUESTION_MARKS.get()));
        if let Some(action) = action {
            self.request(action, Game::click);
        }
    }

    /// A move that is no click: it counts only if the rules allow it.
    pub fn play(self, action: Move) {
        self.request(action, Game::play);
    }

    /// Marks the game as assisted, for good.
    pub fn assist(self) {
        if !self.game.read_untracked().is_assisted() {
            self.apply(Move::Assist, Game::play);
        }
    }

    /// Whether the mines are only stand-ins until the first click. Reactive.
    pub fn awaits_mines(self) -> bool {
        self.kind.get().spares_first_click() && self.game.read().start().is_none()
    }

    fn request(self, action: Move, rule: Rule) {
        if self.paused.get_untracked() || self.mine_layer.is_busy() {
            return;
        }
        match action {
            Move::Open(cell) if untrack(|| self.awaits_mines()) && self.can_open(cell) => {
                self.mine_layer.deal(self, cell);
            }
            _ => self.apply(action, rule),
        }
    }

    fn can_open(self, cell: Cell) -> bool {
        self.game
            .read_untracked()
            .clone()
            .play(Move::Open(cell), 0)
            .is_ok()
    }

    fn apply(self, action: Move, rule: Rule) {
        let has_mines = !untrack(|| self.awaits_mines());
        let mut game = self.game.write();
        let (logged, opened) = (game.log().len(), game.opened());
        let played = rule(&mut game, action, self.clock.millis());
        if let Ok(changed) = &played {
            self.cells
                .show(changed, &|cell| game.view(cell), action.cell());
        }
        if let Some(message) = text::after_move(&game, action, played.as_ref().err(), opened) {
            self.message.set(message);
        }
        let starts_clock = match action {
            Move::Open(_) => true,
            Move::Assist => false,
            _ => has_mines,
        };
        let timed = self.timed.get_untracked() || (starts_clock && played.is_ok());
        if let Some(entry) = game.log().get(logged) {
            self.journal
                .append(entry, timed && game.status() == Status::Playing);
        }
        let has_ended = played.is_ok() && game.status() != Status::Playing;
        drop(game);
        if has_ended {
            withdraw_offer();
        }
        if has_ended && timed {
            self.store_result();
        }
        self.timed.set(timed);
        self.set_clock();
    }

    fn store_result(self) {
        if let Some(id) = self.journal.id() {
            results::store(id, self.kind.get_untracked(), &self.game.read_untracked());
        }
    }

    /// Begun and not over. Reactive.
    pub fn is_under_way(self) -> bool {
        self.timed.get() && self.game.read().status() == Status::Playing
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused && untrack(|| self.is_under_way()));
        self.set_clock();
    }

    fn set_clock(self) {
        let game = self.game.read_untracked();
        if game.status() != Status::Playing {
            self.clock.stop_at(game.millis());
        } else if self.timed.get_untracked()
            && !self.paused.get_untracked()
            && self.reviewed.read_untracked().is_none()
            && !document().hidden()
        {
            self.clock.run();
        } else {
            self.clock.stop_at(self.clock.millis());
        }
    }

    fn note_time(self) {
        if let Some(id) = self.journal.id().filter(|_| self.timed.get_untracked()) {
            self.left_at
                .read_value()
                .set(format!("{id} {}", self.clock.millis()));
        }
    }

    fn noted_time(self) -> Option<u32> {
        let note = untrack(|| self.left_at.read_value().get());
        note.strip_prefix(&format!("{} ", self.journal.id()?))?
            .parse()
            .ok()
    }
}

/// [`Game::play`] or [`Game::click`].
type Rule = fn(&mut Game, Move, u32) -> Result<Vec<Cell>, Refusal>;
