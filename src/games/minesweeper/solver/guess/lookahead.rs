//! Judges a guess by the chance to survive both it and the move after it.

use super::super::SolveError;
use super::super::knowledge::{Knowledge, State};
use super::super::layout::{CENTRE, Site, bits, window, window_at_neighbour};
use super::super::search::Search;
use super::super::weight::{Weight, Wide};
use super::{Candidate, twins};

/// How much the second safest next move counts, beside the safest.
const SECOND_WEIGHT: f64 = 0.2;

/// How much of a cell's [`twins::hidden_risk`] is added to its score, as a share of that score.
const TWIN_BONUS: f64 = 0.9;

/// How many cells are looked at.
const FRONTIER_CANDIDATES: usize = 64;
const INLAND_CANDIDATES: usize = 12;

/// Chances this close are taken to be equal.
pub const ROUNDING: f64 = 1e-9;

/// Works out what would follow from an assumption.
pub struct Trial<'a> {
    pub base: &'a Knowledge,
    after: Knowledge,
    search: &'a mut Search,
    /// How many layouts fit `base`.
    layouts: Wide,
}

impl<'a> Trial<'a> {
    pub fn new(base: &'a Knowledge, search: &'a mut Search, layouts: Wide) -> Self {
        Self {
            base,
            after: base.clone(),
            search,
            layouts,
        }
    }

    /// What one and two clues make of the assumption.
    pub fn suppose(
        &mut self,
        assume: impl FnOnce(&mut Knowledge),
    ) -> Result<&Knowledge, SolveError> {
        self.search.steps.spend(self.base.layout.size() / 4)?;
        self.after.copy_from(self.base);
        assume(&mut self.after);
        self.after.apply_local_rules()?;
        Ok(&self.after)
    }

    /// The chance that the assumption holds. Unless that is 0, the search then holds its odds.
    pub fn chance_of(&mut self, assume: impl FnOnce(&mut Knowledge)) -> Result<f64, SolveError> {
        let supposed = self.suppose(assume).map(drop);
        match supposed.and_then(|()| self.search.survey(&self.after)) {
            Ok(()) => Ok(self.search.census.layouts.share_of(self.layouts)),
            Err(SolveError::Contradiction) => Ok(0.0),
            Err(error) => Err(error),
        }
    }

    /// How good the position is that [`Self::chance_of`] has just surveyed, from 0 to 1.
    fn outlook(&self) -> f64 {
        let (after, census) = (&self.after, &self.search.census);
        let proved = after.newly_safe.iter().map(|&site| (site, 0.0));
        let frontier = self.search.frontier(after.layout);
        let cells = proved.chain(frontier.map(|(site, chance)| (site, chance.of_mine())));
        let inland = match census.inland_cells {
            0 => 1.0,
            _ => census.inland.of_mine(),
        };
        // The risks of the two safest cells that would tell something.
        let (mut first, mut second) = (inland, inland);
        for (site, risk) in cells {
            if risk < second && !is_mute(after, site) {
                (first, second) = (first.min(risk), first.max(risk));
            }
        }
        // With nothing left to learn, the player has to name the one true layout.
        if first == 1.0 {
            return Wide::of(1.0).share_of(census.layouts);
        }
        1.0 - first - SECOND_WEIGHT * (second.min(first + 0.5) - first)
    }

    /// The chance to survive opening `cell`, times the outlook after it; or any number up to
    /// `to_beat`, if it is no more than that. A cell that can show only one number scores 0.
    fn score(&mut self, cell: Candidate, to_beat: f64) -> Result<f64, SolveError> {
        let spot = self.base.spot(cell.site);
        let known_mines = spot.need.unsigned_abs();
        let safety = 1.0 - cell.risk;
        let (mut score, mut unseen) = (0.0, safety);
        // The likely numbers come early, so that a poor cell is soon given up.
        for more in [1, 2, 0, 3, 4, 5, 6, 7, 8] {
            if unseen < ROUNDING || score + unseen <= to_beat {
                break;
            }
            if u32::from(more) > spot.unknown.count_ones() {
                continue;
            }
            let chance = self.chance_of(|after| after.open(cell.site, known_mines + more))?;
            if chance > safety - ROUNDING {
                return Ok(0.0);
            }
            if chance > 0.0 {
                score += chance * self.outlook();
                unseen -= chance;
            }
        }
        Ok(score)
    }
}

/// Whether it is plain that a cell's number would tell nothing: it has no unknown neighbours, or
/// together with them it makes up the cells of a clue.
fn is_mute(knowledge: &Knowledge, site: Site) -> bool {
    let unknown = knowledge.spot(site).unknown;
    let neighbours = knowledge.layout.neighbours(site);
    let has_same_cells = |direction: usize| {
        let clue = knowledge.spot(neighbours[direction]);
        let cells = window_at_neighbour(direction, clue.unknown);
        clue.state == State::Open && cells & !CENTRE == window(unknown)
    };
    unknown == 0 || bits((!unknown).into()).any(has_same_cells)
}

/// The cell with the best score, among those that there were steps for.
pub fn best(trial: &mut Trial, cells: &[Candidate]) -> Option<Candidate> {
    let mut candidates = Vec::new();
    for cell in shortlist(trial.base, cells) {
        let free = twins::hidden_risk(trial, cell.site).unwrap_or(0.0);
        // If it can only be a mine as part of a 50/50, nothing is gained by waiting.
        if free > cell.risk - ROUNDING {
            return Some(cell);
        }
        candidates.push((cell, 1.0 + TWIN_BONUS * free));
    }
    let ceiling = |&(cell, bonus): &(Candidate, f64)| (1.0 - cell.risk) * bonus;
    candidates.sort_by(|a, b| ceiling(b).total_cmp(&ceiling(a)));
    let (mut best, mut best_score) = (None, 0.0);
    for (cell, bonus) in candidates {
        let Ok(score) = trial.score(cell, best_score / bonus) else {
            break;
        };
        if score * bonus > best_score + ROUNDING {
            (best, best_score) = (Some(cell), score * bonus);
        }
    }
    best
}

/// The safest cells of the frontier, and the inland cells with the fewest inland neighbours.
fn shortlist(knowledge: &Knowledge, cells: &[Candidate]) -> Vec<Candidate> {
    let mut is_inland = vec![false; knowledge.layout.size()];
    for cell in cells {
        is_inland[cell.site] = cell.is_inland;
    }
    let telling = cells
        .iter()
        .filter(|cell| cell.risk < 1.0 && !is_mute(knowledge, cell.site));
    let (mut inland, mut list): (Vec<Candidate>, Vec<_>) = telling.partition(|cell| cell.is_inland);
    inland.sort_by_cached_key(|cell| {
        let around = || knowledge.unknown_around(cell.site);
        (
            around().filter(|&site| is_inland[site]).count(),
            around().count(),
        )
    });
    list.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    list.truncate(FRONTIER_CANDIDATES);
    list.extend(inland.into_iter().take(INLAND_CANDIDATES));
    list
}
