//! The board's elements: one for each row and cell.
//!
//! They are written as one piece of HTML and then changed in place. A view with a signal per cell
//! would cost several allocations and calls into the DOM for each cell. Of a large board only the
//! part in sight has elements.

use super::cells::note_on;
use super::sight::Area;
use super::{Note, set_style};
use crate::minesweeper::text::board as text;
use denkpause::games::minesweeper::{Cell, CellView, Orientation};
use leptos::prelude::document;
use std::iter::successors;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlCollection, HtmlElement};

/// Up to here a board is drawn whole.
const LARGEST_WHOLE_AREA: usize = 2500;

/// Each look's class and text, in the order of [`look`] and of [`text::CELL_NAMES`].
const LOOKS: [(&str, &str); 16] = [
    ("n0", ""),
    ("n1", "1"),
    ("n2", "2"),
    ("n3", "3"),
    ("n4", "4"),
    ("n5", "5"),
    ("n6", "6"),
    ("n7", "7"),
    ("n8", "8"),
    ("covered", ""),
    ("flag", ""),
    ("question", "?"),
    ("found", ""),
    ("mine", ""),
    ("exploded", ""),
    ("wrong", ""),
];

/// A ripple's delay by the distance from its origin.
const WAVES: [&str; 7] = [
    "", " wave", " wave w2", " wave w3", " wave w4", " wave w5", " wave w6",
];

pub fn look(view: CellView) -> usize {
    match view {
        CellView::Open(clue) => clue.min(8).into(),
        CellView::Covered => 9,
        CellView::Flag => 10,
        CellView::Question => 11,
        CellView::Found => 12,
        CellView::Mine => 13,
        CellView::Exploded => 14,
        CellView::WrongFlag => 15,
    }
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) -> Option<()> {
    match value {
        Some(value) => element.set_attribute(name, value).ok(),
        None => element.remove_attribute(name).ok(),
    }
}

pub struct Drawing {
    pub frame: HtmlElement,
    pub grid: HtmlElement,
    pub shown: Orientation,
    /// The three parts of a cell's accessible name, worded once for all cells.
    columns: Vec<String>,
    rows: Vec<String>,
    names: Vec<&'static str>,
    drawn: Area,
    /// The cells of each drawn row, which spares a large opening three calls into the DOM per cell.
    elements: Vec<HtmlCollection>,
    tab_stop: HtmlElement,
}

impl Drawing {
    /// Gives the board its size. [`Self::draw`] fills it.
    pub fn new(frame: &HtmlElement, grid: &HtmlElement, shown: Orientation) -> Self {
        let (columns, rows) = shown.columns_and_rows();
        for (property, attribute, count) in [
            ("--columns", "aria-colcount", columns.to_string()),
            ("--rows", "aria-rowcount", rows.to_string()),
        ] {
            set_style(frame, property, &count);
            set_attribute(grid, attribute, Some(&count));
        }
        let is_large = shown.grid.area() > LARGEST_WHOLE_AREA;
        set_attribute(frame, "data-large", is_large.then_some(""));
        Self {
            frame: frame.clone(),
            grid: grid.clone(),
            shown,
            columns: (1..=columns).map(text::column_part).collect(),
            rows: (1..=rows).map(text::row_part).collect(),
            names: text::CELL_NAMES.iter().map(|name| name.get()).collect(),
            drawn: Area::default(),
            elements: Vec::new(),
            tab_stop: grid.clone(),
        }
    }

    fn is_whole(&self) -> bool {
        self.shown.grid.area() <= LARGEST_WHOLE_AREA
    }

    /// Whether cells have come into sight that have no element.
    pub fn is_outgrown(&self) -> bool {
        !self.is_whole() && !self.drawn.covers(&self.in_sight(0))
    }

    pub fn draw(
        &mut self,
        views: &[CellView],
        notes: &[Option<Rc<Note>>],
        cursor: Cell,
        margin: usize,
    ) {
        let had_focus = self.has_focus();
        self.drawn = match self.is_whole() {
            true => Area {
                columns: 0..self.columns.len(),
                rows: 0..self.rows.len(),
            },
            false => self.in_sight(margin),
        };
        let Area { columns, rows } = self.drawn.clone();
        let mut html = String::new();
        let indices = Vec::from_iter(columns.clone().map(|column| (column + 1).to_string()));
        for row in rows.clone() {
            html.extend(["<div role=row aria-rowindex=", &(row + 1).to_string(), ">"]);
            for (column, index) in columns.clone().zip(&indices) {
                let cell = self.shown.cell(column, row).unwrap_or(0);
                let look = look(views[cell]);
                let (class, glyph) = LOOKS[look];
                html.extend(["<div role=gridcell class=", class, " aria-colindex="]);
                html.extend([index, " aria-label=\"", &self.columns[column]]);
                html.extend([&self.rows[row], self.names[look]]);
                html.extend(["\">", glyph, "</div>"]);
            }
            html += "</div>";
        }
        for (side, cells) in [("padding-left", columns.start), ("padding-top", rows.start)] {
            set_style(&self.grid, side, &format!("calc({cells} * var(--cell))"));
        }
        self.grid.set_inner_html(&html);
        let rows = successors(
            self.grid.first_element_child(),
            Element::next_element_sibling,
        );
        self.elements = rows.map(|row| row.children()).collect();
        self.repaint_notes(views, &[], notes);
        self.put_cursor(cursor, had_focus);
    }

