//! Minesweeper: open every cell that hides no mine.

mod board;
mod grid;
mod position;

pub use board::Board;
pub use grid::{Cell, Grid};
pub use position::Position;
