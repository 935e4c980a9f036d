//! The games share a convention, not a trait: `Game`, `Move`, `play(move)` and `status()`.
//! No game imports another.

pub mod daily;
pub mod hangman;
pub mod history;
pub mod minesweeper;
pub mod random;
pub mod simon;
