//! The game on the page: every move passes through here to the rules, the board and the save.

use super::board::Cells;
use super::clock::Clock;
use super::help::Help;
use super::mine_layer::MineLayer;
use super::replays::count_needless_guesses;
use super::settings::{self, QUESTION_MARKS};
use super::tap::Tap;
use super::text::status as text;
use super::{puzzles, referee};
use crate::browser::fresh_seed;
use crate::browser::lifetime::{Task, listen};
use crate::saving::{Autosave, Found};
use crate::text::common::PART_UNREACHABLE;
use crate::ui::notices::alert;
use crate::ui::{Loader, fetched};
use denkpause::games::minesweeper::{
    Board, Cell, Entry, Game, Gesture, Kind, Level, Move, Puzzle, Refusal, Spec, Status,
};
use denkpause::games::random::seeded;
use denkpause::lifecycle::{Phase, Shown, Source};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

#[derive(Clone, Copy)]
enum Request {
    Gesture(Gesture),
    Move(Move),
}

#[derive(Clone, Copy)]
pub struct Session {
    /// Read it freely, and change it only through the session.
    pub game: RwSignal<Game>,
    pub kind: RwSignal<Kind>,
    /// `None` for a size that only a link or a file can bring.
    pub spec: RwSignal<Option<Spec>>,
    pub cells: Cells,
    pub save: Autosave<Game>,
    pub clock: Clock,
    pub mine_layer: MineLayer,
    pub help: Help,
    /// Waits for a board that the worker makes before there is anything to show.
    pub loader: Loader,
    /// What the status line says while the game is on.
    pub message: RwSignal<TextProp>,
    pub tap: RwSignal<Tap>,
    /// Whether the last move was typed, so that the next game should begin in the fields.
    pub is_typed: StoredValue<bool>,
    pub paused: RwSignal<bool>,
    /// The pause is a menu's and not the player's, so it ends with the menu and is not saved.
    is_menu_pause: StoredValue<bool>,
    /// False until there is a game to show.
    pub ready: RwSignal<bool>,
    /// While a ruling is awaited: what the player has done meanwhile.
    waiting: StoredValue<Option<Vec<Request>>>,
    ruling: Task,
}

impl Session {
    pub fn new(source: Source) -> Self {
        let spec = Level::Beginner.spec();
        let puzzle = Puzzle::draw(Kind::Given, spec, None, &mut seeded(0));
        let session = Self {
            game: RwSignal::new(Game::new(puzzle.board, puzzle.kind.rules())),
            kind: RwSignal::new(puzzle.kind),
            spec: RwSignal::new(None),
            cells: Cells::new(spec.grid()).remembering_zoom(),
            save: Autosave::new(source),
            clock: Clock::stopped(),
            mine_layer: MineLayer::idle(),
            help: Help::unwanted(),
            loader: Loader::idle(),
            message: RwSignal::new(TextProp::default()),
            tap: RwSignal::new(Tap::Opens),
            is_typed: StoredValue::new(false),
            paused: RwSignal::new(false),
            is_menu_pause: StoredValue::new(false),
            ready: RwSignal::new(false),
            waiting: StoredValue::new(None),
            ruling: Task::idle(),
        };
        listen(
            &document(),
            "visibilitychange",
            move |_: &web_sys::Event| {
                session.run_clock();
                session.save_clock();
            },
        );
        on_cleanup(move || session.save_clock());
        session
    }

    /// Shows the saved game if there is one that `fits`, and otherwise calls `begin`.
    pub fn open(self, fits: impl Fn(&Game) -> bool + 'static, begin: impl Fn() + 'static) {
        self.save.open(move |found| match found {
            Found::Saved(shown) if fits(&shown.game) => self.show(shown),
            Found::GoneBack(shown) => {
                if let Some(spec) = Spec::of(&shown.puzzle.board) {
                    settings::adopt(shown.puzzle.kind, spec);
                }
                self.show(shown);
            }
            _ => begin(),
        });
    }

    /// Whether new games follow the settings. Other sources have one board only.
    pub fn is_own(self) -> bool {
        self.save.slot().source == Source::Own
    }

