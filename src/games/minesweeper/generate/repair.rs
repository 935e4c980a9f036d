//! Makes a dense or large board solvable by changing single cells where the solver is stuck.
//!
//! Mines are added and removed in turn, each at the spot that needs it. None is carried across the
//! board, so the density stays even and there are no seams.

use super::super::solver::knowledge::State;
use super::super::solver::player::Player;
use super::super::solver::{Reason, SolveError};
use super::field::{Field, below};
use crate::games::random::Random;
use rand::RngExt;

/// The mine count is only tried on this few unknown cells, as it looks at the whole board.
const COUNTED_CELLS: usize = 64;

/// Plays the field once, and changes it wherever the player is stuck. A change can spoil an
/// earlier deduction, so only a pass without any, which returns `true`, proves the board.
pub fn pass(
    field: &mut Field,
    player: &mut Player,
    hardest: Reason,
    random: &mut Random,
) -> Result<bool, SolveError> {
    player.restart(field.start);
    let mut is_untouched = true;
    // The oldest clue that still has unknown cells, and which way its mines are being changed.
    let (mut oldest, mut removing) = (0, None);
    while !(player.clears(&field.clues, hardest.min(Reason::Group))?
        || player.knowledge.unknown <= COUNTED_CELLS && player.clears(&field.clues, hardest)?)
    {
        is_untouched = false;
        player.search.steps.spend(64)?;
        let knowledge = &mut player.knowledge;
        let is_done = |&clue: &usize| !knowledge.is_live(clue);
        while player.opened.get(oldest).is_some_and(is_done) {
            (oldest, removing) = (oldest + 1, None);
        }
        let Some(&clue) = player.opened.get(oldest) else {
            breach_wall(field, player, random)?;
            continue;
        };
        // Keeping to one way for each clue ends with all its cells safe or all of them mines.
        let removing = *removing.get_or_insert_with(|| match field.surplus {
            0 => random.random(),
            surplus => surplus > 0,
        });
        let cells = knowledge.unknown_around(clue);
        let cells: Vec<_> = cells.filter(|&c| field.is_mine(c) == removing).collect();
        let site = cells[below(cells.len(), random)];
        knowledge.change_mines(site, field.flip(site));
    }
    field.restore_count(random);
    Ok(is_untouched)
}

/// Removes a mine from a wall that hides cells from every clue.
fn breach_wall(
    field: &mut Field,
    player: &mut Player,
    random: &mut Random,
) -> Result<(), SolveError> {
    let knowledge = &mut player.knowledge;
    let sites = field.layout.size();
    let first = below(sites, random);
    for site in (first..sites).chain(0..first) {
        player.search.steps.spend(1)?;
        let spot = knowledge.spot(site);
        if spot.state == State::Mine && spot.unknown != 0 {
            field.flip(site);
            knowledge.remove_proved_mine(site);
            break;
        }
    }
    Ok(())
}
