//! Boards, positions and games as other programs write them. One module per format.

#[cfg(feature = "replays")]
pub mod binary;
pub mod game_id;
pub mod mbf;
mod mouse;
pub mod position;
pub mod rawvf;
mod rawvf_export;
pub mod service;

use super::{Board, Grid, Recording};
use game_id::GameId;
use serde::{Deserialize, Serialize};

pub const MAX_FILE_BYTES: usize = 20 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    GameId(String),
    Mbf(Vec<u8>),
    Rawvf(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Read {
    Board(GameId),
    Replay(Recording),
}

pub fn read(source: &Source) -> Result<Read, FormatError> {
    match source {
        Source::GameId(text) => text.parse().map(Read::Board),
        Source::Mbf(bytes) => {
            mbf::read(bytes).map(|board| Read::Board(GameId { board, start: None }))
        }
        Source::Rawvf(text) => rawvf::read(text).map(Read::Replay),
    }
}

/// Why an ID or a file was refused. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormatError {
    /// Not of the form `WxH:…`.
    NotAnId,
    /// `WxHnN#seed`, which only the program that made it can turn into a board.
    SeedId,
    /// `WxH:rN,…`, copied before the first click, when the mines are not laid yet.
    UnplayedId,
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
    /// Larger than [`MAX_FILE_BYTES`].
    TooLarge,
    UnknownFile,
    CutShort,
    MineOffBoard,
    MineTwice,
    Missing(Header),
    /// Not a row of `*` and `0` that fits the stated width and height.
    BoardRow(usize),
    BadLine(usize),
    NoMoves,
    /// Not a file of this format, or a damaged one.
    Damaged(BinaryFormat),
    /// A version of this format that cannot be read.
    OtherVersion(BinaryFormat),
    /// The reader crashed on the file, or did not finish.
    ReaderFailed(BinaryFormat),
}

/// The replay formats that `binary::read` knows, under the feature `replays`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum BinaryFormat {
    Avf,
    Rmv,
    Evf,
    Mvf,
}

impl BinaryFormat {
    /// By the ending, since most of them have no signature.
    pub fn of_file(name: &str) -> Option<Self> {
        name.rsplit_once('.')?.1.parse().ok()
    }
}

/// The lines that a replay cannot do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
pub enum Header {
    Width,
    Height,
    Mines,
    Board,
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
