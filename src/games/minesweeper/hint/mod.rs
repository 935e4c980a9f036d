//! Hints and odds for what the player sees.
//!
//! ```
//! use denkpause::games::minesweeper::formats::position;
//! use denkpause::games::minesweeper::hint::{self, Hint, Scene};
//!
//! // The middle cell is safe, but that rests on a mine without a flag, so the mine comes first.
//! let scene = Scene::unflagged(position::read("3x2n2 121/...").unwrap());
//! let Ok(Hint::Prepare(proof)) = hint::next(&scene) else { panic!() };
//! assert_eq!(proof.mines, [3]);
//! ```

mod pattern;
mod proof;
mod refutation;
mod risk;
mod scene;
mod squeeze;
mod tutor;

pub use pattern::Pattern;
pub use proof::{Argument, Clue, Proof};
pub use refutation::LONGEST_CHAIN;
pub use risk::{Risk, risks};
pub use scene::Scene;
pub(super) use scene::take_as_mines;
pub(super) use tutor::{Tutor, hard_step};

use super::solver::SolveError;
use super::{Cell, Mark, Move};
use serde::{Deserialize, Serialize};

/// A player is taken to play without flags if the unflagged certain mines outnumber both this and
/// their flags. They get no hints about mines that lead to no safe cell.
const UNFLAGGED_MINES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// A deduction that rests on flagged mines alone.
    Deduce(Proof),
    /// Mines without a flag, on which the way to the next safe cell rests.
    Prepare(Proof),
    /// A flag on a safe cell, and the steps that prove it.
    WrongFlag(Cell, Vec<Proof>),
    /// No cell is sure to be safe, and this one gives the best chance to win.
    Guess(Cell, Risk),
    /// Only mines are still covered.
    Solved,
}

/// The easiest deduction near the last move. Of equally easy ones, one that leads to a safe cell.
pub fn next(scene: &Scene) -> Result<Hint, SolveError> {
    let mut tutor = Tutor::new(scene)?;
    let wrong = scene.flags.iter().copied();
    let wrong = wrong.filter(|&flag| tutor.certainty(flag) == Some(false));
    if let Some(flag) = wrong.min_by_key(|&flag| scene.distance(flag)) {
        return Ok(Hint::WrongFlag(flag, tutor.steps_to(flag)?));
    }
    let uses_flags = tutor.unflagged_mines() <= UNFLAGGED_MINES.max(scene.flags.len());
    let easiest = if uses_flags { tutor.easiest()? } else { None };
    let step = tutor.first_step_to_safety()?;
    match (easiest, step) {
        (Some(easiest), step)
            if step
                .as_ref()
                .is_none_or(|step| easiest.reason < step.reason) =>
        {
            return Ok(Hint::Deduce(easiest));
        }
        (_, Some(step)) if step.safe.is_empty() => return Ok(Hint::Prepare(step)),
        (_, Some(step)) => return Ok(Hint::Deduce(step)),
        (_, None) => {}
    }
    Ok(tutor
        .best_guess()?
        .map_or(Hint::Solved, |(cell, risk)| Hint::Guess(cell, risk)))
}

impl Hint {
    pub fn steps(&self) -> &[Proof] {
        match self {
            Self::Deduce(proof) | Self::Prepare(proof) => std::slice::from_ref(proof),
            Self::WrongFlag(_, steps) => steps,
            Self::Guess(..) | Self::Solved => &[],
        }
    }

    /// What following the hint means. One move may open the cell of a later one, which the rules
    /// then refuse.
    pub fn moves(&self, scene: &Scene) -> Vec<Move> {
        let (mines, safe) = match self {
            Self::Deduce(proof) | Self::Prepare(proof) => (&proof.mines[..], &proof.safe[..]),
            Self::WrongFlag(flag, _) => return vec![Move::Mark(*flag, Mark::None)],
            Self::Guess(cell, _) => (&[][..], std::slice::from_ref(cell)),
            Self::Solved => return Vec::new(),
        };
        let flag = |&cell: &Cell| Move::Mark(cell, Mark::Flag);
        let mut moves: Vec<Move> = mines.iter().map(flag).collect();
        for &cell in safe {
            if scene.is_flagged(cell) {
                moves.push(Move::Mark(cell, Mark::None));
            }
            moves.push(Move::Open(cell));
        }
        moves
    }
}
