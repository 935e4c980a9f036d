//! The rules that need a search, with the buffers that they reuse.

use super::count::{Census, Counter};
use super::diagram::Diagram;
use super::knowledge::{Knowledge, Rule, State};
use super::layout::{Layout, Site};
use super::steps::Steps;
use super::weight::{MAX_PLAIN_CELLS, Weight, Wide};
use super::{Chance, Reason, SolveError};

pub struct Search {
    pub steps: Steps,
    pub diagram: Diagram,
    pub census: Census,
    plain: Counter<f64>,
    wide: Counter<Wide>,
}

impl Search {
    pub fn new(layout: &Layout, steps: Steps) -> Self {
        Self {
            steps,
            diagram: Diagram::new(layout.size()),
            census: Census {
                lots: Vec::new(),
                inland_cells: 0,
                inland: Chance::Safe,
                layouts: Wide::ZERO,
            },
            plain: Counter::new(),
            wide: Counter::new(),
        }
    }

    /// Fills the diagram with the clusters of `clues`.
    pub fn chart(
        &mut self,
        knowledge: &Knowledge,
        clues: impl IntoIterator<Item = Site>,
    ) -> Result<(), SolveError> {
        self.diagram.build(knowledge, clues, &mut self.steps)
    }

    /// Fills the census from the diagram and the mine count.
    pub fn count(&mut self, knowledge: &Knowledge) -> Result<(), SolveError> {
        let (cells, mines) = (knowledge.unknown, knowledge.mines_left);
        let (diagram, census, steps) = (&self.diagram, &mut self.census, &mut self.steps);
        if cells <= MAX_PLAIN_CELLS {
            self.plain.count(diagram, cells, mines, census, steps)
        } else {
            self.wide.count(diagram, cells, mines, census, steps)
        }
    }

    /// Fills the diagram and the census from all clues.
    pub fn survey(&mut self, knowledge: &Knowledge) -> Result<(), SolveError> {
        self.steps.spend(knowledge.layout.size())?;
        self.chart(knowledge, knowledge.live_clues())?;
        self.count(knowledge)
    }

    /// The cells of the diagram, with their chances in the census.
    pub fn frontier(&self, layout: Layout) -> impl Iterator<Item = (Site, Chance)> {
        let lots = self.diagram.layers.iter().zip(&self.census.lots);
        lots.flat_map(move |(layer, &chance)| {
            let sites = layout.members(layer.lot.anchor, layer.lot.cells);
            sites.map(move |site| (site, chance))
        })
    }

    /// The unknown cells that are not in the diagram.
    pub fn inland(&self, knowledge: &Knowledge) -> impl Iterator<Item = Site> {
        let sites = knowledge.layout.sites();
        sites.filter(|&site| {
            knowledge.state(site) == State::Unknown && !self.diagram.cluster.has_met(site)
        })
    }

    /// The cells that the diagram alone proves to be mines (`true`) or safe.
    pub fn proved_by_clues(&self, layout: Layout) -> impl Iterator<Item = (Site, bool)> {
        self.diagram.certain_lots().flat_map(move |(lot, is_mine)| {
            let sites = layout.members(lot.anchor, lot.cells);
            sites.map(move |site| (site, is_mine))
        })
    }

    /// The cells that the census proves to be mines (`true`) or safe.
    pub fn proved_by_count(&self, knowledge: &Knowledge) -> Vec<(Site, bool)> {
        let frontier = self.frontier(knowledge.layout);
        let certain = |(site, chance): (Site, Chance)| Some((site, chance.certainty()?));
        let mut proved: Vec<_> = frontier.filter_map(certain).collect();
        if let Some(is_mine) = self.census.inland.certainty() {
            proved.extend(self.inland(knowledge).map(|site| (site, is_mine)));
        }
        proved
    }

    /// Proves some cells by the easiest rule that can, up to `hardest`, and names the rule.
    /// It looks only at clues that changed since the last call.
    pub fn advance(
        &mut self,
        knowledge: &mut Knowledge,
        hardest: Reason,
    ) -> Result<Option<Reason>, SolveError> {
        Ok(if knowledge.apply_singles()? {
            Some(Reason::OneClue)
        } else if hardest >= Reason::TwoClues && knowledge.apply_pair() {
            Some(Reason::TwoClues)
        } else if hardest >= Reason::Group && self.apply_group(knowledge)? {
            Some(Reason::Group)
        } else if hardest >= Reason::MineCount && self.apply_count(knowledge)? {
            Some(Reason::MineCount)
        } else {
            None
        })
    }

    /// Proves all that the rules up to `hardest` can, and names the hardest that was needed.
    pub fn exhaust(
        &mut self,
        knowledge: &mut Knowledge,
        hardest: Reason,
    ) -> Result<Option<Reason>, SolveError> {
        let mut needed = None;
        while let Some(reason) = self.advance(knowledge, hardest)? {
            needed = needed.max(Some(reason));
        }
        Ok(needed)
    }

    fn apply_group(&mut self, knowledge: &mut Knowledge) -> Result<bool, SolveError> {
        let before = knowledge.unknown;
        while let Some(seed) = knowledge.next_for(Rule::Group) {
            if !knowledge.is_live(seed) {
                continue;
            }
            // A cluster without an answer stays in the queue.
            self.chart(knowledge, [seed])
                .inspect_err(|_| knowledge.enqueue(Rule::Group, seed))?;
            for clue in &self.diagram.cluster.clues {
                knowledge.dismiss(Rule::Group, clue.site);
            }
            for (site, is_mine) in self.proved_by_clues(knowledge.layout) {
                knowledge.prove(site, is_mine);
            }
            if knowledge.unknown < before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn apply_count(&mut self, knowledge: &mut Knowledge) -> Result<bool, SolveError> {
        if !count_may_matter(knowledge) {
            return Ok(false);
        }
        self.survey(knowledge)?;
        let proved = self.proved_by_count(knowledge);
        for &(site, is_mine) in &proved {
            knowledge.prove(site, is_mine);
        }
        Ok(!proved.is_empty())
    }
}

/// A quick test that spares most surveys. The mine count proves nothing new if the cells off the
/// frontier get both a mine and a safe cell, however the frontier is laid.
fn count_may_matter(knowledge: &Knowledge) -> bool {
    let (mut most_mines, mut most_safe) = (0, 0);
    for spot in knowledge.live_clues().map(|site| knowledge.spot(site)) {
        most_mines += isize::from(spot.need);
        most_safe += spot.unknown.count_ones() as isize - isize::from(spot.need);
    }
    let safe_left = knowledge.unknown as isize - knowledge.mines_left;
    knowledge.mines_left <= most_mines || safe_left <= most_safe
}
