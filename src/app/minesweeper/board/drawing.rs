//! The board's elements: one for each row and cell.
//!
//! They are written as one piece of HTML and then changed in place. A view with a signal per cell
//! would cost several allocations and calls into the DOM for each of up to 65,025 cells.

use super::{Note, set_style};
use crate::minesweeper::text::board as text;
use denkpause::games::minesweeper::{Cell, CellView, Orientation};
use leptos::prelude::document;
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlCollection, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// From here on, rows out of sight are not laid out.
const LARGE_AREA: usize = 2000;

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
    /// The cells of each row, which spares a large opening three calls into the DOM per cell.
    elements: Vec<HtmlCollection>,
}

impl Drawing {
    pub fn new(frame: &HtmlElement, grid: &HtmlElement, shown: Orientation) -> Self {
        let (columns, rows) = shown.columns_and_rows();
        Self {
            frame: frame.clone(),
            grid: grid.clone(),
            shown,
            columns: (1..=columns).map(text::column_part).collect(),
            rows: (1..=rows).map(text::row_part).collect(),
            names: text::CELL_NAMES.iter().map(|name| name.get()).collect(),
            elements: Vec::new(),
        }
    }

    pub fn draw(&mut self, views: &[CellView]) {
        let mut html = String::new();
        for (row, row_part) in self.rows.iter().enumerate() {
            html += "<div role=row>";
            for (column, column_part) in self.columns.iter().enumerate() {
                let look = self
                    .shown
                    .cell(column, row)
                    .map_or(0, |cell| look(views[cell]));
                let ((class, glyph), name) = (LOOKS[look], self.names[look]);
                let start = ["<div role=gridcell class=", class, " aria-label=\""];
                for part in [
                    start,
                    [column_part, row_part, name],
                    ["\">", glyph, "</div>"],
                ]
                .as_flattened()
                {
                    html += part;
                }
            }
            html += "</div>";
        }
        set_style(&self.frame, "--columns", &self.columns.len().to_string());
        set_style(&self.frame, "--rows", &self.rows.len().to_string());
        self.grid.set_class_name(if views.len() < LARGE_AREA {
            ""
        } else {
            "large"
        });
        self.grid.set_inner_html(&html);
        let rows = successors(
            self.grid.first_element_child(),
            Element::next_element_sibling,
        );
        self.elements = rows.map(|row| row.children()).collect();
    }

    pub fn paint(&self, cell: Cell, view: CellView, note: Option<&Note>, wave: usize) {
        let Some(element) = self.element(cell) else {
            return;
        };
        let (class, _) = LOOKS[look(view)];
        element.set_class_name(&[class, WAVES[wave.min(WAVES.len() - 1)]].concat());
        self.write(&element, cell, view, note);
    }

    pub fn paint_note(&self, cell: Cell, view: CellView, note: Option<&Note>) -> Option<()> {
        let element = self.element(cell)?;
        self.write(&element, cell, view, note);
        set_attribute(&element, "data-note", note.map(|note| note.highlight))
    }

    /// The cell's text and its accessible name. Generated content would be slower to lay out.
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
        Some(
            self.elements
                .get(row)?
                .item(column as u32)?
                .unchecked_into(),
        )
    }

    pub fn has_focus(&self) -> bool {
        self.grid.contains(document().active_element().as_deref())
    }

    pub fn focus(&self, cell: Cell) -> Option<()> {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.element(cell)?.focus_with_options(&options).ok()
    }

    pub fn scroll_to(&self, cell: Cell) -> Option<()> {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.element(cell)?
            .scroll_into_view_with_scroll_into_view_options(&options);
        Some(())
    }

    /// Centres a cell in the frame as far as that goes, and leaves the page where it is.
    pub fn pan_to(&self, cell: Cell) -> Option<()> {
        let cell = self.element(cell)?.get_bounding_client_rect();
        let frame = self.frame.get_bounding_client_rect();
        self.frame.scroll_by_with_x_and_y(
            cell.x() - frame.x() - frame.width() / 2.0,
            cell.y() - frame.y() - frame.height() / 2.0,
        );
        Some(())
    }

    pub fn cell_size(&self) -> f64 {
        self.grid.get_bounding_client_rect().width() / self.columns.len() as f64
    }

    /// A screen reader's click has no true place, and a cell's rounded corner belongs to its
    /// row. So the target counts if it is a cell, and otherwise the place.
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
