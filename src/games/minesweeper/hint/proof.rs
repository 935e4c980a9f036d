//! A deduction with the figures that it takes to tell it.

use super::Scene;
use super::pattern::{self, Pattern};
use super::refutation::{Demand, refute};
use crate::games::minesweeper::Cell;
use crate::games::minesweeper::solver::{Deduction, Reason};
use serde::{Deserialize, Serialize};

/// How many of a deduction's cells are tried for a refutation.
const SUPPOSITIONS: usize = 16;

/// With more clues, there are too many ways to sort them into two sides.
const TALLIED_CLUES: usize = 8;

/// The most numbers in a plain proof.
const PLAIN_NUMBERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
    /// The number less the known mines that it touches.
    pub needs: u8,
}

/// How the conclusion follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// The clue has all its mines, or just enough cells left for them.
    Single,
    /// The clues need so many more mines than their rivals that these fill the cells which no
    /// rival touches. The rivals get all their mines from the shared cells, so their other cells
    /// are safe. No two clues of one side share a cell.
    Balance,
    /// A balance in which clues of one side share cells. The shared cells touch as many clues as
    /// rivals, the mines one clue more, and the safe cells more rivals.
    Tally,
    /// The clues share no cell, and touch the shared ones. The mines that they do not need fill
    /// all other cells, or there are none.
    Rest { mines_left: usize },
    /// The opposite of the conclusion forces the `supposed` cells, and they leave the rival, or
    /// without one the mine count, with too many mines or too few.
    Refutation {
        mines_left: Option<usize>,
        too_many: bool,
        /// Where the supposed cells alone do not do that: the least (if `too_many`) or the most
        /// mines that the clues then put into the shared cells.
        bound: Option<usize>,
    },
    /// No shorter way than to try the layouts, with the count of the mines left if that is given.
    Trial { mines_left: Option<usize> },
}

/// Each list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub reason: Reason,
    pub pattern: Pattern,
    /// The pattern shows only once known mines are subtracted from its numbers.
    pub is_reduced: bool,
    pub argument: Argument,
    pub clues: Vec<Clue>,
    /// The other side of a [`Argument::Balance`], or the clue that a refutation breaks.
    pub rivals: Vec<Clue>,
    /// Cells of which the argument knows how many mines they hold, but not where.
    pub shared: Vec<Cell>,
    /// For a refutation, in the order of its argument: cells, and whether they would be mines.
    pub supposed: Vec<(Cell, bool)>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// Covered cells that were proved earlier, and that it takes as given.
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
    /// Some of the known cells show no flag.
    pub rests_on_unflagged: bool,
    /// Its clues touch a flag that is not proved, and so does not count.
    pub doubts_a_flag: bool,
}

