//! Hints, odds, review, the course and analysis.

mod analysis;
#[allow(dead_code, reason = "the solver's tests use the rest")]
#[path = "../engine/brute.rs"]
mod brute;
mod course;
mod hints;
mod pace;
mod proofs;
mod referee;
mod review;

use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::{Board, Game, Grid, Move, Rules};

/// A position with `F` for a flag.
fn scene(text: &str) -> Scene {
    denkpause::games::minesweeper::analysis::read(text, None).unwrap()
}

fn game(width: usize, height: usize, mines: &[usize], moves: &[Move]) -> Game {
    let board = Board::new(Grid::new(width, height).unwrap(), mines.iter().copied());
    let mut game = Game::new(board.unwrap(), Rules::Standard);
    for &action in moves {
        game.play(action, 0).unwrap();
    }
    game
}
