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

mod proof;
mod risk;
mod scene;
mod tutor;

pub use proof::{Argument, Clue, Proof};
pub use risk::{Risk, risks};
pub use scene::Scene;
pub(super) use scene::take_as_mines;
pub(super) use tutor::Tutor;

use super::solver::SolveError;
use super::{Cell, Mark, Move};
use serde::{Deserialize, Serialize};

/// Where no cell is safe, up to this many certain mines are still shown before the guess. More
/// than that means a player who does without flags, and would wait long for the answer.
const MINES_BEFORE_A_GUESS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// A deduction that rests on flagged mines alone.
    Deduce(Proof),
    /// Mines without a flag, on which the way to the next safe cell rests.
    Prepare(Proof),
    /// A flag on a safe cell. Its proof may rest on cells without a flag.
    WrongFlag(Cell, Proof),
    /// No cell is sure to be safe, and this one gives the best chance to win.
    Guess(Cell, Risk),
    /// Only mines are still covered.
    Solved,
}

/// The easiest step towards a safe cell, near the last move.
pub fn next(scene: &Scene) -> Result<Hint, SolveError> {
    let mut tutor = Tutor::new(scene)?;
    let wrong = scene.flags.iter().copied();
    let wrong = wrong.filter(|&flag| tutor.certainty(flag) == Some(false));
    if let Some(flag) = wrong.min_by_key(|&flag| scene.distance(flag))
        && let Some(proof) = tutor.steps_to(flag)?.pop()
    {
        return Ok(Hint::WrongFlag(flag, proof));
    }
    if let Some((proof, is_goal)) = tutor.first_step_to_safety()? {
        return Ok(if is_goal {
            Hint::Deduce(proof)
        } else {
            Hint::Prepare(proof)
        });
    }
    if tutor.unflagged_mines() <= MINES_BEFORE_A_GUESS
        && let Some(proof) = tutor.easiest()?
    {
        return Ok(Hint::Deduce(proof));
    }
    Ok(tutor
        .best_guess()?
        .map_or(Hint::Solved, |(cell, risk)| Hint::Guess(cell, risk)))
}

impl Hint {
    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Deduce(proof) | Self::Prepare(proof) | Self::WrongFlag(_, proof) => Some(proof),
            Self::Guess(..) | Self::Solved => None,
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
