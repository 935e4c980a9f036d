//! The names that players have for deductions.

use super::{Clue, Proof};
use crate::games::minesweeper::solver::Reason;
use crate::games::minesweeper::{Cell, Grid};
use serde::{Deserialize, Serialize};

/// Easiest first. The figures are the mines that the numbers still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pattern {
    OneNumber,
    OneOne,
    OneTwo,
    /// In a line along a wall of covered cells.
    OneTwoOne,
    /// In a line along a wall of covered cells.
    OneTwoTwoOne,
    /// Any other pair.
    TwoNumbers,
    SeveralNumbers,
    MineCount,
}

/// The proof's pattern, and whether it has that name only once known mines are subtracted.
/// `read` gives an open cell as a clue, with its unknown neighbours.
pub(super) fn name(
    proof: &Proof,
    grid: Grid,
    read: impl Fn(Cell) -> Option<(Clue, Vec<Cell>)>,
) -> (Pattern, bool) {
    let (pattern, clues) = match (proof.reason, &proof.clues[..], &proof.rivals[..]) {
        (Reason::OneClue, ..) => return (Pattern::OneNumber, false),
        (Reason::Group, ..) => return (Pattern::SeveralNumbers, false),
        (Reason::MineCount, ..) => return (Pattern::MineCount, false),
        (_, &[clue], &[rival]) if (clue.needs, rival.needs) == (1, 1) => {
            (Pattern::OneOne, vec![clue, rival])
        }
        (_, &[two], &[one]) if (two.needs, one.needs) == (2, 1) => {
            along_wall(one, two, grid, read).unwrap_or((Pattern::OneTwo, vec![one, two]))
        }
        _ => return (Pattern::TwoNumbers, false),
    };
    (pattern, clues.iter().any(|clue| clue.needs < clue.number))
}

/// The longer pattern that begins with this 1 and 2, and its numbers.
fn along_wall(
    one: Clue,
    two: Clue,
    grid: Grid,
    read: impl Fn(Cell) -> Option<(Clue, Vec<Cell>)>,
) -> Option<(Pattern, Vec<Clue>)> {
    let offset = |from: Cell, to: Cell| {
        let (from, to) = (grid.column_and_row(from), grid.column_and_row(to));
        (
            to.0 as isize - from.0 as isize,
            to.1 as isize - from.1 as isize,
        )
    };
    let (right, down) = offset(one.cell, two.cell);
    if right.abs() + down.abs() != 1 {
        return None;
    }
    let beyond = |clue: Clue| {
        let mut around = grid.neighbours(clue.cell);
        read(around.find(|&next| offset(clue.cell, next) == (right, down))?)
    };
    // The side of the line on which a 2 has all its unknown cells, if they are three.
    let wall = |clue: Clue| {
        let (_, cells) = read(clue.cell)?;
        let sides = cells.iter().map(|&cell| offset(clue.cell, cell));
        let sides: Vec<isize> = sides.map(|(x, y)| x * down + y * right).collect();
        [1, -1].into_iter().find(|&side| sides == [side; 3])
    };
    let (side, (third, _)) = (wall(two)?, beyond(two)?);
    if third.needs == 1 {
        return Some((Pattern::OneTwoOne, vec![one, two, third]));
    }
    let (fourth, _) = beyond(third)?;
    ((third.needs, fourth.needs) == (2, 1) && wall(third) == Some(side))
        .then(|| (Pattern::OneTwoTwoOne, vec![one, two, third, fourth]))
}
