//! The one solver behind generation, hints, odds and review. It sees only a [`Position`].
//!
//! A *clue* is an open cell's number, and is *live* while it has unknown neighbours. Those cells are
//! the *frontier*, and all other unknown cells are *inland*.
//!
//! ```
//! use denkpause::games::minesweeper::formats::position;
//! use denkpause::games::minesweeper::solver::{Reason, Solver};
//!
//! let mut solver = Solver::new(&position::read("3x2n2 121/...").unwrap()).unwrap();
//! let step = solver.easiest(None).unwrap().unwrap();
//! assert_eq!((step.reason, &step.mines[..]), (Reason::TwoClues, &[3][..]));
//! solver.accept(&step);
//! let step = solver.easiest(None).unwrap().unwrap();
//! assert_eq!((step.safe, step.rests_on), (vec![4], vec![3]));
//! ```

mod cluster;
mod count;
mod diagram;
mod explain;
mod guess;
pub(super) mod knowledge;
pub(super) mod layout;
mod odds;
pub(super) mod player;
mod sample;
pub(super) mod search;
pub(super) mod steps;
mod weight;

pub use odds::{Chance, Odds};

use super::{Cell, Position};
use crate::games::random::Random;
use knowledge::{Knowledge, State};
use search::Search;
use serde::{Deserialize, Serialize};
use steps::Steps;
use strum::{Display, EnumString, VariantArray};

/// How many deductions [`Solver::ranked`] looks for, where each costs a search.
const COMPARED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolveError {
    /// No layout of the mines fits the position.
    Contradiction,
    /// The answer needs more steps or memory than the solver may use.
    TooComplex,
}

/// The kinds of deduction, easiest first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Reason {
    /// A clue has all its mines, or just enough cells left for them.
    OneClue,
    /// Of two clues that share cells, one needs so many more mines that they fill the cells it has
    /// alone (`mines`). The cells that the other has alone are then safe (`safe`). Either may be
    /// empty.
    TwoClues,
    /// Three or more clues, none of which can be dropped.
    Group,
    /// The number of mines left, with any number of clues, none of which can be dropped.
    MineCount,
}

/// A proof. Each list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub reason: Reason,
    /// The open cells whose numbers it uses.
    pub clues: Vec<Cell>,
    /// Newly proved safe.
    pub safe: Vec<Cell>,
    /// Newly proved to be mines.
    pub mines: Vec<Cell>,
    /// The covered cells, proved earlier, that it takes as given: those that touch its clues, and
    /// all of them for the mine count. [`Solver::proved`] tells mines from safe cells.
    pub rests_on: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub cell: Cell,
    /// The chance of a mine on it: 0 if it is proved safe.
    pub risk: f64,
}

/// The exact odds of a position.
pub fn odds(position: &Position) -> Result<Odds, SolveError> {
    Odds::of(Knowledge::of(position))
}

/// A position, and what has been proved about its covered cells so far.
#[derive(Clone, Debug)]
pub struct Solver {
    knowledge: Knowledge,
}

impl Solver {
    /// Starts with nothing proved. Refuses a contradictory position, but not one that is too
    /// complex to check, since easy deductions may still be found in it.
    pub fn new(position: &Position) -> Result<Self, SolveError> {
        let knowledge = Knowledge::of(position);
        match Odds::of(knowledge.clone()) {
            Err(SolveError::Contradiction) => Err(SolveError::Contradiction),
            _ => Ok(Self { knowledge }),
        }
    }

    pub(super) fn knowing(knowledge: Knowledge) -> Self {
        Self { knowledge }
    }

    /// Whether a covered cell is a mine, if that has been accepted or proved.
    pub fn proved(&self, cell: Cell) -> Option<bool> {
        match self.knowledge.state(self.knowledge.layout.site(cell)) {
            State::Safe => Some(false),
            State::Mine => Some(true),
            State::Unknown | State::Open | State::Margin => None,
        }
    }

    /// Follows the game: a cell has opened. An open cell or a proved mine stays as it is.
    pub fn open(&mut self, cell: Cell, clue: u8) {
        let site = self.knowledge.layout.site(cell);
        if matches!(self.knowledge.state(site), State::Unknown | State::Safe) {
            self.knowledge.open(site, clue);
        }
    }