impl Proof {
    /// `is_mine` tells which of the cells that the deduction rests on are mines. A refutation
    /// concludes only one of the deduction's cells.
    pub(super) fn new(
        deduction: &Deduction,
        scene: &Scene,
        is_mine: impl Fn(Cell) -> bool,
    ) -> Self {
        let position = &scene.position;
        let grid = position.grid();
        let is_known = |cell: &Cell| deduction.rests_on.binary_search(cell).is_ok();
        let is_unknown = |cell: &Cell| position.clue(*cell).is_none() && !is_known(cell);
        let clue = |&cell: &Cell| {
            let number = position.clue(cell).unwrap_or(0);
            let known = grid.neighbours(cell).filter(is_known);
            let needs = number - known.filter(|&next| is_mine(next)).count() as u8;
            Clue {
                cell,
                number,
                needs,
            }
        };
        let is_doubted = |cell: &Cell| scene.is_flagged(*cell) && !deduction.safe.contains(cell);
        let reach = |&clue: &Cell| grid.neighbours(clue).filter(is_unknown).collect();
        let reaches: Vec<Vec<Cell>> = deduction.clues.iter().map(reach).collect();
        let (known_mines, known_safe): (Vec<_>, _) =
            deduction.rests_on.iter().partition(|&&cell| is_mine(cell));
        let mut proof = Self {
            reason: deduction.reason,
            pattern: Pattern::OneNumber,
            is_reduced: false,
            argument: Argument::Single,
            clues: deduction.clues.iter().map(clue).collect(),
            rivals: Vec::new(),
            shared: Vec::new(),
            supposed: Vec::new(),
            safe: deduction.safe.clone(),
            mines: deduction.mines.clone(),
            known_mines,
            known_safe,
            rests_on_unflagged: (deduction.rests_on.iter())
                .any(|&cell| !is_mine(cell) || !scene.is_flagged(cell)),
            doubts_a_flag: reaches.iter().flatten().any(is_doubted),
        };
        proof.argument = match deduction.reason {
            Reason::OneClue => Argument::Single,
            Reason::TwoClues | Reason::Group => proof
                .balance(&reaches)
                .or_else(|| proof.refutation(&reaches, None, grid.area()))
                .or_else(|| proof.tally(&reaches))
                .unwrap_or(Argument::Trial { mines_left: None }),
            Reason::MineCount => {
                let unknown: Vec<Cell> = grid.cells().filter(is_unknown).collect();
                proof.doubts_a_flag = unknown.iter().any(is_doubted);
                let mines_left = position.mine_count() - proof.known_mines.len();
                let trial = Argument::Trial {
                    mines_left: Some(mines_left),
                };
                let count = Demand {
                    cells: &unknown,
                    mines: mines_left,
                };
                (proof.rest(&reaches, &unknown, mines_left))
                    .or_else(|| proof.refutation(&reaches, Some(count), grid.area()))
                    .unwrap_or(trial)
            }
        };
        // A pattern's further numbers also count the flags that are proved.
        let is_found = |cell: &Cell| is_mine(*cell) && (is_known(cell) || scene.is_flagged(*cell));
        let read = |cell: Cell| {
            let number = position.clue(cell)?;
            let needs = number - grid.neighbours(cell).filter(is_found).count() as u8;
            let unknown = grid
                .neighbours(cell)
                .filter(|next| is_unknown(next) && !is_found(next));
            Some((
                Clue {
                    cell,
                    number,
                    needs,
                },
                unknown.collect(),
            ))
        };
        (proof.pattern, proof.is_reduced) = pattern::name(&proof, grid, read);
        proof
    }

