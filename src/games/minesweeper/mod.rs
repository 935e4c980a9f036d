//! Minesweeper: open every cell that hides no mine.

pub mod analysis;
pub mod autoplay;
mod board;
mod buttons;
mod daily;
mod field;
pub mod formats;
mod game;
pub mod generate;
mod grid;
pub mod hint;
mod moves;
mod orientation;
mod position;
pub mod practice;
mod puzzle;
mod record;
pub mod review;
pub mod service;
pub mod solver;
mod spec;
mod stats;
mod typed;

pub use board::Board;
pub use buttons::{Button, Buttons, Gesture};
pub use daily::daily_board;
pub use game::Game;
pub use grid::{Cell, Grid};
pub use moves::{CellView, Entry, Loss, Mark, Move, Recording, Refusal, Rules, Status};
pub use orientation::Orientation;
pub use position::Position;
pub use puzzle::{Kind, Puzzle};
pub use record::Record;
pub use spec::{Level, Spec, SpecError};
pub use stats::Stats;
pub use typed::{TypedError, typed_move};