    /// The deductions of one kind that prove something new. Accepting one leaves the others true.
    pub fn deductions(&self, reason: Reason) -> Result<Vec<Deduction>, SolveError> {
        self.find(reason, 0, usize::MAX)
    }

    /// The deduction of the easiest kind, with the fewest clues, nearest to `near`. `None` means
    /// that no further cell is certain.
    pub fn easiest(&self, near: Option<Cell>) -> Result<Option<Deduction>, SolveError> {
        for &reason in Reason::VARIANTS {
            if let Some(easiest) = self.ranked(reason, near.unwrap_or(0))?.into_iter().next() {
                return Ok(Some(easiest));
            }
        }
        Ok(None)
    }

    /// Deductions of one kind: those with the fewest clues first, and then the nearest. A search
    /// stops after a few.
    pub fn ranked(&self, reason: Reason, near: Cell) -> Result<Vec<Deduction>, SolveError> {
        let layout = self.knowledge.layout;
        let effort = |deduction: &Deduction| {
            let cells = deduction.safe.iter().chain(&deduction.mines);
            let distances =
                cells.map(|&cell| layout.distance(layout.site(cell), layout.site(near)));
            (deduction.clues.len(), distances.min())
        };
        let mut found = self.find(reason, near, COMPARED)?;
        found.sort_by_key(effort);
        Ok(found)
    }

    fn find(&self, reason: Reason, near: Cell, limit: usize) -> Result<Vec<Deduction>, SolveError> {
        let knowledge = &self.knowledge;
        match reason {
            Reason::OneClue => explain::by_one_clue(knowledge),
            Reason::TwoClues => Ok(explain::by_two_clues(knowledge)),
            Reason::Group | Reason::MineCount => {
                explain::by_search(knowledge, reason, knowledge.layout.site(near), limit)
            }
        }
    }

    /// Takes the cells of one of this solver's deductions as proved, for later ones to rest on.
    pub fn accept(&mut self, deduction: &Deduction) {
        for (cells, is_mine) in [(&deduction.safe, false), (&deduction.mines, true)] {
            for &cell in cells {
                let site = self.knowledge.layout.site(cell);
                self.knowledge.prove(site, is_mine);
            }
        }
    }

    /// Proves all that the kinds up to `hardest` can, without explaining it, which is far quicker.
    /// Returns the hardest kind that was needed. What was proved before an error stays proved.
    pub fn prove_all(&mut self, hardest: Reason) -> Result<Option<Reason>, SolveError> {
        self.search().exhaust(&mut self.knowledge, hardest)
    }

    /// The mines of a layout that fits the position and has one on `cell`, which must be covered
    /// and not certain to be safe.
    pub fn layout_with_mine(
        &self,
        cell: Cell,
        random: &mut Random,
    ) -> Result<Vec<Cell>, SolveError> {
        let (mut knowledge, layout) = (self.knowledge.clone(), self.knowledge.layout);
        knowledge.prove(layout.site(cell), true);
        sample::complete(&mut knowledge, &mut self.search(), random)?;
        let mines = layout
            .sites()
            .filter(|&site| knowledge.state(site) == State::Mine);
        Ok(mines.map(|site| layout.cell(site)).collect())
    }

    pub fn odds(&self) -> Result<Odds, SolveError> {
        Odds::of(self.knowledge.clone())
    }

    /// The cell to open for the best chance to win: a safe one, if there is any. `None` if all
    /// covered cells are mines.
    pub fn best_guess(&self) -> Result<Option<Guess>, SolveError> {
        let mut solver = self.clone();
        let complete = solver.prove_all(Reason::MineCount);
        let layout = solver.knowledge.layout;
        let mut cells = layout.grid().cells();
        if let Some(cell) = cells.find(|&cell| solver.proved(cell) == Some(false)) {
            return Ok(Some(Guess { cell, risk: 0.0 }));
        }
        complete?;
        let best = guess::best(&solver.knowledge, &mut self.search())?;
        Ok(best.map(|best| Guess {
            cell: layout.cell(best.site),
            risk: best.risk,
        }))
    }

    fn search(&self) -> Search {
        Search::new(&self.knowledge.layout, Steps::PER_ANSWER)
    }
}
