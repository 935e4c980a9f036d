//! Where the mines lie.

use super::{Cell, Grid};
use crate::games::random::Random;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// A concrete puzzle. The solver never sees one: it gets a [`super::Position`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Board {
    grid: Grid,
    is_mine: Vec<bool>,
    clues: Vec<u8>,
    mine_count: usize,
}

impl Board {
    /// `None` if a mine is off the board or named twice.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut board = Self {
            grid,
            is_mine: vec![false; grid.area()],
            clues: vec![0; grid.area()],
            mine_count: 0,
        };
        let (width, height) = (grid.width(), grid.height());
        for mine in mines {
            if std::mem::replace(board.is_mine.get_mut(mine)?, true) {
                return None;
            }
            board.mine_count += 1;
            // The page is compiled for size, and there `Grid::neighbours` takes several times as long.
            let (column, row) = grid.column_and_row(mine);
            let (left, right) = (column.saturating_sub(1), width.min(column + 2));
            for row in row.saturating_sub(1)..height.min(row + 2) {
                for clue in &mut board.clues[row * width + left..row * width + right] {
                    *clue += 1;
                }
            }
            board.clues[mine] -= 1;
        }
        Some(board)
    }

    /// Every board with no mine on `keep_free` is equally likely. Lays fewer than `mines` only
    /// where they do not fit, which a [`super::Spec`] rules out for a cell and its neighbours.
    pub fn random(grid: Grid, mines: usize, keep_free: &[Cell], random: &mut Random) -> Self {
        let allowed = grid.cells().filter(|cell| !keep_free.contains(cell));
        let mut cells: Vec<Cell> = allowed.collect();
        let (chosen, _) = cells.partial_shuffle(random, mines);
        Self::new(grid, chosen.iter().copied()).expect("the cells are distinct and on the board")
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.is_mine[cell]
    }

    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_mine[cell])
    }

    /// How many mines touch `cell`.
    pub fn clue(&self, cell: Cell) -> u8 {
        self.clues[cell]
    }

    /// 3BV, the fewest left clicks that clear the board: one for each opening, and one for each
    /// safe cell that touches no opening.
    pub fn three_bv(&self) -> usize {
        self.cleared_three_bv(|_| true)
    }

    /// The part of the 3BV that is done once these cells are open.
    pub fn cleared_three_bv(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let mut done = self.is_mine.clone();
        let mut openings = 0;
        let mut pending = Vec::new();
        for start in self.grid.cells() {
            if done[start] || self.clues[start] != 0 {
                continue;
            }
            let mut all_open = true;
            done[start] = true;
            pending.push(start);
            while let Some(cell) = pending.pop() {
                all_open &= is_open(cell);
                for next in self.grid.neighbours(cell) {
                    if !std::mem::replace(&mut done[next], true) && self.clues[next] == 0 {
                        pending.push(next);
                    }
                }
            }
            openings += usize::from(all_open);
        }
        let lone = self
            .grid
            .cells()
            .filter(|&cell| !done[cell] && is_open(cell));
        openings + lone.count()
    }
}

#[derive(Serialize, Deserialize)]
struct Stored(Grid, Vec<Cell>);

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        Self(board.grid, board.mines().collect())
    }
}

impl TryFrom<Stored> for Board {
    type Error = &'static str;

    fn try_from(Stored(grid, mines): Stored) -> Result<Self, Self::Error> {
        Self::new(grid, mines).ok_or("a mine is off the board or named twice")
    }
}
