//! The board for those who hear it.

use crate::text::Text;
use denkpause::games::minesweeper::{Cell, Orientation};

pub const BOARD: Text = Text("Minefield", "Minenfeld");

pub fn column_part(column: usize) -> String {
    say!("Column {column}, ", "Spalte {column}, ")
}

pub fn row_part(row: usize) -> String {
    say!("row {row}: ", "Zeile {row}: ")
}

/// For the middle of a sentence.
pub fn place(cell: Cell, shown: Orientation) -> String {
    let (column, row) = shown.column_and_row(cell);
    say!(
        "column {}, row {}",
        "Spalte\u{a0}{}, Zeile\u{a0}{}",
        column + 1,
        row + 1
    )
}

pub const CELL_NAMES: [Text; 16] = [
    Text("empty", "leer"),
    Text("1", "1"),
    Text("2", "2"),
    Text("3", "3"),
    Text("4", "4"),
    Text("5", "5"),
    Text("6", "6"),
    Text("7", "7"),
    Text("8", "8"),
    Text("covered", "verdeckt"),
    Text("flagged", "Flagge"),
    Text("covered, question mark", "verdeckt, Fragezeichen"),
    Text("flagged mine", "markierte Mine"),
    Text("mine", "Mine"),
    Text("exploded mine", "explodierte Mine"),
    Text("wrong flag", "falsche Flagge"),
];

/// A square of three by three, row by row.
pub const DIRECTIONS: [Text; 9] = [
    Text("Above left", "Oben links"),
    Text("Above", "Oben"),
    Text("Above right", "Oben rechts"),
    Text("Left", "Links"),
    Text("Here", "Hier"),
    Text("Right", "Rechts"),
    Text("Below left", "Unten links"),
    Text("Below", "Unten"),
    Text("Below right", "Unten rechts"),
];
