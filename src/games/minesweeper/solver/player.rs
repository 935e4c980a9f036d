//! The solver playing a board. It learns only the clues of the cells that it opens.

use super::super::Spec;
use super::knowledge::Knowledge;
use super::layout::Site;
use super::search::Search;
use super::steps::Steps;
use super::{Reason, SolveError, guess};

pub struct Player {
    covered: Knowledge,
    pub knowledge: Knowledge,
    pub search: Search,
    /// The cells opened since the start, in order.
    pub opened: Vec<Site>,
    /// The hardest kind of deduction since the start.
    pub needed: Reason,
}

impl Player {
    pub fn new(spec: Spec, steps: Steps) -> Self {
        let covered = Knowledge::covered(spec.grid(), spec.mines());
        Self {
            search: Search::new(&covered.layout, steps),
            knowledge: covered.clone(),
            covered,
            opened: Vec::with_capacity(spec.grid().area()),
            needed: Reason::OneClue,
        }
    }

    /// Covers all cells, and takes `start` to be safe.
    pub fn restart(&mut self, start: Site) {
        self.knowledge.copy_from(&self.covered);
        self.knowledge.prove(start, false);
        self.opened.clear();
        self.needed = Reason::OneClue;
    }

    /// Plays on with deductions up to `hardest`, and says whether that clears the board that has
    /// these `clues` on its sites. Fails once the steps are spent.
    pub fn clears(&mut self, clues: &[u8], hardest: Reason) -> Result<bool, SolveError> {
        let knowledge = &mut self.knowledge;
        loop {
            self.search.steps.spend(16 * knowledge.newly_safe.len())?;
            while let Some(site) = knowledge.newly_safe.pop() {
                knowledge.open(site, clues[site]);
                self.opened.push(site);
            }
            if knowledge.unknown as isize == knowledge.mines_left {
                return Ok(true);
            }
            match self.search.advance(knowledge, hardest) {
                Ok(Some(reason)) => self.needed = self.needed.max(reason),
                // A knot too complex to search is as good as stuck.
                Ok(None) | Err(SolveError::TooComplex) => return Ok(false),
                Err(error) => return Err(error),
            }
        }
    }

    /// The cell to try once [`Self::clears`] is stuck.
    pub fn guess(&mut self) -> Result<Option<Site>, SolveError> {
        let best = guess::best(&self.knowledge, &mut self.search)?;
        Ok(best.map(|best| best.site))
    }
}
