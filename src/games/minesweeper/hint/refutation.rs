//! Proofs by contradiction: suppose the opposite, and follow it one number at a time.

use crate::games::minesweeper::Cell;

/// A longer chain cannot be kept in mind.
pub const LONGEST_CHAIN: usize = 8;

/// So many mines lie in these cells: what a clue says, or the mine count.
pub struct Demand<'a> {
    pub cells: &'a [Cell],
    pub mines: usize,
}

pub struct Refutation {
    /// The supposition and what it forces, in order: each cell, and whether it would be a mine.
    pub chain: Vec<(Cell, bool)>,
    /// The demands that force the chain.
    pub used: Vec<usize>,
    /// The demand that it leaves with too many mines, or too few.
    pub broken: usize,
    pub too_many: bool,
}

#[derive(Clone, Copy)]
struct Link {
    cell: Cell,
    is_mine: bool,
    /// The demand that forced it. The supposition has none.
    cause: Option<usize>,
}

/// `None` unless one demand at a time leads to a contradiction within [`LONGEST_CHAIN`] cells.
pub fn refute(demands: &[Demand], area: usize, cell: Cell, is_mine: bool) -> Option<Refutation> {
    let cause = None;
    let mut links = vec![Link {
        cell,
        is_mine,
        cause,
    }];
    let mut supposed = vec![None; area];
    supposed[cell] = Some(is_mine);
    // Each round builds only on earlier ones, which keeps the chain short.
    for _ in 0..LONGEST_CHAIN {
        let mut forced = Vec::new();
        for (index, &Demand { cells, mines }) in demands.iter().enumerate() {
            let count = |state| cells.iter().filter(|&&at| supposed[at] == state).count();
            let (placed, free) = (count(Some(true)), count(None));
            if placed > mines || placed + free < mines {
                return trace(demands, &links, index, placed > mines);
            }
            if placed == mines || placed + free == mines {
                forced.extend(cells.iter().map(|&cell| Link {
                    cell,
                    is_mine: placed < mines,
                    cause: Some(index),
                }));
            }
        }
        for link in forced {
            if supposed[link.cell].is_none() {
                supposed[link.cell] = Some(link.is_mine);
                links.push(link);
            }
        }
    }
    None
}

/// Keeps only the links that the contradiction rests on.
fn trace(demands: &[Demand], links: &[Link], broken: usize, too_many: bool) -> Option<Refutation> {
    // A demand is met or overfilled by mines, and cornered or starved by safe cells.
    let mut wanted = vec![(broken, too_many)];
    let mut chain = Vec::new();
    for link in links.iter().rev() {
        let counts = |&(demand, is_mine): &(usize, bool)| {
            is_mine == link.is_mine && demands[demand].cells.contains(&link.cell)
        };
        if wanted.iter().any(counts) {
            chain.insert(0, (link.cell, link.is_mine));
            wanted.extend(link.cause.map(|cause| (cause, !link.is_mine)));
        }
        if chain.len() > LONGEST_CHAIN {
            return None;
        }
    }
    Some(Refutation {
        chain,
        used: wanted[1..].iter().map(|&(demand, _)| demand).collect(),
        broken,
        too_many,
    })
}
