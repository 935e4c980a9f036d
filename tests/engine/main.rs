//! The Minesweeper engine, checked against brute force and against another program's odds.

mod brute;
mod deductions;
mod fairness;
mod generating;
mod guessing;
mod odds;
mod positions;
mod puzzles;
