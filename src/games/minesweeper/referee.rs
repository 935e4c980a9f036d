//! Play in which a lucky click does not count, and single numbers can be left to the game.

use super::hint::{Scene, Tutor};
use super::review::opened_by;
use super::solver::{Reason, SolveError};
use super::{Cell, CellView, Game, Mark, Move, Status, Terms};
use crate::games::random::seeded;
use serde::{Deserialize, Serialize};

/// A cell that was not proved safe, and why not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterexample {
    pub cell: Cell,
    /// All mines of a layout that fits what the player sees, in reading order. One is on `cell`.
    /// It is made up, and tells nothing about the real board.
    pub mines: Vec<Cell>,
}

/// `None` if all of `cells` are sure to be safe. [`super::review::opened_by`] gives a move's cells.
pub fn counterexample(scene: &Scene, cells: &[Cell]) -> Result<Option<Counterexample>, SolveError> {
    let mut solver = scene.solver()?;
    let covered = cells
        .iter()
        .copied()
        .filter(|&cell| scene.position.clue(cell).is_none());
    let mut unproved: Vec<Cell> = covered.collect();
    for hardest in [Reason::TwoClues, Reason::MineCount] {
        let searched = solver.prove_all(hardest);
        unproved.retain(|&cell| solver.proved(cell) != Some(false));
        if unproved.is_empty() {
            return Ok(None);
        }
        searched?;
    }
    let cell = unproved[0];
    let mines = solver.layout_with_mine(cell, &mut seeded(0))?;
    Ok(Some(Counterexample { cell, mines }))
}

/// What is played in place of a `click` that would open the unproved `cell`.
pub fn penalty(game: &Game, click: Move, cell: Cell, terms: Terms) -> Move {
    let is_mine = |cell| game.board().is_mine(cell);
    match terms.is_strict {
        false => Move::Slip(cell),
        true if opened_by(game, click).into_iter().any(is_mine) => click,
        true => Move::Gamble(cell),
    }
}

/// The moves that single numbers call for, until they have no more to say. A flag counts if it is
/// provably right. Each move is legal after those before it.
pub fn single_steps(game: &Game) -> Result<Vec<Move>, SolveError> {
    let (mut game, scene) = (game.clone(), Scene::of(game));
    let mut solver = Tutor::new(&scene)?.into_solver();
    let mut moves = Vec::new();
    while game.status() == Status::Playing && solver.prove_all(Reason::OneClue)?.is_some() {
        for cell in game.grid().cells() {
            let actions: &[Move] = match (solver.proved(cell), game.view(cell)) {
                (Some(true), CellView::Covered | CellView::Question) => {
                    &[Move::Mark(cell, Mark::Flag)]
                }
                (Some(false), CellView::Flag) => &[Move::Mark(cell, Mark::None), Move::Open(cell)],
                (Some(false), _) => &[Move::Open(cell)],
                _ => &[],
            };
            for &action in actions {
                // An opening may have got to the cell first, or the game is won.
                let Ok(changed) = game.play(action, 0) else {
                    continue;
                };
                moves.push(action);
                for cell in changed.into_iter().filter(|&cell| game.is_cleared(cell)) {
                    solver.open(cell, game.board().clue(cell));
                }
            }
        }
    }
    Ok(moves)
}
