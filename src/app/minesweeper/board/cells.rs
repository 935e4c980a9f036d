//! What a board shows, and the handle through which a page changes it.

use super::drawing::Drawing;
use super::zoom;
use crate::text::language;
use denkpause::games::minesweeper::{Cell, CellView, Gesture, Grid, Orientation};
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Event, HtmlElement};

/// Larger openings show at once, since animating them would hold up the next move.
const MOST_RIPPLING_CELLS: usize = 300;
/// Once a large board pans, so many more cells are drawn on each side, so that it is seldom redrawn.
const MARGIN: usize = 4;

/// Of two notes for one cell, the later counts. Thousands of cells may share one note.
pub type Notes = Vec<(Cell, Rc<Note>)>;

/// Something laid over a cell, such as a highlight or its odds.
#[derive(PartialEq, Eq)]
pub struct Note {
    /// The cell's `data-note`, for the style sheet.
    pub highlight: &'static str,
    /// Up to three characters, shown in place of the cell's own text.
    pub label: String,
    /// Added to the cell's accessible name.
    pub spoken: String,
}

/// A change touches only the elements of the cells that it names.
#[derive(Clone, Copy)]
pub struct Cells {
    state: StoredValue<State, LocalStorage>,
    grid: RwSignal<Grid>,
    upright: RwSignal<bool>,
    may_turn: bool,
    pub(super) remembers_zoom: bool,
}

struct State {
    views: Vec<CellView>,
    /// By cell, and empty while there are none.
    notes: Vec<Option<Rc<Note>>>,
    pressed: Vec<Cell>,
    cursor: Cell,
    drawing: Option<Drawing>,
}

impl State {
    fn covered(grid: Grid) -> Self {
        Self {
            views: vec![CellView::Covered; grid.area()],
            notes: Vec::new(),
            pressed: Vec::new(),
            cursor: 0,
            drawing: None,
        }
    }

    fn paint(&self, cell: Cell, wave: usize) {
        if let Some(drawing) = &self.drawing {
            drawing.paint(cell, self.views[cell], note_on(&self.notes, cell), wave);
        }
    }

    fn set_attribute(&self, cell: Cell, name: &str, value: Option<&str>) {
        if let Some(drawing) = &self.drawing {
            drawing.set_attribute(cell, name, value);
        }
    }
}

pub(super) fn note_on(notes: &[Option<Rc<Note>>], cell: Cell) -> Option<&Note> {
    notes.get(cell)?.as_deref()
}

impl Cells {
    /// Every cell covered.
    pub fn new(grid: Grid) -> Self {
        Self {
            state: StoredValue::new_local(State::covered(grid)),
            grid: RwSignal::new(grid),
            upright: RwSignal::new(false),
            may_turn: true,
            remembers_zoom: false,
        }
    }

    /// For a copy of a board that the player sees elsewhere.
    pub fn never_turned(self) -> Self {
        Self {
            may_turn: false,
            ..self
        }
    }

    /// For the board that is played on.
    pub fn remembering_zoom(self) -> Self {
        Self {
            remembers_zoom: true,
            ..self
        }
    }

    /// Shows a whole board, which may have another size.
    pub fn show_all(self, grid: Grid, view: &dyn Fn(Cell) -> CellView) {
        if self.grid.get_untracked() != grid {
            self.state.set_value(State::covered(grid));
            self.grid.set(grid);
        }
        let mut state = self.state.write_value();
        for cell in grid.cells() {
            let view = view(cell);
            if std::mem::replace(&mut state.views[cell], view) != view {
                state.paint(cell, 0);
            }
        }
    }

    /// Shows what a move changed, rippling outwards from `origin`.
    pub fn show(self, changed: &[Cell], view: &dyn Fn(Cell) -> CellView, origin: Option<Cell>) {
        let grid = self.grid.get_untracked();
        let origin = origin.filter(|_| changed.len() <= MOST_RIPPLING_CELLS);
        let mut state = self.state.write_value();
        for &cell in changed {
            let wave = origin.map_or(0, |origin| grid.distance(origin, cell));
            state.views[cell] = view(cell);
            state.paint(cell, wave);
        }
    }

