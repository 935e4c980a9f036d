//! The size of a board that the player can ask for.

use super::{Board, Grid};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use strum::{Display, EnumString, VariantArray};

/// The first click and its neighbours stay free of mines.
const FREE_CELLS: usize = 9;

/// A grid and a mine count that leaves room for an opening wherever the first click falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Grid, usize)", into = "(Grid, usize)")]
pub struct Spec {
    grid: Grid,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpecError {
    /// Not of the form `30x16n99`.
    Syntax,
    /// Not from [`Spec::MIN_SIDE`] to [`Spec::MAX_SIDE`].
    Width,
    /// Not from [`Spec::MIN_SIDE`] to [`Spec::MAX_SIDE`].
    Height,
    /// Not from 1 to `max`.
    Mines { max: usize },
}

impl Spec {
    pub const MIN_SIDE: usize = 4;
    pub const MAX_SIDE: usize = Grid::MAX_SIDE;
    pub const SEMINAR: Self = Self {
        grid: Grid::of(7, 7),
        mines: 5,
    };

    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        if !(Self::MIN_SIDE..=Self::MAX_SIDE).contains(&width) {
            return Err(SpecError::Width);
        }
        let grid = Grid::new(width, height)
            .filter(|_| height >= Self::MIN_SIDE)
            .ok_or(SpecError::Height)?;
        let max = grid.area() - FREE_CELLS;
        if !(1..=max).contains(&mines) {
            return Err(SpecError::Mines { max });
        }
        Ok(Self { grid, mines })
    }

    /// A square with mines on 10 % of its cells, rounded half up.
    pub fn seminar(side: usize) -> Result<Self, SpecError> {
        Self::new(side, side, side.saturating_mul(side).saturating_add(5) / 10)
    }

    /// `None` for a board that only a link or a file can bring.
    pub fn of(board: &Board) -> Option<Self> {
        (board.grid(), board.mine_count()).try_into().ok()
    }

    /// About a fifth fewer, and at least one.
    pub fn with_fewer_mines(self) -> Self {
        Self {
            mines: (self.mines * 4 / 5).max(1),
            ..self
        }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    /// The standard level of this size, if there is one.
    pub fn level(self) -> Option<Level> {
        let mut levels = Level::VARIANTS.iter().copied();
        levels.find(|level| level.spec() == self)
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (width, rest) = text.split_once('x').ok_or(SpecError::Syntax)?;
        let (height, mines) = rest.split_once('n').ok_or(SpecError::Syntax)?;
        let number = |digits: &str| digits.parse().map_err(|_| SpecError::Syntax);
        Self::new(number(width)?, number(height)?, number(mines)?)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { grid, mines } = self;
        write!(out, "{}x{}n{mines}", grid.width(), grid.height())
    }
}

impl From<Spec> for (Grid, usize) {
    fn from(spec: Spec) -> Self {
        (spec.grid, spec.mines)
    }
}

impl TryFrom<(Grid, usize)> for Spec {
    type Error = &'static str;

    fn try_from((grid, mines): (Grid, usize)) -> Result<Self, Self::Error> {
        Self::new(grid.width(), grid.height(), mines).map_err(|_| "impossible size")
    }
}

/// The four standard sizes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
    Evil,
}

impl Level {
    pub const fn spec(self) -> Spec {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
        };
        let grid = Grid::of(width, height);
        Spec { grid, mines }
    }
}
