//! Boards, positions and games as other programs write them. One module per format.

pub mod game_id;

use super::{Board, Grid};
use serde::{Deserialize, Serialize};

/// Why an ID or a file was refused. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormatError {
    /// Not of the form `WxH:…`.
    NotAnId,
    /// `WxHnN#seed`, which only the program that made it can turn into a board.
    SeedId,
    /// A side is not from 1 to 255.
    Size,
    NotHex,
    DigitCount {
        expected: usize,
        found: usize,
    },
    MineCount {
        stated: usize,
        found: usize,
    },
    StartOffBoard,
    StartOnMine,
    NoSafeCell,
}

fn grid(width: usize, height: usize) -> Result<Grid, FormatError> {
    Grid::new(width, height).ok_or(FormatError::Size)
}

/// Checks a board against the mine count that came with it, and that it can be played.
fn checked(board: Board, stated: Option<usize>) -> Result<Board, FormatError> {
    let found = board.mine_count();
    match stated {
        Some(stated) if stated != found => Err(FormatError::MineCount { stated, found }),
        _ if found == board.grid().area() => Err(FormatError::NoSafeCell),
        _ => Ok(board),
    }
}