    /// Replaces all notes.
    pub fn annotate(self, notes: Notes) {
        let state = &mut *self.state.write_value();
        let before = std::mem::take(&mut state.notes);
        if !notes.is_empty() {
            state.notes = vec![None; state.views.len()];
        } else if before.is_empty() {
            return;
        }
        for (cell, note) in notes {
            state.notes[cell] = Some(note);
        }
        if let Some(drawing) = &state.drawing {
            drawing.repaint_notes(&state.views, &before, &state.notes);
        }
    }

    pub fn view(self, cell: Cell) -> CellView {
        self.state.read_value().views[cell]
    }

    /// Reactive. A wide board is turned on an upright screen.
    pub fn orientation(self) -> Orientation {
        let grid = self.grid.get();
        let turned = self.may_turn && self.upright.get() && grid.width() > grid.height();
        Orientation { grid, turned }
    }

    pub fn cursor(self) -> Cell {
        self.state.read_value().cursor
    }

    /// Puts the keyboard's cursor on a cell and scrolls it into view.
    pub fn look_at(self, cell: Cell) {
        self.move_cursor(cell);
        self.reveal(cell);
    }

    /// Scrolls a cell into view.
    pub fn reveal(self, cell: Cell) {
        self.drawn(|drawing| {
            drawing.scroll_to(cell).or_else(|| {
                drawing.pan_to(cell);
                None
            })
        });
        self.follow_frame();
    }

    /// Gives the board the keyboard focus.
    pub fn focus(self) {
        self.drawn(Drawing::focus);
    }

    /// Forgets the player's zoom.
    pub fn fit(self) {
        zoom::reset(self);
    }

    /// If the focus is on the board, it follows.
    pub(super) fn move_cursor(self, cell: Cell) {
        let state = &mut *self.state.write_value();
        if std::mem::replace(&mut state.cursor, cell) != cell
            && let Some(drawing) = &mut state.drawing
        {
            drawing.put_cursor(cell, drawing.has_focus());
        }
    }

    /// Call it when the frame shows another part of the board.
    pub(super) fn follow_frame(self) {
        let state = &mut *self.state.write_value();
        if let Some(drawing) = &mut state.drawing {
            drawing.mark_hidden_sides();
            if drawing.is_outgrown() {
                drawing.draw(&state.views, &state.notes, state.cursor, MARGIN);
            }
        }
    }

    pub(super) fn is_open(self, cell: Cell) -> bool {
        matches!(self.view(cell), CellView::Open(_))
    }

    /// Shows as pressed the cells that a gesture would open.
    pub(super) fn preview(self, gesture: Option<Gesture>) {
        let pressed = match gesture {
            Some(Gesture::Open(cell)) => vec![cell],
            Some(Gesture::Chord(cell)) => self
                .grid
                .get_untracked()
                .neighbours(cell)
                .chain([cell])
                .collect(),
            Some(Gesture::Flag(_)) | None => Vec::new(),
        };
        let before = std::mem::replace(&mut self.state.write_value().pressed, pressed);
        let state = self.state.read_value();
        if before != state.pressed {
            for (cells, value) in [(&before, None), (&state.pressed, Some(""))] {
                for &cell in cells {
                    state.set_attribute(cell, "data-pressed", value);
                }
            }
        }
    }

    /// The cell that an event happened on. `x` and `y` are its place in the viewport.
    pub(super) fn hit(self, event: &Event, x: i32, y: i32) -> Option<Cell> {
        self.drawn(|drawing| drawing.hit(event, x.into(), y.into()))
    }

    pub(super) fn set_upright(self, upright: bool) {
        self.upright.set(upright);
    }

    /// Draws into `grid`, and again whenever the shape or the language changes.
    pub(super) fn attach(self, frame: &HtmlElement, grid: &HtmlElement) {
        let (frame, grid) = (frame.clone(), grid.clone());
        Effect::new(move || {
            let (shown, _) = (self.orientation(), language());
            let state = &mut *self.state.write_value();
            let mut drawing = untrack(|| Drawing::new(&frame, &grid, shown));
            if state.drawing.as_ref().map(|old| old.shown) != Some(shown) {
                zoom::restore(self, &drawing);
            }
            drawing.pan_to(state.cursor);
            drawing.draw(&state.views, &state.notes, state.cursor, 0);
            drawing.mark_hidden_sides();
            state.drawing = Some(drawing);
        });
    }

    pub(super) fn drawn<T>(self, action: impl FnOnce(&Drawing) -> Option<T>) -> Option<T> {
        action(self.state.read_value().drawing.as_ref()?)
    }
}
