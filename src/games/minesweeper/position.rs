//! What the player sees.

use super::{Cell, Grid};
use serde::{Deserialize, Serialize};

/// The open cells and the mine count: all that the solver may know. Flags are left out, because
/// they can be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    grid: Grid,
    mine_count: usize,
    clues: Vec<Option<u8>>,
}

impl Position {
    /// Every cell covered.
    pub fn covered(grid: Grid, mine_count: usize) -> Self {
        Self {
            grid,
            mine_count,
            clues: vec![None; grid.area()],
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// The number on an open cell; `None` while it is covered.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[cell]
    }

    pub fn set_clue(&mut self, cell: Cell, clue: Option<u8>) {
        self.clues[cell] = clue;
    }
}
