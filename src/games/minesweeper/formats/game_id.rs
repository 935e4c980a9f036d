//! The game IDs of Simon Tatham's Mines.
//!
//! ```
//! use denkpause::games::minesweeper::formats::game_id::GameId;
//!
//! let id: GameId = "9x9:7,8,u24001100200082a008000".parse().unwrap();
//! assert_eq!(id.board.three_bv(), 14);
//! assert_eq!(id.masked(), "9x9:7,8,mc0d6254bc6da9d1f40490");
//! ```

use super::{FormatError, checked, grid};
use crate::games::minesweeper::{Board, Cell, Grid};
use serde::{Deserialize, Serialize};
use sha1_smol::Sha1;
use std::str::FromStr;

/// A board, and the cell that is open when play begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId {
    pub board: Board,
    pub start: Option<Cell>,
}

impl GameId {
    pub fn plain(&self) -> String {
        self.write('u', &Bitmap::of(&self.board))
    }

    /// Scrambled, so that reading the ID does not give the board away.
    pub fn masked(&self) -> String {
        let mut bitmap = Bitmap::of(&self.board);
        bitmap.scramble(Half::First);
        bitmap.scramble(Half::Second);
        self.write('m', &bitmap)
    }

    fn write(&self, letter: char, bitmap: &Bitmap) -> String {
        let grid = self.board.grid();
        let mut id = format!("{}x{}:", grid.width(), grid.height());
        if let Some((column, row)) = self.start.map(|cell| grid.column_and_row(cell)) {
            id += &format!("{column},{row},");
        }
        id.push(letter);
        id += &bitmap.hex();
        id
    }
}

impl FromStr for GameId {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let text = text.trim().to_ascii_lowercase();
        if text.contains('#') {
            return Err(FormatError::SeedId);
        }
        let (size, description) = text.split_once(':').ok_or(FormatError::NotAnId)?;
        let (grid, stated_mines) = read_size(size)?;
        if description.starts_with('r') {
            return Err(FormatError::UnplayedId);
        }
        let (start, layout) = match description.rsplit_once(',') {
            Some((start, layout)) => (Some(read_start(start, grid)?), layout),
            None => (None, description),
        };
        let digits = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
        let mut bitmap = Bitmap::from_hex(grid, digits)?;
        if layout.starts_with('m') {
            bitmap.scramble(Half::Second);
            bitmap.scramble(Half::First);
        }
        let board = checked(bitmap.board(), stated_mines)?;
        if start.is_some_and(|cell| board.is_mine(cell)) {
            return Err(FormatError::StartOnMine);
        }
        Ok(Self { board, start })
    }
}

fn number(digits: &str) -> Result<usize, FormatError> {
    digits.parse().map_err(|_| FormatError::NotAnId)
}

fn read_size(text: &str) -> Result<(Grid, Option<usize>), FormatError> {
    let (sides, mines) = match text.split_once('n') {
        Some((sides, mines)) => (sides, Some(number(mines)?)),
        None => (text, None),
    };
    let (width, height) = sides.split_once('x').ok_or(FormatError::NotAnId)?;
    Ok((grid(number(width)?, number(height)?)?, mines))
}

fn read_start(text: &str, grid: Grid) -> Result<Cell, FormatError> {
    let (column, row) = text.split_once(',').ok_or(FormatError::NotAnId)?;
    grid.cell(number(column)?, number(row)?)
        .ok_or(FormatError::StartOffBoard)
}

/// One bit per cell, most significant bit first, with the padding clear.
struct Bitmap {
    grid: Grid,
    bytes: Vec<u8>,
}

enum Half {
    First,
    Second,
}

impl Bitmap {
    fn empty(grid: Grid) -> Self {
        let bytes = vec![0; grid.area().div_ceil(8)];
        Self { grid, bytes }
    }

    fn of(board: &Board) -> Self {
        let mut bitmap = Self::empty(board.grid());
        for mine in board.mines() {
            bitmap.bytes[mine / 8] |= 0x80 >> (mine % 8);
        }
        bitmap
    }

    fn board(&self) -> Board {
        let is_set = |cell: &Cell| self.bytes[cell / 8] & (0x80 >> (cell % 8)) != 0;
        Board::new(self.grid, self.grid.cells().filter(is_set)).expect("each cell has one bit")
    }

    fn from_hex(grid: Grid, digits: &str) -> Result<Self, FormatError> {
        let (expected, found) = (grid.area().div_ceil(4), digits.chars().count());
        if found != expected {
            return Err(FormatError::DigitCount { expected, found });
        }
        let mut bitmap = Self::empty(grid);
        hex::decode_to_slice([digits, &"0"[..found % 2]].concat(), &mut bitmap.bytes)
            .map_err(|_| FormatError::NotHex)?;
        bitmap.clear_padding();
        Ok(bitmap)
    }

    fn hex(&self) -> String {
        let mut digits = hex::encode(&self.bytes);
        digits.truncate(self.grid.area().div_ceil(4));
        digits
    }

    /// XORs one half with a stream keyed on the other, so doing it twice undoes it.
    fn scramble(&mut self, half: Half) {
        let middle = self.bytes.len() / 2;
        let (first, second) = self.bytes.split_at_mut(middle);
        let (target, key) = match half {
            Half::First => (first, second),
            Half::Second => (second, first),
        };
        let keyed = Sha1::from(key);
        for (counter, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
            let mut hash = keyed.clone();
            hash.update(counter.to_string().as_bytes());
            for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
                *byte ^= mask;
            }
        }
        self.clear_padding();
    }

    fn clear_padding(&mut self) {
        let padding = self.bytes.len() * 8 - self.grid.area();
        if let Some(last) = self.bytes.last_mut() {
            *last &= 0xff << padding;
        }
    }
}
