//! The keyboard. Directions are those on the screen.

use super::drawing::look;
use super::{Cells, Input, zoom};
use crate::browser::keys::shortcut;
use crate::browser::lifetime::listen;
use crate::minesweeper::text::board as text;
use crate::ui::notices::announce;
use denkpause::games::minesweeper::{Cell, Gesture};
use web_sys::{HtmlElement, KeyboardEvent};

const ROWS_A_PAGE: usize = 10;

pub fn bind(input: Input, grid: &HtmlElement) {
    let cells = input.cells;
    listen(grid, "keydown", move |event: &KeyboardEvent| {
        // `shortcut` ignores a key that is held down, but arrows should repeat.
        let key = shortcut(event).unwrap_or_else(|| event.key().to_ascii_lowercase());
        let cursor = cells.cursor();
        let with_control = event.ctrl_key() || event.meta_key();
        if event.alt_key() {
            return;
        }
        match (&*key, destination(cells, &key, with_control)) {
            (_, Some(cell)) => cells.look_at(cell),
            _ if with_control => return,
            ("enter" | " " | "f" | "c", _) if event.repeat() => {}
            ("enter" | " ", _) => input.emit(input.open_or_chord(cursor)),
            ("f", _) => input.emit(Gesture::Flag(cursor)),
            ("c", _) => input.emit(Gesture::Chord(cursor)),
            ("n", _) => announce(neighbours(cells, cursor)),
            ("0", _) => cells.fit(),
            ("+" | "=" | "-", _) => {
                let factor = if key == "-" {
                    1.0 / zoom::STEP
                } else {
                    zoom::STEP
                };
                zoom::by(cells, factor, (0.0, 0.0));
                cells.look_at(cursor);
            }
            _ => return,
        }
        event.prevent_default();
    });
}

fn destination(cells: Cells, key: &str, with_control: bool) -> Option<Cell> {
    let shown = cells.orientation();
    let (column, row) = shown.column_and_row(cells.cursor());
    let (columns, rows) = shown.columns_and_rows();
    let (column, row) = match (key, with_control) {
        ("arrowleft", false) => (column.saturating_sub(1), row),
        ("arrowright", false) => (column + 1, row),
        ("arrowup", false) => (column, row.saturating_sub(1)),
        ("arrowdown", false) => (column, row + 1),
        ("pageup", false) => (column, row.saturating_sub(ROWS_A_PAGE)),
        ("pagedown", false) => (column, row + ROWS_A_PAGE),
        ("home", false) => (0, row),
        ("end", false) => (columns, row),
        ("home", true) => (0, 0),
        ("end", true) => (columns, rows),
        _ => return None,
    };
    shown.cell(column.min(columns - 1), row.min(rows - 1))
}

/// In reading order, each with its direction.
fn neighbours(cells: Cells, cell: Cell) -> String {
    let shown = cells.orientation();
    let (column, row) = shown.column_and_row(cell);
    let mut parts = vec![String::new(); text::DIRECTIONS.len()];
    for neighbour in shown.grid.neighbours(cell) {
        let (other_column, other_row) = shown.column_and_row(neighbour);
        let place = 3 * (other_row + 1 - row) + other_column + 1 - column;
        let name = text::CELL_NAMES[look(cells.view(neighbour))];
        parts[place] = format!("{}: {name}. ", text::DIRECTIONS[place]);
    }
    parts.concat()
}
