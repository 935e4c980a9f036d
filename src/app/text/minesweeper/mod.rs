//! What the Minesweeper page says.

pub mod board;
pub mod formats;
pub mod help;
pub mod options;
pub mod page;
pub mod status;
