//! Small positions that each call for one kind of deduction.

use super::hint::{self, Argument, Proof, Risk, Scene, Tutor};
use super::solver::{Reason, Solver};
use super::{Board, Cell, Game, Grid, Mark, Move, Rules, Status};
use crate::games::random::{Random, seeded};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// Fits a phone with cells that are easy to hit.
pub const GRID: Grid = Grid::of(8, 8);
const MINES: usize = 13;
/// More clues than this are a chore, not a lesson.
const MOST_CLUES: usize = 4;
/// With fewer covered cells a blind tap does too well.
const FEWEST_COVERED: usize = 5;
/// With fewer open cells there is nothing to search.
const FEWEST_OPEN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// Every mine that easier deductions prove is flagged, and nothing easier is left to do.
    pub scene: Scene,
    /// What to find: [`Risk::Safe`] or [`Risk::Mine`].
    pub wanted: Risk,
    /// The one deduction that finds such a cell.
    pub proof: Proof,
    /// Other right answers, which that deduction does not name, with the steps to each.
    pub others: Vec<(Cell, Vec<Proof>)>,
    pub risks: Vec<Option<Risk>>,
}

impl Exercise {
    pub fn is_right(&self, cell: Cell) -> bool {
        self.risks[cell] == Some(self.wanted)
    }

    /// The steps to `cell` if it is a right answer, or else to the one that was meant.
    pub fn explanation(&self, cell: Option<Cell>) -> Vec<Proof> {
        let other = self.others.iter().find(|other| Some(other.0) == cell);
        other.map_or_else(|| vec![self.proof.clone()], |(_, steps)| steps.clone())
    }
}

/// Plays random boards until one calls for `reason`. The rarest kind takes some dozens of boards.
pub fn exercise(reason: Reason, seed: u64) -> Exercise {
    let mut random = seeded(seed);
    loop {
        if let Some(exercise) = play_until(reason, &mut random).and_then(pose) {
            return exercise;
        }
    }
}

/// The first scene of a random game in which the easiest deduction is of this kind. Single clues
/// come up at once, so for them the game runs a while first.
fn play_until(reason: Reason, random: &mut Random) -> Option<Scene> {
    let start = random.random_range(GRID.cells());
    let opening: Vec<Cell> = GRID.neighbours(start).chain([start]).collect();
    let mut game = Game::new(
        Board::random(GRID, MINES, &opening, random),
        Rules::Standard,
    );
    let mut solver = Solver::new(&game.position()).ok()?;
    let mut moves = vec![Move::Open(start)];
    let mut steps_to_skip = match reason {
        Reason::OneClue => random.random_range(0..MINES),
        _ => 0,
    };
    loop {
        for action in moves {
            // An opening may have got to the cell first.
            for cell in game.play(action, 0).unwrap_or_default() {
                if game.is_cleared(cell) {
                    solver.open(cell, game.board().clue(cell));
                }
            }
        }
        if game.status() != Status::Playing {
            return None;
        }
        let step = solver.easiest(Some(start)).ok()??;
        if step.reason == reason && steps_to_skip == 0 {
            return Some(Scene::of(&game));
        }
        steps_to_skip = steps_to_skip.saturating_sub(1);
        solver.accept(&step);
        let flags = step.mines.iter().map(|&cell| Move::Mark(cell, Mark::Flag));
        moves = flags.chain(step.safe.into_iter().map(Move::Open)).collect();
    }
}

/// `None` if the scene makes a poor exercise.
fn pose(scene: Scene) -> Option<Exercise> {
    let mut tutor = Tutor::new(&scene).ok()?;
    let proof = tutor.easiest().ok()??;
    let risks = hint::risks(&scene).ok()?;
    let (wanted, answers) = if proof.safe.is_empty() {
        (Risk::Mine, &proof.mines)
    } else {
        (Risk::Safe, &proof.safe)
    };
    let cells = scene.position.grid().cells();
    let choices = cells.filter(|&cell| risks[cell].is_some() && !scene.is_flagged(cell));
    let right = choices.clone().filter(|&cell| risks[cell] == Some(wanted));
    if matches!(proof.argument, Argument::Trial { .. })
        || risks.iter().filter(|risk| risk.is_none()).count() < FEWEST_OPEN
        || proof.clues.len() + proof.rivals.len() > MOST_CLUES
        || choices.clone().count() < FEWEST_COVERED.max(2 * right.clone().count())
    {
        return None;
    }
    let mut others = Vec::new();
    for cell in right.filter(|cell| !answers.contains(cell)) {
        others.push((cell, tutor.steps_to(cell).ok()?));
    }
    Some(Exercise {
        scene,
        wanted,
        proof,
        others,
        risks,
    })
}
