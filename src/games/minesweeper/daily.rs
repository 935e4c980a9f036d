//! The board of the day.

use super::formats::game_id::GameId;
use super::generate::{self, Grade};
use super::solver::{Reason, Solver};
use super::{Board, Cell, Game, Kind, Level, Move, Puzzle, Rules, Spec, Status};
use crate::games::daily::Day;
use crate::games::random::seeded;
use rand::RngExt;

/// Monday, 4 January 2027. The days before it have Intermediate boards.
const FIRST_WEEK: Day = Day(20_822);

/// Monday to Thursday: width, height, mines, and the deduction that the board cannot do without.
const WEEKDAYS: [(usize, usize, usize, Reason); 4] = [
    (9, 9, 12, Reason::OneClue),
    (10, 12, 20, Reason::TwoClues),
    (12, 14, 32, Reason::TwoClues),
    (12, 16, 40, Reason::Group),
];

/// From 0 for Monday.
fn weekday(day: Day) -> Option<usize> {
    (day >= FIRST_WEEK).then(|| (day.0 - FIRST_WEEK.0) as usize % 7)
}

/// The grade of the day's board, if that is a puzzle.
pub fn daily_grade(day: Day) -> Option<Grade> {
    match weekday(day)? {
        4 => Some(Grade::Tricky),
        5 | 6 => Some(Grade::Hard),
        _ => None,
    }
}

/// A puzzle, or the first of the day's random boards that needs the day's logic and no guess.
/// These do not come from the generator, so that making that faster never changes them.
pub fn daily_board(day: Day) -> GameId {
    let seed = day.seed("minesweeper");
    if let Some(grade) = daily_grade(day) {
        return generate::graded(grade, seed);
    }
    let (spec, logic) = match weekday(day).map(|weekday| WEEKDAYS[weekday]) {
        Some((width, height, mines, logic)) => (
            Spec::new(width, height, mines).expect("the mines fit"),
            Some(logic),
        ),
        None => (Level::Intermediate.spec(), None),
    };
    let mut random = seeded(seed);
    loop {
        let start = random.random_range(0..spec.grid().area() as u32) as Cell;
        let board = Puzzle::draw(Kind::ClassicOpening, spec, Some(start), &mut random).board;
        let clears = |hardest| is_cleared(&board, start, hardest);
        let is_too_easy = || match logic {
            Some(Reason::TwoClues) => clears(Reason::OneClue),
            Some(Reason::Group) => clears(Reason::TwoClues),
            _ => false,
        };
        if clears(logic.unwrap_or(Reason::MineCount)) && !is_too_easy() {
            let start = Some(start);
            return GameId { board, start };
        }
    }
}

fn is_cleared(board: &Board, start: Cell, hardest: Reason) -> bool {
    let mut game = Game::new(board.clone(), Rules::Standard);
    let mut safe = vec![start];
    while !safe.is_empty() {
        for cell in safe {
            // An opening may have reached it already.
            let _ = game.play(Move::Open(cell), 0);
        }
        safe = safe_cells(&game, hardest).unwrap_or_default();
    }
    game.status() == Status::Won
}

fn safe_cells(game: &Game, hardest: Reason) -> Option<Vec<Cell>> {
    let mut solver = Solver::new(&game.position()).ok()?;
    solver.prove_all(hardest).ok()?;
    let cells = game.grid().cells();
    Some(
        cells
            .filter(|&cell| solver.proved(cell) == Some(false))
            .collect(),
    )
}
