//! Minesweeper: open every cell that hides no mine.

mod board;
pub mod formats;
mod grid;
mod position;
mod spec;

pub use board::Board;
pub use grid::{Cell, Grid};
pub use position::Position;
pub use spec::{Level, Spec, SpecError};
