//! What the Minesweeper pages say.

pub mod analyse;
pub mod board;
pub mod course;
pub mod formats;
pub mod guide;
pub mod help;
pub mod learn;
pub mod options;
pub mod page;
mod phrases;
pub mod proof;
pub mod puzzles;
pub mod records;
pub mod refutation;
pub mod result;
pub mod review;
pub mod status;
