//! The end of a refutation in which no demand is broken by itself: some others put more mines into
//! its cells than it takes, or leave room for fewer than it needs.

use super::refutation::{Demand, Supposed};
use crate::games::minesweeper::Cell;

/// The cells of this many clues fit the bits of a `u128`, and their subsets are quickly tried.
const MOST_DEMANDS: usize = 16;

pub struct Squeeze {
    pub broken: usize,
    pub too_many: bool,
    /// The demands that press on the broken one.
    pub by: Vec<usize>,
}

/// What a demand says about the undecided cells that it shares with the broken one.
struct Overlap {
    demand: usize,
    cells: Vec<Cell>,
    least: usize,
    most: usize,
}

impl Overlap {
    fn of(demands: &[Demand], supposed: &Supposed, demand: usize, broken: usize) -> Self {
        let (needs, free) = demands[demand].left(supposed);
        let mut both = [&demands[demand], &demands[broken]];
        both.sort_by_key(|demand| demand.cells.len());
        let is_shared = |&cell: &Cell| supposed[cell].is_none() && both[1].has(cell);
        let cells: Vec<Cell> = both[0].cells.iter().copied().filter(is_shared).collect();
        Self {
            demand,
            least: needs.saturating_sub(free - cells.len()),
            most: needs.min(cells.len()),
            cells,
        }
    }
}

impl Squeeze {
    /// No demand may be broken by itself.
    pub fn find(demands: &[Demand], supposed: &Supposed) -> Option<Self> {
        if demands.len() > MOST_DEMANDS {
            return None;
        }
        (0..demands.len()).find_map(|broken| {
            let others = (0..demands.len()).filter(|&other| other != broken);
            let overlaps = others.map(|other| Overlap::of(demands, supposed, other, broken));
            let overlaps: Vec<_> = overlaps
                .filter(|overlap| !overlap.cells.is_empty())
                .collect();
            let cells = union(&overlaps);
            let bit = |cell: &Cell| 1 << cells.partition_point(|other| other < cell);
            let bits = |overlap: &Overlap| overlap.cells.iter().map(bit).sum::<u128>();
            let overlaps: Vec<_> = overlaps
                .iter()
                .map(|overlap| (overlap, bits(overlap)))
                .collect();
            let (needs, free) = demands[broken].left(supposed);
            let mut ways = [(true, needs), (false, free - needs)].into_iter();
            ways.find_map(|(too_many, room)| {
                let by = exceed(&overlaps, too_many, 0, room)?;
                Some(Self {
                    broken,
                    too_many,
                    by,
                })
            })
        })
    }

    /// The cells in question, and the least or the most mines that they get. `None` if that does
    /// not break the demand.
    pub fn bound(&self, demands: &[Demand], supposed: &Supposed) -> Option<(Vec<Cell>, usize)> {
        let overlap = |&demand: &usize| Overlap::of(demands, supposed, demand, self.broken);
        let overlaps: Vec<_> = self.by.iter().map(overlap).collect();
        let sum = |figure: fn(&Overlap) -> usize| overlaps.iter().map(figure).sum::<usize>();
        let (cells, (needs, free)) = (union(&overlaps), demands[self.broken].left(supposed));
        if self.too_many {
            let (least, apart) = (
                sum(|one| one.least),
                sum(|one| one.cells.len()) == cells.len(),
            );
            (apart && least > needs).then_some((cells, least))
        } else {
            let most = sum(|one| one.most);
            (most + free - cells.len() < needs).then_some((cells, most))
        }
    }
}

fn union(overlaps: &[Overlap]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = overlaps
        .iter()
        .flat_map(|overlap| overlap.cells.clone())
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Demands that force more than `room` mines, or else safe cells, outside the `taken` cells.
fn exceed(
    overlaps: &[(&Overlap, u128)],
    mines: bool,
    taken: u128,
    room: usize,
) -> Option<Vec<usize>> {
    let forced = |&(overlap, cells): &(&Overlap, u128)| match mines {
        // Mines in a cell that two demands share would be counted twice.
        true if cells & taken != 0 => 0,
        true => overlap.least,
        false => ((cells & !taken).count_ones() as usize).saturating_sub(overlap.most),
    };
    if overlaps.iter().map(forced).sum::<usize>() <= room {
        return None;
    }
    let (first, rest) = overlaps.split_first()?;
    let with_first = match forced(first) {
        0 => None,
        forced if forced > room => Some(Vec::new()),
        forced => exceed(rest, mines, taken | first.1, room - forced),
    };
    match with_first {
        Some(others) => Some([vec![first.0.demand], others].concat()),
        None => exceed(rest, mines, taken, room),
    }
}
