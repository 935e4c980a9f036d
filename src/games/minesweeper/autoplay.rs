//! The solver playing Classic boards, guesses included: the measure of its best guess.

use super::solver::player::Player;
use super::solver::steps::Steps;
use super::solver::{Reason, SolveError};
use super::{Board, Cell, Spec};
use crate::games::random::Random;
use strum::EnumString;

/// What the first click is promised, and with that, where it is best made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FirstClick {
    /// No mine; made in a corner.
    Safe,
    /// No mine on or beside it; made in the fourth column and row.
    Opening,
}

/// Draws a board and plays it. A game that gets too complex for the solver is lost.
pub fn wins(spec: Spec, first_click: FirstClick, random: &mut Random) -> bool {
    let grid = spec.grid();
    let (start, keep_free) = match first_click {
        FirstClick::Safe => (0, vec![0]),
        FirstClick::Opening => {
            let start = 3 * grid.width() + 3;
            (start, grid.neighbours(start).chain([start]).collect())
        }
    };
    let board = Board::random(grid, spec.mines(), &keep_free, random);
    play(spec, &board, start) == Ok(true)
}

fn play(spec: Spec, board: &Board, start: Cell) -> Result<bool, SolveError> {
    let mut player = Player::new(spec, Steps::PER_ANSWER);
    let layout = player.knowledge.layout;
    let mut clues = vec![0; layout.size()];
    for (cell, site) in layout.sites().enumerate() {
        clues[site] = board.clue(cell);
    }
    player.restart(layout.site(start));
    while !player.clears(&clues, Reason::MineCount)? {
        match player.guess()? {
            Some(site) if !board.is_mine(layout.cell(site)) => player.knowledge.prove(site, false),
            _ => return Ok(false),
        }
        player.search.steps = Steps::PER_ANSWER;
    }
    Ok(true)
}
