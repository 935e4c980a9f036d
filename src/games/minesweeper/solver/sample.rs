//! Makes up mines that fit what is known.

use super::knowledge::{Knowledge, State};
use super::layout::Site;
use super::search::Search;
use super::{Reason, SolveError};
use crate::games::random::Random;
use rand::RngExt;
use rand::seq::SliceRandom;

/// Settles every unknown cell. Each layout can come up, though not equally often.
pub fn complete(
    knowledge: &mut Knowledge,
    search: &mut Search,
    random: &mut Random,
) -> Result<(), SolveError> {
    let around = knowledge
        .live_clues()
        .flat_map(|clue| knowledge.unknown_around(clue));
    let frontier: Vec<Site> = around.collect();
    // Once all that is certain is proved, any unknown cell can be either.
    search.exhaust(knowledge, Reason::MineCount)?;
    for site in frontier {
        if knowledge.state(site) == State::Unknown {
            let drawn = random.random_range(0..knowledge.unknown as u32);
            knowledge.prove(site, (drawn as isize) < knowledge.mines_left);
            search.exhaust(knowledge, Reason::MineCount)?;
        }
    }
    let sites = knowledge.layout.sites();
    let mut inland: Vec<Site> = sites
        .filter(|&site| knowledge.state(site) == State::Unknown)
        .collect();
    inland.shuffle(random);
    for site in inland {
        knowledge.prove(site, knowledge.mines_left > 0);
    }
    Ok(())
}
