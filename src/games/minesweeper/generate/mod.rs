//! Boards that can be cleared from the first click by deduction alone.

mod field;
mod repair;

use super::solver::player::Player;
use super::solver::steps::Steps;
use super::solver::{Reason, SolveError};
use super::{Board, Cell, Level, Spec};
use crate::games::random::{Random, seeded};
use field::Field;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A few seconds on a desktop.
const STEPS: Steps = Steps::new(2_000_000_000);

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

/// A board with an opening at `start`, from where `logic` clears it. On the standard levels every
/// such board is equally likely. The same arguments give the same board on every platform.
pub fn no_guess(spec: Spec, start: Cell, logic: Logic, seed: u64) -> Result<Board, GenerateError> {
    if start >= spec.grid().area() {
        return Err(GenerateError::StartOffBoard);
    }
    let mut field = Field::new(spec, start);
    let mut player = Player::new(spec, STEPS);
    let mut random = seeded(seed);
    let hardest = match logic {
        Logic::Simple => Reason::OneClue,
        Logic::Any | Logic::Advanced => Reason::MineCount,
    };
    let may_repair = may_repair(spec);
    let mut error = GenerateError::TooDense;
    loop {
        match attempt(&mut field, &mut player, hardest, may_repair, &mut random) {
            Ok(false) => {}
            Ok(true) if logic == Logic::Advanced && player.needed < Reason::Group => {
                error = GenerateError::TooEasy;
            }
            Ok(true) => return Ok(field.board()),
            Err(_) => return Err(error),
        }
    }
}

/// Boards no larger or denser than the hardest level, and not narrow, qualify often enough to be
/// drawn again and again, which favours none of them.
fn may_repair(spec: Spec) -> bool {
    let (grid, evil) = (spec.grid(), Level::Evil.spec());
    grid.area() > evil.grid().area()
        || spec.mines() * evil.grid().area() > evil.mines() * grid.area()
        || grid.width().min(grid.height()) < Level::Beginner.spec().grid().width()
}

/// Draws a board, and says whether it can be cleared.
fn attempt(
    field: &mut Field,
    player: &mut Player,
    hardest: Reason,
    may_repair: bool,
    random: &mut Random,
) -> Result<bool, SolveError> {
    player.search.steps.spend(2 * field.layout.size())?;
    field.scatter(random);
    if !may_repair {
        player.restart(field.start);
        return player.clears(&field.clues, hardest);
    }
    while !repair::pass(field, player, hardest, random)? {}
    Ok(true)
}
