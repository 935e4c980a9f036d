//! The board of the day.

use super::formats::game_id::GameId;
use super::solver::{Reason, Solver};
use super::{Board, Cell, Game, Kind, Level, Move, Puzzle, Rules, Status};
use crate::games::daily::Day;
use crate::games::random::seeded;
use rand::RngExt;

/// The first of the day's random Intermediate boards that needs no guess. It does not come from
/// the generator, so that making that faster never changes a day's board.
pub fn daily_board(day: Day) -> GameId {
    let spec = Level::Intermediate.spec();
    let mut random = seeded(day.seed("minesweeper"));
    loop {
        let start = random.random_range(0..spec.grid().area() as u32) as Cell;
        let board = Puzzle::draw(Kind::ClassicOpening, spec, Some(start), &mut random).board;
        if needs_no_guess(&board, start) {
            return GameId {
                board,
                start: Some(start),
            };
        }
    }
}

fn needs_no_guess(board: &Board, start: Cell) -> bool {
    let mut game = Game::new(board.clone(), Rules::Standard);
    let mut safe = vec![start];
    while !safe.is_empty() {
        for cell in safe {
            // An opening may have reached it already.
            let _ = game.play(Move::Open(cell), 0);
        }
        safe = safe_cells(&game).unwrap_or_default();
    }
    game.status() == Status::Won
}

fn safe_cells(game: &Game) -> Option<Vec<Cell>> {
    let mut solver = Solver::new(&game.position()).ok()?;
    solver.prove_all(Reason::MineCount).ok()?;
    let cells = game.grid().cells();
    Some(
        cells
            .filter(|&cell| solver.proved(cell) == Some(false))
            .collect(),
    )
}
