//! The rules of each game. No game imports another.

pub mod daily;
pub mod hangman;
pub mod history;
pub mod minesweeper;
pub mod random;
pub mod simon;
