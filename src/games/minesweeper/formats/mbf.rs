//! MBF boards: width, height, the mine count in two bytes, then a column and a row per mine.

use super::{FormatError, checked, grid};
use crate::games::minesweeper::Board;

pub fn read(bytes: &[u8]) -> Result<Board, FormatError> {
    let (&[width, height, high, low], pairs) =
        bytes.split_first_chunk().ok_or(FormatError::CutShort)?;
    let grid = grid(width.into(), height.into())?;
    let stated = usize::from(u16::from_be_bytes([high, low]));
    let (pairs, rest) = pairs.as_chunks();
    if !rest.is_empty() || pairs.len() < stated {
        return Err(FormatError::CutShort);
    }
    if pairs.len() > stated {
        let found = pairs.len();
        return Err(FormatError::MineCount { stated, found });
    }
    let mines = pairs
        .iter()
        .map(|&[column, row]| grid.cell(column.into(), row.into()));
    let mines: Vec<_> = mines
        .collect::<Option<_>>()
        .ok_or(FormatError::MineOffBoard)?;
    checked(Board::new(grid, mines).ok_or(FormatError::MineTwice)?, None)
}

pub fn write(board: &Board) -> Vec<u8> {
    // A grid's sides fit a byte each, and so its area fits two.
    let grid = board.grid();
    let mut bytes = vec![grid.width() as u8, grid.height() as u8];
    bytes.extend((board.mine_count() as u16).to_be_bytes());
    for mine in board.mines() {
        let (column, row) = grid.column_and_row(mine);
        bytes.extend([column as u8, row as u8]);
    }
    bytes
}
