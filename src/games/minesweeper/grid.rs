//! The geometry of a board.

use serde::{Deserialize, Serialize};
use std::num::NonZeroU8;
use std::ops::Range;

/// A cell's index, row by row from 0.
pub type Cell = usize;

/// Column and row offsets of a cell's neighbours, in reading order.
pub(super) const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A width and a height, each from 1 to [`Grid::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    width: NonZeroU8,
    height: NonZeroU8,
}

impl Grid {
    pub const MAX_SIDE: usize = u8::MAX as usize;

    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side = |length| NonZeroU8::new(u8::try_from(length).ok()?);
        Some(Self {
            width: side(width)?,
            height: side(height)?,
        })
    }

    /// For constants. Panics on a side of 0.
    pub(super) const fn of(width: u8, height: u8) -> Self {
        Self {
            width: NonZeroU8::new(width).unwrap(),
            height: NonZeroU8::new(height).unwrap(),
        }
    }

    pub fn width(self) -> usize {
        self.width.get().into()
    }

    pub fn height(self) -> usize {
        self.height.get().into()
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn cells(self) -> Range<Cell> {
        0..self.area()
    }

    /// The cell at a column and row counted from 0, if that is on the board.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width() && row < self.height()).then(|| row * self.width() + column)
    }

    /// Counted from 0.
    pub fn column_and_row(self, cell: Cell) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    /// In steps of a king.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.column_and_row(from), self.column_and_row(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (column, row) = self.column_and_row(cell);
        DIRECTIONS.iter().filter_map(move |&(right, down)| {
            self.cell(
                column.wrapping_add_signed(right),
                row.wrapping_add_signed(down),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges() {
        let grid = Grid::new(4, 3).unwrap();
        let around = |cell| grid.neighbours(cell).collect::<Vec<_>>();
        assert_eq!(around(0), [1, 4, 5]);
        assert_eq!(around(7), [2, 3, 6, 10, 11]);
        assert_eq!(around(5), [0, 1, 2, 4, 6, 8, 9, 10]);
    }

    #[test]
    fn sides_run_from_1_to_255() {
        assert!(Grid::new(1, 255).is_some());
        assert!(Grid::new(0, 9).is_none());
        assert!(Grid::new(9, 256).is_none());
    }
}
