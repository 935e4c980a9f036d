//! The best cell to open where nothing is certain.

use super::SolveError;
use super::knowledge::Knowledge;
use super::layout::Site;
use super::search::Search;

/// The cell to open and its chance of a mine; `None` if all unknown cells are mines.
pub fn best(knowledge: &Knowledge, search: &mut Search) -> Result<Option<(Site, f64)>, SolveError> {
    search.survey(knowledge)?;
    let inland = search.inland(knowledge);
    let cells = inland.map(|site| (site, search.census.inland));
    Ok(cells
        .chain(search.frontier(knowledge.layout))
        .map(|(site, chance)| (site, chance.of_mine()))
        .filter(|&(_, chance)| chance < 1.0)
        .min_by(|a, b| a.1.total_cmp(&b.1)))
}
