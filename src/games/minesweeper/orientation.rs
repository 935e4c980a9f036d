//! A board as it is shown: upright, or on its side to suit a narrow screen.

use super::{Cell, Grid};

/// Converts between cells and the columns and rows that the player sees, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    pub grid: Grid,
    /// Columns and rows are swapped.
    pub turned: bool,
}

impl Orientation {
    pub fn columns_and_rows(self) -> (usize, usize) {
        self.turn((self.grid.width(), self.grid.height()))
    }

    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        let (column, row) = self.turn((column, row));
        self.grid.cell(column, row)
    }

    pub fn column_and_row(self, cell: Cell) -> (usize, usize) {
        self.turn(self.grid.column_and_row(cell))
    }

    fn turn(self, (across, down): (usize, usize)) -> (usize, usize) {
        if self.turned {
            (down, across)
        } else {
            (across, down)
        }
    }
}
