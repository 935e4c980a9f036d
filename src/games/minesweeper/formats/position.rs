//! A position as text: `3x2n2 121/...`, the size and mine count and then the rows.

use super::super::{Grid, Position};
use serde::{Deserialize, Serialize};

/// Why a position was refused. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PositionError {
    /// It does not begin like `30x16n99`.
    Header,
    /// A side is not from 1 to 255.
    Size,
    /// More mines than cells.
    TooManyMines,
    RowCount {
        expected: usize,
        found: usize,
    },
    RowLength {
        row: usize,
        expected: usize,
        found: usize,
    },
    /// Neither a digit from 0 to 8 nor a dot.
    Symbol {
        row: usize,
        column: usize,
        found: char,
    },
}

/// Rows may be parted by slashes or by white space, line breaks included.
pub fn read(text: &str) -> Result<Position, PositionError> {
    let is_gap = |symbol: char| symbol == '/' || symbol == '\u{feff}' || symbol.is_whitespace();
    let mut rows = text.split(is_gap).filter(|word| !word.is_empty());
    let (width, height, mines) = rows.next().and_then(header).ok_or(PositionError::Header)?;
    let grid = Grid::new(width, height).ok_or(PositionError::Size)?;
    if mines > grid.area() {
        return Err(PositionError::TooManyMines);
    }
    let (expected, found) = (height, rows.clone().count());
    if found != expected {
        return Err(PositionError::RowCount { expected, found });
    }
    let mut position = Position::covered(grid, mines);
    let mut cells = grid.cells();
    for (row, symbols) in (1..).zip(rows) {
        let (expected, found) = (width, symbols.chars().count());
        if found != expected {
            return Err(PositionError::RowLength {
                row,
                expected,
                found,
            });
        }
        for ((column, found), cell) in (1..).zip(symbols.chars()).zip(&mut cells) {
            match found {
                '.' => {}
                '0'..='8' => position.set_clue(cell, Some(found as u8 - b'0')),
                _ => return Err(PositionError::Symbol { row, column, found }),
            }
        }
    }
    Ok(position)
}

fn header(word: &str) -> Option<(usize, usize, usize)> {
    let (width, rest) = word.split_once(['x', 'X', '×'])?;
    let (height, mines) = rest.split_once(['n', 'N'])?;
    // Not `usize`, so that every platform refuses the same numbers in the same way.
    let number = |digits: &str| digits.parse::<u32>().ok().map(|number| number as usize);
    Some((number(width)?, number(height)?, number(mines)?))
}

pub fn write(position: &Position) -> String {
    let grid = position.grid();
    let (width, height) = (grid.width(), grid.height());
    let mut text = format!("{width}x{height}n{}", position.mine_count());
    for cell in grid.cells() {
        if cell % width == 0 {
            text.push(if cell == 0 { ' ' } else { '/' });
        }
        let digit = |clue: u8| char::from(b'0' + clue.min(9));
        text.push(position.clue(cell).map_or('.', digit));
    }
    text
}