    pub fn numbers(&self) -> usize {
        self.clues.len() + self.rivals.len()
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.argument, Argument::Trial { .. })
    }

    /// Whether it is an argument in words from at most six numbers.
    pub fn is_plain(&self) -> bool {
        !self.is_trial() && self.numbers() <= PLAIN_NUMBERS
    }

    /// Tells the proof as a balance, if it is one. `reaches` has each clue's unknown neighbours.
    fn balance(&mut self, reaches: &[Vec<Cell>]) -> Option<Argument> {
        let sides = opposite_sides(reaches)?;
        let side = |side: bool| {
            let members = (0..reaches.len()).filter(|&index| sides[index] == side);
            let clues: Vec<Clue> = members.clone().map(|index| self.clues[index]).collect();
            (clues, sorted(members.map(|index| &reaches[index])))
        };
        let (one, other) = (side(true), side(false));
        for ((clues, cells), (rivals, theirs)) in [(&one, &other), (&other, &one)] {
            let (mines, safe) = (without(cells, theirs), without(theirs, cells));
            if Clue::needed(clues) == Clue::needed(rivals) + mines.len()
                && self.concludes(&safe, &mines)
            {
                self.shared = without(cells, &mines);
                (self.clues, self.rivals) = (clues.clone(), rivals.clone());
                return Some(Argument::Balance);
            }
        }
        None
    }

    /// Tells the proof as a tally, if some way to sort the clues into two sides makes it one.
    fn tally(&mut self, reaches: &[Vec<Cell>]) -> Option<Argument> {
        let mut cells = sorted(reaches.iter());
        cells.dedup();
        let count = Some(reaches.len()).filter(|&count| count <= TALLIED_CLUES)?;
        (0..1 << count).find_map(|sides: usize| {
            let sign = |index: usize| if sides >> index & 1 == 1 { 1 } else { -1 };
            let weight = |cell: &Cell| {
                (0..count)
                    .filter(|&index| reaches[index].contains(cell))
                    .map(sign)
                    .sum::<isize>()
            };
            let with = |test: fn(isize) -> bool| {
                cells
                    .iter()
                    .copied()
                    .filter(|cell| test(weight(cell)))
                    .collect::<Vec<_>>()
            };
            let lead = (0..count).map(|index| sign(index) * isize::from(self.clues[index].needs));
            let (mines, safe) = (with(|weight| weight > 0), with(|weight| weight < 0));
            if lead.sum::<isize>() != mines.len() as isize
                || mines.iter().any(|mine| weight(mine) > 1)
                || mines.len() + safe.len() == 0
            {
                return None;
            }
            let side = |wanted| {
                (0..count)
                    .filter(|&index| sign(index) == wanted)
                    .map(|index| self.clues[index])
                    .collect()
            };
            (self.clues, self.rivals) = (side(1), side(-1));
            (self.mines, self.safe, self.shared) = (mines, safe, with(|weight| weight == 0));
            Some(Argument::Tally)
        })
    }

    /// Tells the proof by the mines that are left for the cells beyond the clues, if that works.
    fn rest(&mut self, reaches: &[Vec<Cell>], unknown: &[Cell], left: usize) -> Option<Argument> {
        let touched = sorted(reaches.iter());
        let beyond = without(unknown, &touched);
        let (safe, mines) = match left.checked_sub(Clue::needed(&self.clues))? {
            0 => (beyond, Vec::new()),
            spare if spare == beyond.len() => (Vec::new(), beyond),
            _ => return None,
        };
        let apart = touched.windows(2).all(|pair| pair[0] != pair[1]);
        (apart && self.concludes(&safe, &mines)).then(|| {
            self.shared = touched;
            Argument::Rest { mines_left: left }
        })
    }

    /// Tells the proof of the cell whose opposite is refuted soonest, a safe one if possible.
    fn refutation(
        &mut self,
        reaches: &[Vec<Cell>],
        count: Option<Demand>,
        area: usize,
    ) -> Option<Argument> {
        let mines_left = count.as_ref().map(|count| count.mines);
        let demands = reaches.iter().zip(&self.clues).map(|(cells, clue)| Demand {
            cells,
            mines: clue.needs.into(),
        });
        let demands: Vec<Demand> = demands.chain(count).collect();
        let shortest = |cells: &[Cell], is_mine, may_squeeze| {
            let tried = cells.iter().take(SUPPOSITIONS);
            let refuted =
                tried.filter_map(|&cell| refute(&demands, area, (cell, is_mine), may_squeeze));
            refuted.min_by_key(|refutation| refutation.chain.len())
        };
        let found = [false, true].into_iter().find_map(|may_squeeze| {
            shortest(&self.safe, true, may_squeeze)
                .or_else(|| shortest(&self.mines, false, may_squeeze))
        })?;
        let &(concluded, _) = found.chain.first()?;
        self.safe.retain(|&cell| cell == concluded);
        self.mines.retain(|&cell| cell == concluded);
        self.rivals.extend(self.clues.get(found.broken));
        let used = (0..self.clues.len()).filter(|index| found.used.contains(index));
        self.clues = used.map(|index| self.clues[index]).collect();
        self.supposed = found.chain;
        let (shared, bound) = found.bound.unzip();
        self.shared = shared.unwrap_or_default();
        Some(Argument::Refutation {
            mines_left,
            too_many: found.too_many,
            bound,
        })
    }

    fn concludes(&self, safe: &[Cell], mines: &[Cell]) -> bool {
        self.safe == safe && self.mines == mines
    }
}

impl Clue {
    /// How many mines some clues need together.
    pub fn needed(clues: &[Self]) -> usize {
        clues.iter().map(|clue| usize::from(clue.needs)).sum()
    }
}

/// Sorts connected clues into two sides, so that those which share a cell are on opposite ones.
fn opposite_sides(reaches: &[Vec<Cell>]) -> Option<Vec<bool>> {
    let mut sides = vec![None; reaches.len()];
    *sides.first_mut()? = Some(true);
    let mut pending = vec![(0, true)];
    while let Some((clue, side)) = pending.pop() {
        for (other, reach) in reaches.iter().enumerate() {
            if other == clue || !reach.iter().any(|cell| reaches[clue].contains(cell)) {
                continue;
            }
            match sides[other].replace(!side) {
                None => pending.push((other, !side)),
                Some(earlier) if earlier == side => return None,
                Some(_) => {}
            }
        }
    }
    sides.into_iter().collect()
}

fn sorted<'a>(lists: impl Iterator<Item = &'a Vec<Cell>>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = lists.flatten().copied().collect();
    cells.sort_unstable();
    cells
}

fn without(cells: &[Cell], sorted: &[Cell]) -> Vec<Cell> {
    let stays = |cell: &Cell| sorted.binary_search(cell).is_err();
    cells.iter().copied().filter(stays).collect()
}
