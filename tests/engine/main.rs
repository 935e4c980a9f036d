//! The Minesweeper engine, checked against brute force and against another program's odds.

mod brute;
mod deductions;
mod generating;
mod odds;
mod positions;
