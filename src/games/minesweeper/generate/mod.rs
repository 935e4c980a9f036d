//! Boards that can be cleared from the first click by deduction alone.

mod field;
mod graded;
mod repair;

pub use graded::{Grade, graded, hard_steps};

use super::solver::player::Player;
use super::solver::steps::Steps;
use super::solver::{Reason, SolveError};
use super::{Board, Cell, Level, Spec};
use crate::games::random::{Random, seeded};
use field::Field;
use repair::repair;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A few seconds on a desktop.
const STEPS: Steps = Steps::new(2_000_000_000);

/// The budget that remains once a board has come out too easy. If a harder board is not found
/// within it, there usually is none.
const STEPS_FOR_HARDER: u64 = 500_000_000;

/// See [`Maker::repaired`].
const REPAIRED_BOARDS: usize = 3;
const KEPT_PERCENT: usize = 95;

/// What it costs to lay a mine.
const STEPS_PER_MINE: usize = 16;

/// How much logic a board asks for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Logic {
    /// Single clues suffice.
    Simple,
    #[default]
    Any,
    /// At least one step needs a group of clues or the mine count.
    Advanced,
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GenerateError {
    StartOffBoard,
    /// The step bound ran out before a board could be cleared. Fewer mines would help.
    TooDense,
    /// The step bound ran out, and all boards were too easy for [`Logic::Advanced`].
    TooEasy,
}

/// A board with an opening at `start`, from where `logic` clears it. On the standard levels, but
/// for a simple Evil, every such board is equally likely.
/// The same arguments give the same board on every platform.
pub fn no_guess(spec: Spec, start: Cell, logic: Logic, seed: u64) -> Result<Board, GenerateError> {
    within(STEPS, spec, start, logic, seed)
}

fn within(
    steps: Steps,
    spec: Spec,
    start: Cell,
    logic: Logic,
    seed: u64,
) -> Result<Board, GenerateError> {
    if start >= spec.grid().area() {
        return Err(GenerateError::StartOffBoard);
    }
    let mut maker = Maker {
        field: Field::new(spec, start),
        player: Player::new(spec, steps),
        random: seeded(seed),
        logic,
        error: GenerateError::TooDense,
    };
    let board = if is_gentle(spec, logic) {
        maker.drawn()
    } else {
        maker.repaired()
    };
    board.map_err(|_| maker.error)
}

/// Boards no larger or denser than the hardest level, and not narrow, qualify often enough to be
/// drawn until one does. Single clues hardly ever clear one with more mines than Expert.
fn is_gentle(spec: Spec, logic: Logic) -> bool {
    let (grid, evil) = (spec.grid(), Level::Evil.spec());
    (logic != Logic::Simple || spec.mines() <= Level::Expert.spec().mines())
        && grid.area() <= evil.grid().area()
        && spec.mines() * evil.grid().area() <= evil.mines() * grid.area()
        && grid.width().min(grid.height()) >= Level::Beginner.spec().grid().width()
}

struct Repaired {
    board: Board,
    three_bv: usize,
    three_bv_as_drawn: usize,
}

struct Maker {
    field: Field,
    player: Player,
    random: Random,
    logic: Logic,
    /// What to say if the steps run out.
    error: GenerateError,
}

impl Maker {
    /// The first random board that qualifies, which favours none of them.
    fn drawn(&mut self) -> Result<Board, SolveError> {
        loop {
            self.scatter()?;
            self.player.restart(self.field.start);
            if self.player.clears(&self.field.clues, self.hardest())? && self.is_hard_enough() {
                return Ok(self.field.board());
            }
        }
    }

    /// Repair makes a dense board easier. Where it costs much of the 3BV, the hardest of a few
    /// boards is taken.
    fn repaired(&mut self) -> Result<Board, SolveError> {
        let mut best = self.one_repaired()?;
        for _ in 1..REPAIRED_BOARDS {
            if 100 * best.three_bv >= KEPT_PERCENT * best.three_bv_as_drawn {
                break;
            }
            match self.one_repaired() {
                Ok(next) if next.three_bv > best.three_bv => best = next,
                _ => {}
            }
        }
        Ok(best.board)
    }

    fn one_repaired(&mut self) -> Result<Repaired, SolveError> {
        let hardest = self.hardest();
        loop {
            self.scatter()?;
            let drawn = self.field.clone();
            let (field, player) = (&mut self.field, &mut self.player);
            if repair(field, player, hardest, &mut self.random)? && self.is_hard_enough() {
                let board = self.field.board();
                return Ok(Repaired {
                    three_bv: board.three_bv(),
                    three_bv_as_drawn: drawn.board().three_bv(),
                    board,
                });
            }
        }
    }

    fn scatter(&mut self) -> Result<(), SolveError> {
        self.field.scatter(&mut self.random);
        self.player
            .search
            .steps
            .spend(self.field.layout.size() + self.field.mines_wanted * STEPS_PER_MINE)
    }

    fn hardest(&self) -> Reason {
        match self.logic {
            Logic::Simple => Reason::OneClue,
            Logic::Any | Logic::Advanced => Reason::MineCount,
        }
    }

    /// Judges the board that has just been cleared.
    fn is_hard_enough(&mut self) -> bool {
        self.error = GenerateError::TooEasy;
        let is_hard_enough = self.logic != Logic::Advanced || self.player.needed >= Reason::Group;
        if !is_hard_enough {
            self.player.search.steps.limit(STEPS_FOR_HARDER);
        }
        is_hard_enough
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_out_of_steps_names_the_cause() {
        let error = |size: &str, logic| {
            within(Steps::new(20_000), size.parse().unwrap(), 0, logic, 1).err()
        };
        assert_eq!(
            error("30x16n300", Logic::Any),
            Some(GenerateError::TooDense)
        );
        assert_eq!(
            error("30x16n99", Logic::Simple),
            Some(GenerateError::TooDense)
        );
        assert_eq!(
            error("9x9n1", Logic::Advanced),
            Some(GenerateError::TooEasy)
        );
        assert_eq!(
            error("4x4n1", Logic::Advanced),
            Some(GenerateError::TooEasy)
        );
    }
}
