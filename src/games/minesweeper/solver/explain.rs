//! Turns certain cells into deductions that a person can follow.

use super::knowledge::{Knowledge, State};
use super::layout::{Site, bits};
use super::search::Search;
use super::steps::Steps;
use super::{Deduction, Reason, SolveError};

/// A cell, and whether it is a mine.
type Proved = (Site, bool);

pub fn by_one_clue(knowledge: &Knowledge) -> Result<Vec<Deduction>, SolveError> {
    let mut found = Vec::new();
    for clue in knowledge.live_clues() {
        if let Some(is_mine) = knowledge.single(clue)? {
            let proved = knowledge.unknown_around(clue).map(|site| (site, is_mine));
            found.push(deduction(knowledge, Reason::OneClue, &[clue], proved));
        }
    }
    Ok(found)
}

pub fn by_two_clues(knowledge: &Knowledge) -> Vec<Deduction> {
    let needs_help = |clue| knowledge.single(clue) == Ok(None);
    let clues = knowledge.live_clues().filter(|&clue| needs_help(clue));
    let findings = clues.flat_map(|clue| knowledge.pairs(clue));
    findings
        .filter(|finding| finding.centre < finding.partner && needs_help(finding.partner))
        .map(|finding| {
            let proved = bits(finding.safe | finding.mines).map(|bit| {
                let site = knowledge.layout.in_window(finding.centre, bit);
                (site, finding.mines >> bit & 1 == 1)
            });
            let clues = [finding.centre, finding.partner];
            deduction(knowledge, Reason::TwoClues, &clues, proved)
        })
        .collect()
}

/// Explains the cells that a group of clues or the mine count proves, starting from `near`, until
/// all are explained or there are `limit` deductions.
pub fn by_search(
    knowledge: &Knowledge,
    reason: Reason,
    near: Site,
    limit: usize,
) -> Result<Vec<Deduction>, SolveError> {
    let mut trial = Trial::new(knowledge, reason);
    let (mut targets, too_complex) = trial.certain_cells(knowledge)?;
    targets.sort_by_key(|&(site, _)| knowledge.layout.distance(site, near));
    let mut explained = vec![false; knowledge.layout.size()];
    let mut found = Vec::new();
    for target in targets {
        if explained[target.0] {
            continue;
        }
        let clues = match trial.fewest_clues(knowledge, target) {
            Err(SolveError::TooComplex) if !found.is_empty() => break,
            clues => clues?,
        };
        let proved = trial.proved_by(&clues)?;
        proved.iter().for_each(|&(site, _)| explained[site] = true);
        // The easier rules report what two clues prove.
        if reason == Reason::MineCount || clues.len() > 2 {
            found.push(deduction(knowledge, reason, &clues, proved));
        }
        if found.len() == limit {
            break;
        }
    }
    if too_complex && found.is_empty() {
        return Err(SolveError::TooComplex);
    }
    Ok(found)
}

/// Finds out what some of the clues prove without the others.
struct Trial {
    /// With every clue hidden.
    blank: Knowledge,
    live: Vec<Site>,
    search: Search,
    uses_count: bool,
}

impl Trial {
    fn new(knowledge: &Knowledge, reason: Reason) -> Self {
        let mut blank = knowledge.clone();
        let live: Vec<Site> = knowledge.live_clues().collect();
        live.iter().for_each(|&clue| blank.set_shown(clue, false));
        Self {
            blank,
            live,
            search: Search::new(&knowledge.layout, Steps::PER_ANSWER),
            uses_count: reason == Reason::MineCount,
        }
    }

    /// The cells to explain, and whether a cluster was too complex to look at.
    fn certain_cells(&mut self, knowledge: &Knowledge) -> Result<(Vec<Proved>, bool), SolveError> {
        let layout = knowledge.layout;
        let mut seen = vec![false; layout.size()];
        if self.uses_count {
            self.search.survey(knowledge)?;
            let by_clues = self.search.proved_by_clues(layout);
            by_clues.for_each(|(site, _)| seen[site] = true);
            let mut cells = self.search.proved_by_count(knowledge);
            cells.retain(|&(site, _)| !seen[site]);
            return Ok((cells, false));
        }
        let (mut cells, mut too_complex) = (Vec::new(), false);
        for &seed in &self.live {
            if seen[seed] {
                continue;
            }
            match self.search.chart(knowledge, [seed]) {
                Ok(()) => cells.extend(self.search.proved_by_clues(layout)),
                Err(SolveError::TooComplex) => too_complex = true,
                Err(error) => return Err(error),
            }
            let clues = &self.search.diagram.cluster.clues;
            clues.iter().for_each(|clue| seen[clue.site] = true);
        }
        Ok((cells, too_complex))
    }

    fn proved_by(&mut self, clues: &[Site]) -> Result<Vec<Proved>, SolveError> {
        let (blank, search) = (&mut self.blank, &mut self.search);
        clues.iter().for_each(|&clue| blank.set_shown(clue, true));
        let charted = search.chart(blank, clues.iter().copied());
        clues.iter().for_each(|&clue| blank.set_shown(clue, false));
        charted?;
        if !self.uses_count {
            return Ok(search.proved_by_clues(blank.layout).collect());
        }
        search.steps.spend(blank.layout.size())?;
        search.count(blank)?;
        Ok(search.proved_by_count(blank))
    }

    /// Clues that prove `target`, none of which can be dropped.
    fn fewest_clues(
        &mut self,
        knowledge: &Knowledge,
        target: Proved,
    ) -> Result<Vec<Site>, SolveError> {
        let layout = knowledge.layout;
        let mut clues = if self.uses_count {
            let mut clues = self.live.clone();
            clues.sort_by_key(|&clue| layout.distance(clue, target.0));
            clues
        } else {
            let mut touching = layout.neighbours(target.0).into_iter();
            let seed = touching.find(|&site| knowledge.is_live(site));
            let cluster = &mut self.search.diagram.cluster;
            cluster.forget();
            seed.inspect(|&seed| cluster.gather(knowledge, seed));
            self.search.steps.spend(32 * cluster.clues.len())?;
            cluster.clues.iter().map(|clue| clue.site).collect()
        };
        // Most proofs are local: double the reach until it is enough, then drop from far to near.
        let mut reach = 0;
        while reach < clues.len() && !self.proved_by(&clues[..reach])?.contains(&target) {
            reach = (2 * reach).max(4);
        }
        clues.truncate(reach);
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.proved_by(&clues)?.contains(&target) {
                clues.insert(index, clue);
            }
        }
        Ok(clues)
    }
}

fn deduction(
    knowledge: &Knowledge,
    reason: Reason,
    clues: &[Site],
    proved: impl IntoIterator<Item = Proved>,
) -> Deduction {
    let layout = knowledge.layout;
    let cells = |sites: &[Site]| {
        let mut cells: Vec<_> = sites.iter().map(|&site| layout.cell(site)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    };
    let mut sites = [Vec::new(), Vec::new()];
    for (site, is_mine) in proved {
        sites[usize::from(is_mine)].push(site);
    }
    let mut rests_on: Vec<Site> = if reason == Reason::MineCount {
        layout.sites().collect()
    } else {
        let around = clues.iter().flat_map(|&clue| layout.neighbours(clue));
        around.collect()
    };
    rests_on.retain(|&site| matches!(knowledge.state(site), State::Safe | State::Mine));
    Deduction {
        reason,
        clues: cells(clues),
        safe: cells(&sites[0]),
        mines: cells(&sites[1]),
        rests_on: cells(&rests_on),
    }
}
