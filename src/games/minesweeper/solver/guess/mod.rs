//! The best cell to open where nothing is certain.

mod endgame;
mod listing;
mod lookahead;
mod twins;

use super::SolveError;
use super::knowledge::Knowledge;
use super::layout::Site;
use super::search::Search;
use super::steps::Steps;
use lookahead::Trial;

/// The budget of the endgame search, and afresh that of the lookahead. If the search runs out, the
/// lookahead takes over. If that finds nothing either, the safest cell is taken.
const STEPS: Steps = Steps::new(10_000_000);

#[derive(Clone, Copy)]
pub struct Candidate {
    pub site: Site,
    /// The chance of a mine.
    pub risk: f64,
    pub is_inland: bool,
}

/// `None` if all unknown cells are mines. Whatever is certain must have been proved.
pub fn best(knowledge: &Knowledge, search: &mut Search) -> Result<Option<Candidate>, SolveError> {
    search.survey(knowledge)?;
    let frontier = search.frontier(knowledge.layout).map(|cell| (cell, false));
    let inland = search.inland(knowledge);
    let inland = inland.map(|site| ((site, search.census.inland), true));
    let cells: Vec<Candidate> = (frontier.chain(inland))
        .map(|((site, chance), is_inland)| Candidate {
            site,
            risk: chance.of_mine(),
            is_inland,
        })
        .collect();
    let Some(&safest) = cells.iter().min_by(|a, b| a.risk.total_cmp(&b.risk)) else {
        return Ok(None);
    };
    let layouts = search.census.layouts;
    let at = |site| cells.iter().find(|cell| cell.site == site).copied();
    let exact = endgame::best(knowledge, search).and_then(at);
    Ok(Some(exact.unwrap_or_else(|| {
        search.steps = STEPS;
        let mut trial = Trial::new(knowledge, search, layouts);
        twins::unavoidable(&mut trial, &cells)
            .or_else(|| lookahead::best(&mut trial, &cells))
            .unwrap_or(safest)
    })))
}
