//! The chance of a mine on each covered cell.

use super::super::Cell;
use super::SolveError;
use super::knowledge::{Knowledge, State};
use super::search::Search;
use super::steps::Steps;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chance {
    /// Proved, not rounded.
    Safe,
    /// Proved, not rounded.
    Mine,
    /// The chance of a mine: above 0 and below 1.
    Uncertain(f64),
}

impl Chance {
    /// The chance of a mine, from 0 to 1.
    pub fn of_mine(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Uncertain(chance) => chance,
        }
    }

    /// Whether the cell is a mine, if that is certain.
    pub fn certainty(self) -> Option<bool> {
        match self {
            Self::Safe => Some(false),
            Self::Mine => Some(true),
            Self::Uncertain(_) => None,
        }
    }
}

/// Exact odds: every layout that fits the clues and the mine count is equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds(Vec<Option<Chance>>);

impl Odds {
    pub(super) fn of(mut knowledge: Knowledge) -> Result<Self, SolveError> {
        knowledge.apply_local_rules()?;
        let layout = knowledge.layout;
        let mut search = Search::new(&layout, Steps::PER_ANSWER);
        search.survey(&knowledge)?;
        let mut chances = Vec::with_capacity(layout.grid().area());
        layout.sites().for_each(|site| {
            chances.push(match knowledge.state(site) {
                State::Unknown => Some(search.census.inland),
                State::Safe => Some(Chance::Safe),
                State::Mine => Some(Chance::Mine),
                State::Open | State::Margin => None,
            });
        });
        for (site, chance) in search.frontier(layout) {
            chances[layout.cell(site)] = Some(chance);
        }
        Ok(Self(chances))
    }

    /// `None` for an open cell.
    pub fn chance(&self, cell: Cell) -> Option<Chance> {
        self.0[cell]
    }

    /// The covered cells, row by row.
    pub fn covered(&self) -> impl Iterator<Item = (Cell, Chance)> {
        let cells = self.0.iter().enumerate();
        cells.filter_map(|(cell, &chance)| Some((cell, chance?)))
    }
}
