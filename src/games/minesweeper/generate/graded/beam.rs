//! Makes a puzzle in the order in which it is played, and lays its mines last.
//!
//! Each cell that is proved safe is opened with every number that it could show. Of the games that
//! have used up equally many cells, only the most promising go on.

use super::draft::Draft;
use super::{Grade, is_cleared};
use crate::games::minesweeper::generate::field::below;
use crate::games::minesweeper::solver::search::Search;
use crate::games::minesweeper::solver::steps::Steps;
use crate::games::minesweeper::{Board, Cell};
use crate::games::random::Random;
use std::cmp::Reverse;

/// How many drafts go on for each number of unknown cells.
const WIDTH: usize = 4;
/// How many numbers are tried on the waiting cells of each.
const OPENINGS: usize = 150;
/// The next try builds on one of this many latest ones. So the search soon gets through all waiting
/// cells, and still varies their numbers.
const LATEST: usize = 8;
/// A draft is given up if reaching the goal would take more than one hard step in so many cells.
const CELLS_PER_STEP: usize = 6;
/// A draft is given up if it is this many hard steps behind the best one.
const LAG: usize = 3;
/// Up to this much is added at random to a draft's promise. Without it, different seeds often end
/// in the same puzzle, and with much more the search gets slow.
const LUCK: usize = 250;

/// `None` if all games end too soon, or at a guess.
pub fn search(grade: Grade, start: Cell, random: &mut Random) -> Option<Board> {
    let (goal, spec) = (grade.hard_steps(), grade.spec());
    let first = Draft::new(spec, start);
    let mut beam = Beam {
        search: Search::new(&first.knowledge.layout, Steps::PER_ANSWER),
        ranks: vec![Vec::new(); first.knowledge.unknown + 1],
        random,
    };
    beam.ranks[first.knowledge.unknown].push(first);
    let mut most_steps = 0;
    while let Some(mut drafts) = beam.ranks.pop() {
        let needed = goal.saturating_sub(1 + beam.ranks.len() / CELLS_PER_STEP);
        drafts.retain(|draft| draft.hard_steps >= needed && draft.hard_steps + LAG > most_steps);
        let mut luck = || below(LUCK, beam.random) as isize;
        drafts.sort_by_cached_key(|draft| Reverse(draft.promise(spec) + luck()));
        let mut drafts = drafts.into_iter();
        for _ in 0..WIDTH {
            let Some(draft) = drafts.find_map(|draft| draft.checked(&mut beam.search)) else {
                break;
            };
            most_steps = goal.min(most_steps.max(draft.hard_steps));
            if let Some(done) = beam.extend(draft).filter(|done| done.hard_steps >= goal) {
                return done.board();
            }
        }
    }
    None
}

struct Beam<'a> {
    /// The drafts by their number of unknown cells, which falls with each cell that is proved.
    ranks: Vec<Vec<Draft>>,
    search: Search,
    random: &'a mut Random,
}

impl Beam<'_> {
    /// Opens the waiting cells until a further cell is proved safe, in many ways. Returns a draft
    /// that clears the board, if there is one.
    fn extend(&mut self, draft: Draft) -> Option<Draft> {
        let mut pending = vec![draft];
        let mut tries = 0;
        while tries < OPENINGS && !pending.is_empty() {
            let latest = pending.len() - 1 - below(pending.len().min(LATEST), self.random);
            let mut draft = pending.swap_remove(latest);
            let Some(site) = draft.knowledge.newly_safe.pop() else {
                match draft.checked(&mut self.search) {
                    Some(done) => return Some(done),
                    None => continue,
                }
            };
            for next in draft.openings(site) {
                tries += 1;
                let waiting = next.knowledge.newly_safe.len();
                if is_cleared(&next.knowledge)
                    || (waiting > 0 && waiting == draft.knowledge.newly_safe.len())
                {
                    pending.push(next);
                } else if let Some(next) = next.unstuck(&mut self.search) {
                    self.ranks[next.knowledge.unknown].push(next);
                }
            }
        }
        None
    }
}