    /// A new game as the settings ask.
    pub fn restart(self) {
        let (kind, spec) = untrack(settings::chosen);
        if kind.grade().is_some() {
            type Deal = fn(Session, Kind) -> LocalBoxFuture<'static, Option<()>>;
            return self.loader.start(move || async move {
                let deal = fetched!(minesweeper_extras, puzzles::deal, Deal).await;
                let dealt = deal.ok_or(PART_UNREACHABLE)?(self, kind).await;
                dealt.ok_or(PART_UNREACHABLE)
            });
        }
        self.begin(
            Puzzle::draw(kind, spec, None, &mut seeded(fresh_seed())),
            &[],
        );
    }

    /// A new game where the settings make one, and otherwise this board once more.
    pub fn again(self) {
        match self.is_own() {
            true => self.restart(),
            false => self.repeat(),
        }
    }

    /// A board whose mines are laid, with its start cell open.
    pub fn begin_known(self, puzzle: Puzzle, start: Option<Cell>) {
        // The player may know this board, so as an own game it counts as assisted and sets no
        // record.
        let assist = self.is_own().then_some(Move::Assist);
        let moves: Vec<_> = assist.into_iter().chain(start.map(Move::Open)).collect();
        self.begin(puzzle, &moves);
    }

    pub fn repeat(self) {
        let (board, start) = self
            .game
            .with_untracked(|game| (game.board().clone(), game.start()));
        let kind = self.kind.get_untracked();
        // The day's attempt cannot be begun again, and before its first move there is no need.
        if matches!(kind, Kind::Daily(_)) && untrack(|| self.is_attempt()) {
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
        self.do_single_steps();
    }

    /// Whether this is the day's attempt, and not over. Reactive.
    pub fn is_attempt(self) -> bool {
        !self.is_own() && self.save.state.get().counts && !self.save.is(Phase::Over)
    }

    /// `moves` are made before the clock starts.
    pub fn begin(self, puzzle: Puzzle, moves: &[Move]) {
        self.save_clock();
        let left = self.save.state.get_untracked();
        let setup: Vec<_> = moves
            .iter()
            .map(|&action| Entry { action, millis: 0 })
            .collect();
        if let Some(shown) = self.save.begin(puzzle, &setup) {
            if left.phase == Phase::UnderWay {
                count_needless_guesses(left.id, self.game.read_untracked().recording());
            }
            self.show(shown);
        }
    }

    fn show(
        self,
        Shown {
            puzzle: Puzzle { kind, .. },
            game,
        }: Shown<Game>,
    ) {
        self.mine_layer.cancel();
        self.ruling.cancel();
        self.waiting.set_value(None);
        self.cells.annotate(Vec::new());
        self.cells.show_all(game.grid(), &|cell| game.view(cell));
        // While nothing is open, the cursor stays where it is. `lay` comes through here with the
        // flags set before the first click, and the cursor belongs on that click.
        if let Some(cell) = game.last_cell().filter(|_| game.opened() > 0) {
            self.cells.look_at(cell);
        }
        let saved = self.save.state.get_untracked();
        self.clock.stop_at(game.millis().max(saved.clock.millis));
        self.message.set(text::greeting(kind, &game).into());
        self.kind.set(kind);
        self.spec.set(Spec::of(game.board()));
        self.tap.set(Tap::in_game(saved.id));
        self.game.set(game);
        let is_paused = saved.clock.is_paused() || self.is_menu_pause.get_value();
        self.paused.set(is_paused && saved.phase == Phase::UnderWay);
        self.run_clock();
        self.ready.set(true);
    }

    /// Switches between `tap` and opening.
    pub fn toggle_tap(self, tap: Tap) {
        let is_on = self.tap.get_untracked() == tap;
        let tap = if is_on { Tap::Opens } else { tap };
        self.tap.set(tap);
        tap.remember(self.save.state.get_untracked().id);
    }

    pub fn gesture(self, gesture: Gesture) {
        self.is_typed.set_value(false);
        self.request(Request::Gesture(gesture));
    }

    /// A move that is not a gesture, such as an undo. If the rules refuse it, no miss is logged.
    pub fn play(self, action: Move) {
        self.request(Request::Move(action));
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

    fn request(self, request: Request) {
        if self.paused.get_untracked() || self.mine_layer.is_busy() {
            return;
        }
        if let Some(waiting) = &mut *self.waiting.write_value() {
            return waiting.push(request);
        }
        let (action, rule): (_, Rule) = match request {
            Request::Move(action) => (Some(action), Game::play),
            Request::Gesture(gesture) => (untrack(|| self.interpret(gesture)), Game::click),
        };
        let Some(action) = action else {
            return;
        };
        let is_legal = || self.game.read_untracked().clone().play(action, 0).is_ok();
        let needs_proof = self.kind.get_untracked().needs_proof();
        match action {
            Move::Open(cell) if untrack(|| self.awaits_mines()) && is_legal() => {
                self.mine_layer.deal(self, cell);
            }
            Move::Open(_) | Move::Chord(_) if needs_proof && is_legal() => {
                self.consult(Some(action))
            }
            _ => {
                self.apply(action, rule);
                if action.cell().is_some() {
                    self.do_single_steps();
                }
            }
        }
    }

    fn interpret(self, gesture: Gesture) -> Option<Move> {
        let game = self.game.read();
        match self.tap.get() {
            Tap::Pencils => Some(game.pencil(gesture.cell())),
            _ => game.interpret(gesture, QUESTION_MARKS.get()),
        }
    }

    /// Makes the moves that single numbers call for, if the player has chosen that for this game.
    pub fn do_single_steps(self) {
        if self.kind.get_untracked().terms().does_single_steps && !untrack(|| self.awaits_mines()) {
            self.consult(None);
        }
    }

    /// Leaves `click` to the referee. Further moves wait their turn, so that none is lost.
    fn consult(self, click: Option<Move>) {
        type Ruling = fn(Session, Option<Move>) -> LocalBoxFuture<'static, ()>;
        self.waiting.write_value().get_or_insert_default();
        self.ruling.start(async move {
            match fetched!(minesweeper_extras, referee::rule, Ruling).await {
                Some(rule) => rule(self, click).await,
                None => alert(PART_UNREACHABLE),
            }
            let waiting = self.waiting.write_value().take();
            for request in waiting.unwrap_or_default() {
                self.request(request);
            }
        });
    }

    /// Makes a move at once, whether or not it is proved.
    pub fn apply(self, action: Move, rule: Rule) {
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
        if let Some(entry) = game.log().get(logged) {
            self.save.play(&game, entry);
        }
        if played.is_ok() && game.status() != Status::Playing {
            count_needless_guesses(self.save.state.get_untracked().id, game.recording());
        }
        drop(game);
        self.run_clock();
    }

    /// Reactive.
    pub fn is_playing(self) -> bool {
        self.game.read().status() == Status::Playing
    }

    /// Reactive.
    pub fn is_under_way(self) -> bool {
        self.save.is(Phase::UnderWay)
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused && untrack(|| self.is_under_way()));
        self.run_clock();
        self.save_clock();
    }

    /// Pauses while a dialog is open. A pause that the player had made before it opened goes on.
    pub fn follow_menu(self, is_open: bool) {
        let is_menus = match is_open {
            true => !self.paused.get_untracked(),
            false => self.is_menu_pause.get_value(),
        };
        self.is_menu_pause.set_value(is_menus && is_open);
        if is_menus {
            self.set_paused(is_open);
        }
    }

    /// The clock runs only while the game is under way, not paused, and its page in sight.
    fn run_clock(self) {
        match self.save.state.get_untracked().phase {
            Phase::Over => self.clock.stop_at(self.game.read_untracked().millis()),
            Phase::UnderWay if !self.paused.get_untracked() && !document().hidden() => {
                self.clock.run()
            }
            _ => self.clock.stop_at(self.clock.millis()),
        }
    }

    pub fn save_clock(self) {
        let is_paused = self.paused.get_untracked() && !self.is_menu_pause.get_value();
        self.save.set_clock(self.clock.millis(), is_paused);
    }
}

/// [`Game::play`] or [`Game::click`].
pub type Rule = fn(&mut Game, Move, u32) -> Result<Vec<Cell>, Refusal>;
