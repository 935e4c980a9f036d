//! Perfect play where the layouts are few enough to list: at the end of a game, and in a pocket
//! that nothing outside it can shed light on.

use super::super::SolveError;
use super::super::knowledge::Knowledge;
use super::super::layout::{Site, bits};
use super::super::search::Search;
use super::super::steps::Steps;
use super::super::weight::{Weight, Wide};
use super::STEPS;
use super::listing::{Cells, Listing, MAX_CELLS, MAX_LAYOUTS};
use std::collections::BTreeMap;

/// The cell whose opening wins the most layouts, if they can be searched. Needs a fresh survey.
pub fn best(knowledge: &Knowledge, search: &Search) -> Option<Site> {
    let diagram = &search.diagram;
    let mut steps = STEPS;
    let mut solve = |parts, inland, mines| {
        let listing = Listing::new(knowledge, diagram, parts, inland, mines)?;
        Tree::new(&listing, &mut steps).best_cell(&listing)
    };
    let mut pockets = diagram.parts.chunks(1);
    let is_few = search.census.layouts.share_of(Wide::of(MAX_LAYOUTS as f64)) <= 1.0;
    pockets
        .find_map(|part| solve(part, Vec::new(), None))
        .or_else(|| {
            let inland = is_few.then(|| search.inland(knowledge).collect())?;
            solve(&diagram.parts, inland, Some(knowledge.mines_left as u32))
        })
}

/// What a cell shows in a layout: the number of mines on its unknown neighbours, or this.
const MINE: u8 = 9;

/// The game tree. A node is the set of layouts that fit all that has been seen.
struct Tree<'a> {
    /// For each cell, what it shows in each layout.
    shown: Vec<Vec<u8>>,
    /// The wins of each set that has been searched, by its hash.
    known: BTreeMap<u64, usize>,
    steps: &'a mut Steps,
}

impl<'a> Tree<'a> {
    fn new(listing: &Listing, steps: &'a mut Steps) -> Self {
        let column = |(cell, &around): (usize, &Cells)| {
            let shows = |&layout: &Cells| match layout >> cell & 1 {
                0 => (layout & around).count_ones() as u8,
                _ => MINE,
            };
            listing.layouts.iter().map(shows).collect()
        };
        Self {
            shown: listing.neighbours.iter().enumerate().map(column).collect(),
            known: BTreeMap::new(),
            steps,
        }
    }

    fn best_cell(mut self, listing: &Listing) -> Option<Site> {
        let all: Vec<u16> = (0..listing.layouts.len() as u16).collect();
        let cells = Cells::MAX >> (MAX_CELLS - listing.sites.len());
        let (_, cell) = self.search(&all, cells).ok()?;
        // If no cell tells anything, the player can only bet on one layout, so take the first.
        let is_safe = |&cell: &usize| self.shown[cell][0] != MINE;
        Some(listing.sites[cell.or_else(|| bits(cells).find(is_safe))?])
    }

    /// How many of the layouts in `set` the best play wins, and the cell that it opens next.
    fn search(&mut self, set: &[u16], cells: Cells) -> Result<(usize, Option<usize>), SolveError> {
        self.steps
            .spend(64 + (set.len() + 8) * cells.count_ones() as usize)?;
        // A cell that can show only one number tells nothing, here or further down.
        let mut telling: Cells = 0;
        let mut moves = [(0, 0); MAX_CELLS];
        let mut count = 0;
        for cell in bits(cells) {
            let shown = &self.shown[cell];
            let (mut numbers, mut mined) = (0_u16, 0);
            for &layout in set {
                numbers |= 1 << shown[usize::from(layout)];
                mined += u16::from(shown[usize::from(layout)] == MINE);
            }
            let numbers = numbers & !(1 << MINE);
            if numbers & numbers.wrapping_sub(1) == 0 {
                continue;
            }
            if mined == 0 {
                let rest = telling | cells >> cell << cell;
                return Ok((self.open(set, rest, cell, 0)?, Some(cell)));
            }
            telling |= 1 << cell;
            moves[count] = (mined, cell as u8);
            count += 1;
        }
        moves[..count].sort_unstable();
        let mut best = (1, None);
        for &(mined, cell) in &moves[..count] {
            if set.len() - usize::from(mined) <= best.0 {
                break;
            }
            let wins = self.open(set, telling, cell.into(), best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell.into()));
            }
        }
        Ok(best)
    }

    /// The wins after opening `cell`; or any number up to `to_beat`, if they are no more than that.
    fn open(
        &mut self,
        set: &[u16],
        cells: Cells,
        cell: usize,
        to_beat: usize,
    ) -> Result<usize, SolveError> {
        self.steps.spend(32 + 4 * set.len())?;
        let shown = &self.shown[cell];
        let mut ends = [0; MINE as usize + 1];
        for &layout in set {
            ends[usize::from(shown[usize::from(layout)])] += 1;
        }
        let sizes = ends;
        let mut sum = 0;
        for end in &mut ends {
            sum += std::mem::replace(end, sum);
        }
        let mut sorted = vec![0; set.len()];
        for &layout in set {
            let end = &mut ends[usize::from(shown[usize::from(layout)])];
            sorted[*end] = layout;
            *end += 1;
        }
        // Starts from winning every layout that survives, and takes off the losses.
        let mut wins = set.len() - sizes[usize::from(MINE)];
        for (&end, &size) in ends.iter().zip(&sizes).take(MINE.into()) {
            if size > 1 && wins > to_beat {
                wins -= size - self.wins(&sorted[end - size..end], cells & !(1 << cell))?;
            }
        }
        Ok(wins)
    }

    fn wins(&mut self, set: &[u16], cells: Cells) -> Result<usize, SolveError> {
        let mix = |hash: u64, &layout: &u16| {
            let hash = (hash ^ u64::from(layout)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^ hash >> 29
        };
        let hash = set.iter().fold(u64::MAX, mix);
        if let Some(&wins) = self.known.get(&hash) {
            return Ok(wins);
        }
        let (wins, _) = self.search(set, cells)?;
        self.known.insert(hash, wins);
        Ok(wins)
    }
}
