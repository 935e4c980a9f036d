//! Odds as the player reads them.

use super::Scene;
use crate::games::minesweeper::solver::{Chance, SolveError};
use serde::{Deserialize, Serialize};

/// The chance of a mine. Only a proof makes it 0 or 100 per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Risk {
    Safe,
    BelowOnePercent,
    /// From 1 to 99.
    Percent(u8),
    Above99Percent,
    Mine,
}

impl From<Chance> for Risk {
    fn from(chance: Chance) -> Self {
        match chance {
            Chance::Safe => Self::Safe,
            Chance::Mine => Self::Mine,
            Chance::Uncertain(chance) => match (chance * 100.0).round() as u8 {
                0 => Self::BelowOnePercent,
                100.. => Self::Above99Percent,
                percent => Self::Percent(percent),
            },
        }
    }
}

/// For each cell; `None` for an open one.
pub fn risks(scene: &Scene) -> Result<Vec<Option<Risk>>, SolveError> {
    let odds = scene.solver()?.odds()?;
    let cells = scene.position.grid().cells();
    Ok(cells
        .map(|cell| odds.chance(cell).map(Risk::from))
        .collect())
}
