//! What a player can do, and what comes of it.

use super::{Board, Cell};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Standard,
    /// Openings reach one step, a mark is final and must be right, and there is no chording.
    Seminar,
}

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags as it says.
    Chord(Cell),
    Mark(Cell, Mark),
    /// A click that changed nothing. It still counts against efficiency.
    Miss,
    GiveUp,
    /// Takes back the last move that changed the board or ended the game.
    Undo,
    /// The player saw a hint or the odds, or may know the board.
    Assist,
    /// Time passed: the end of a replay that breaks off.
    Pause,
    /// A click on a cell that was not proved safe, which a puzzle refuses.
    Slip(Cell),
    /// The same under the strict rule, where it loses although the cell is safe.
    Gamble(Cell),
    /// A pencil mark: whether the player supposes a mine. `None` erases it.
    Suppose(Cell, Option<bool>),
}

impl Move {
    /// Whether it opens or marks cells, ends the game, or takes one of these back.
    pub fn changes_board(self) -> bool {
        use Move::*;
        !matches!(self, Miss | Assist | Pause | Slip(_) | Suppose(..))
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => Some(cell),
            Self::Slip(cell) | Self::Gamble(cell) => Some(cell),
            _ => None,
        }
    }
}

/// A move and the playing time at which it was made, with pauses left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub action: Move,
    pub millis: u32,
}

/// A whole game, to store or send. [`super::Game::replay`] brings it back to life.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub board: Board,
    pub rules: Rules,
    pub log: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffBoard,
    AlreadyOpen,
    Flagged,
    /// The cell has this mark already, or the rules know no such mark.
    SameMark,
    /// Not a number with the right count of flags and a neighbour left to open.
    NoChord,
    NothingToUndo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OpenedMine(Cell),
    /// Under Seminar rules.
    MarkedSafeCell(Cell),
    /// Under the strict rule.
    Unproved(Cell),
    GaveUp,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellView {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// A mine marked under Seminar rules.
    Found,
    /// A mine shown after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
}