    /// The cursor is the board's one tab stop. While its cell is not drawn, the grid stands in.
    pub fn put_cursor(&mut self, cell: Cell, takes_focus: bool) {
        let stop = self.element(cell).unwrap_or(self.grid.clone());
        let old = std::mem::replace(&mut self.tab_stop, stop);
        self.tab_stop.set_tab_index(0);
        if takes_focus {
            self.focus();
        }
        if old != self.tab_stop {
            set_attribute(&old, "tabindex", None);
        }
    }

    pub fn paint(&self, cell: Cell, view: CellView, note: Option<&Note>, wave: usize) {
        let Some(element) = self.element(cell) else {
            return;
        };
        let (class, _) = LOOKS[look(view)];
        element.set_class_name(&[class, WAVES[wave.min(WAVES.len() - 1)]].concat());
        self.write(&element, cell, view, note);
    }

    /// Touches only the drawn cells whose note is another than `before`.
    pub fn repaint_notes(
        &self,
        views: &[CellView],
        before: &[Option<Rc<Note>>],
        notes: &[Option<Rc<Note>>],
    ) {
        for row in self.drawn.rows.clone() {
            for column in self.drawn.columns.clone() {
                let cell = self.shown.cell(column, row).unwrap_or(0);
                let note = note_on(notes, cell);
                if note != note_on(before, cell)
                    && let Some(element) = self.element(cell)
                {
                    self.write(&element, cell, views[cell], note);
                    set_attribute(&element, "data-note", note.map(|note| note.highlight));
                }
            }
        }
    }

    /// Sets the cell's text and its accessible name. Text from CSS would be slower to lay out.
    fn write(&self, element: &Element, cell: Cell, view: CellView, note: Option<&Note>) {
        let label = note
            .map(|note| &*note.label)
            .filter(|label| !label.is_empty());
        let glyph = Some(LOOKS[look(view)].1).filter(|glyph| !glyph.is_empty());
        element.set_text_content(label.or(glyph));
        let (column, row) = self.shown.column_and_row(cell);
        let spoken = note.map_or("", |note| &note.spoken);
        let comma = if spoken.is_empty() { "" } else { ", " };
        let name = [
            &self.columns[column],
            &self.rows[row],
            self.names[look(view)],
            comma,
            spoken,
        ];
        let _ = element.set_attribute("aria-label", &name.concat());
    }

    pub fn set_attribute(&self, cell: Cell, name: &str, value: Option<&str>) -> Option<()> {
        set_attribute(&self.element(cell)?.into(), name, value)
    }

    pub fn element(&self, cell: Cell) -> Option<HtmlElement> {
        let (column, row) = self.shown.column_and_row(cell);
        let row = self.elements.get(row.checked_sub(self.drawn.rows.start)?)?;
        let column = column.checked_sub(self.drawn.columns.start)?;
        Some(row.item(column as u32)?.unchecked_into())
    }

    pub fn has_focus(&self) -> bool {
        self.grid.contains(document().active_element().as_deref())
    }

    pub fn focus(&self) -> Option<()> {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.tab_stop.focus_with_options(&options).ok()
    }

    /// The cell that an event at `x` and `y` is for. The position of a screen reader's click is
    /// arbitrary, so a target that is a cell wins. The position decides where the target is a row,
    /// as it is at a cell's rounded corner.
    pub fn hit(&self, event: &Event, mut x: f64, mut y: f64) -> Option<Cell> {
        let target: Element = event.target()?.dyn_into().ok()?;
        if !self.grid.contains(Some(&target)) {
            return None;
        }
        if target.child_element_count() == 0 {
            let cell = target.get_bounding_client_rect();
            (x, y) = (
                cell.x() + cell.width() / 2.0,
                cell.y() + cell.height() / 2.0,
            );
        }
        let (grid, size) = (self.grid.get_bounding_client_rect(), self.cell_size());
        self.shown.cell(
            ((x - grid.x()) / size) as usize,
            ((y - grid.y()) / size) as usize,
        )
    }
}
