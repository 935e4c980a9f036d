//! Makes a dense or large board solvable by changing single cells where the solver is stuck.
//!
//! Mines are added and removed in turn, each at the spot that needs it. None is carried across the
//! board, so the density stays even and there are no seams.

use super::super::solver::knowledge::State;
use super::super::solver::layout::Site;
use super::super::solver::player::Player;
use super::super::solver::{Reason, SolveError};
use super::field::{Field, below};
use crate::games::random::Random;
use rand::RngExt;

/// The mine count is only tried on this few unknown cells, as it looks at the whole board.
const COUNTED_CELLS: usize = 64;

/// After this many changes around one clue, they all go the same way. That ends with its cells
/// all safe or all mines.
const BALANCED_CHANGES: usize = 6;

/// Changes can undo each other for ever. A fresh board is then the quicker way.
const MAX_PASSES: usize = 300;

/// Filling in what walls of mines enclose always works, but drives mines to the edges. So it is
/// kept for boards so dense that this many passes do not suffice, or so large that they take too long.
const PASSES_WITHOUT_FILLING: usize = 40;
const STEPS_WITHOUT_FILLING: u64 = 100_000_000;

/// Changes the field until the player clears it, and says whether that has worked.
pub fn repair(
    field: &mut Field,
    player: &mut Player,
    hardest: Reason,
    random: &mut Random,
) -> Result<bool, SolveError> {
    for number in 0..MAX_PASSES {
        let may_fill = number >= PASSES_WITHOUT_FILLING;
        if pass(field, player, hardest, may_fill, random)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Plays the field once, and changes it wherever the player is stuck. A change can spoil an
/// earlier deduction, so only a pass without any, which returns `true`, proves the board.
// A browser's optimised code takes over only at a function's next call, so this must stay a call.
#[inline(never)]
fn pass(
    field: &mut Field,
    player: &mut Player,
    hardest: Reason,
    may_fill: bool,
    random: &mut Random,
) -> Result<bool, SolveError> {
    player.restart(field.start);
    let mut is_untouched = true;
    // The oldest clue that still has unknown cells, and the changes made around it.
    let (mut oldest, mut changes, mut removing) = (0, 0, false);
    while !(player.clears(&field.clues, hardest.min(Reason::Group))?
        || player.knowledge.unknown <= COUNTED_CELLS && player.clears(&field.clues, hardest)?)
    {
        is_untouched = false;
        player.search.steps.spend(64)?;
        let knowledge = &mut player.knowledge;
        let is_done = |&clue: &Site| !knowledge.is_live(clue);
        while player.opened.get(oldest).is_some_and(is_done) {
            (oldest, changes) = (oldest + 1, 0);
        }
        if changes < BALANCED_CHANGES {
            removing = field.surplus > 0 || field.surplus == 0 && random.random();
        }
        let Some(&clue) = player.opened.get(oldest) else {
            let may_fill = may_fill || player.search.steps.spent() > STEPS_WITHOUT_FILLING;
            mend_enclosure(field, player, removing || !may_fill, random)?;
            continue;
        };
        changes += 1;
        let site = cell_to_flip(field, knowledge.unknown_around(clue), removing, random);
        knowledge.change_mines(site, field.flip(site));
    }
    field.restore_count(random);
    Ok(is_untouched)
}

/// Takes from clumps and adds in gaps, against the clumping that any repair favours.
fn cell_to_flip(
    field: &Field,
    cells: impl Iterator<Item = Site>,
    removing: bool,
    random: &mut Random,
) -> Site {
    let rank = |site: Site| {
        let touching = field.clues[site];
        (
            if removing { touching } else { 8 - touching },
            random.random::<u32>(),
            site,
        )
    };
    let cells = cells.filter(|&site| field.is_mine(site) == removing);
    let best = cells.map(rank).max();
    best.expect("a clue that proves nothing has both mines and safe cells")
        .2
}

/// Where walls of mines hide safe cells from every clue, breaches a wall or fills a cell.
fn mend_enclosure(
    field: &mut Field,
    player: &mut Player,
    removing: bool,
    random: &mut Random,
) -> Result<(), SolveError> {
    let knowledge = &mut player.knowledge;
    let sites = field.layout.size();
    let first = below(sites, random);
    let mut all = (first..sites).chain(0..first);
    let found = match removing {
        true => all.position(|site| {
            let spot = knowledge.spot(site);
            spot.state == State::Mine && spot.unknown != 0
        }),
        false => all
            .position(|site| !field.is_mine(site) && knowledge.spot(site).state == State::Unknown),
    };
    let looked_at = found.map_or(sites, |passed| passed + 1);
    player.search.steps.spend(looked_at)?;
    if let Some(site) = found.map(|passed| (first + passed) % sites) {
        let change = field.flip(site);
        match removing {
            true => knowledge.remove_proved_mine(site),
            false => knowledge.change_mines(site, change),
        }
    }
    Ok(())
}
