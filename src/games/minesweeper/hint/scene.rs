//! All that a hint may know.

use crate::games::minesweeper::solver::{Deduction, Reason, SolveError, Solver};
use crate::games::minesweeper::{Cell, CellView, Game, Position, Rules};
use serde::{Deserialize, Serialize};

/// A position with the player's flags and the place of the last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub position: Position,
    /// Covered cells, in reading order.
    pub flags: Vec<Cell>,
    /// Under Seminar rules the game confirms each flag, so they count as proved.
    pub flags_are_true: bool,
    pub near: Cell,
}

impl Scene {
    pub fn unflagged(position: Position) -> Self {
        Self {
            position,
            flags: Vec::new(),
            flags_are_true: false,
            near: 0,
        }
    }

    /// Of a game that is being played.
    pub fn of(game: &Game) -> Self {
        let is_flagged = |&cell: &Cell| matches!(game.view(cell), CellView::Flag | CellView::Found);
        Self {
            position: game.position(),
            flags: game.grid().cells().filter(is_flagged).collect(),
            flags_are_true: game.rules() == Rules::Seminar,
            near: game.last_cell().unwrap_or(0),
        }
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.binary_search(&cell).is_ok()
    }

    /// Changes one cell, as if that were the last move.
    pub fn set(&mut self, cell: Cell, clue: Option<u8>, is_flagged: bool) {
        self.position.set_clue(cell, clue);
        self.flags.retain(|&flag| flag != cell);
        if is_flagged && clue.is_none() {
            let place = self.flags.partition_point(|&flag| flag < cell);
            self.flags.insert(place, cell);
        }
        self.near = cell;
    }

    /// From the last move.
    pub(super) fn distance(&self, cell: Cell) -> usize {
        self.position.grid().distance(self.near, cell)
    }

    /// A solver that knows the clues and the confirmed flags.
    pub(crate) fn solver(&self) -> Result<Solver, SolveError> {
        let mut solver = Solver::new(&self.position)?;
        if self.flags_are_true {
            take_as_mines(&mut solver, self.flags.clone());
        }
        Ok(solver)
    }
}

/// For mines that are known without a deduction of this solver.
pub(crate) fn take_as_mines(solver: &mut Solver, mines: Vec<Cell>) {
    solver.accept(&Deduction {
        reason: Reason::OneClue,
        clues: Vec::new(),
        safe: Vec::new(),
        mines,
        rests_on: Vec::new(),
    });
}
