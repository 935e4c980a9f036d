//! Proofs by contradiction: suppose the opposite, and follow it one number at a time.

use super::squeeze::Squeeze;
use crate::games::minesweeper::Cell;

/// A longer chain cannot be kept in mind.
pub const LONGEST_CHAIN: usize = 8;

/// So many mines lie in these cells: what a clue says, or the mine count.
pub struct Demand<'a> {
    /// In reading order.
    pub cells: &'a [Cell],
    pub mines: usize,
}

/// For each cell, whether it would be a mine.
pub type Supposed = [Option<bool>];

impl Demand<'_> {
    pub fn has(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// The mines that it still needs, and its undecided cells.
    pub fn left(&self, supposed: &Supposed) -> (usize, usize) {
        (
            self.mines - self.count(supposed, Some(true)),
            self.count(supposed, None),
        )
    }

    fn count(&self, supposed: &Supposed, state: Option<bool>) -> usize {
        self.cells
            .iter()
            .filter(|&&cell| supposed[cell] == state)
            .count()
    }
}

pub struct Refutation {
    /// The supposition and what it forces, in order: each cell, and whether it would be a mine.
    pub chain: Vec<(Cell, bool)>,
    /// The demands that force the chain, and those of a squeeze.
    pub used: Vec<usize>,
    /// The demand that it leaves with too many mines, or too few.
    pub broken: usize,
    pub too_many: bool,
    /// Where it ends in a squeeze: cells of the broken demand, and the least or most mines there.
    pub bound: Option<(Vec<Cell>, usize)>,
}

#[derive(Clone, Copy)]
struct Link {
    cell: Cell,
    is_mine: bool,
    /// The demand that forced it. The supposition has none.
    cause: Option<usize>,
}

/// `None` unless one demand at a time leads to a contradiction within [`LONGEST_CHAIN`] cells.
/// With `may_squeeze`, the contradiction may take several demands.
pub fn refute(
    demands: &[Demand],
    area: usize,
    (cell, is_mine): (Cell, bool),
    may_squeeze: bool,
) -> Option<Refutation> {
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
        for (index, demand @ &Demand { cells, mines }) in demands.iter().enumerate() {
            let (placed, free) = (
                demand.count(&supposed, Some(true)),
                demand.count(&supposed, None),
            );
            if placed > mines || placed + free < mines {
                let too_many = placed > mines;
                let counts = |link: &Link| link.is_mine == too_many && demand.has(link.cell);
                return trace(demands, &links, (index, too_many), counts);
            }
            if placed == mines || placed + free == mines {
                forced.extend(cells.iter().map(|&cell| Link {
                    cell,
                    is_mine: placed < mines,
                    cause: Some(index),
                }));
            }
        }
        if may_squeeze && let Some(found) = squeezed(demands, &links, &supposed) {
            return Some(found);
        }
        let known = links.len();
        for link in forced {
            if supposed[link.cell].is_none() {
                supposed[link.cell] = Some(link.is_mine);
                links.push(link);
            }
        }
        if links.len() == known {
            break;
        }
    }
    None
}

fn squeezed(demands: &[Demand], links: &[Link], supposed: &Supposed) -> Option<Refutation> {
    let squeeze = Squeeze::find(demands, supposed)?;
    let mut needed = supposed.to_vec();
    for link in links[1..].iter().rev() {
        needed[link.cell] = None;
        if squeeze.bound(demands, &needed).is_none() {
            needed[link.cell] = Some(link.is_mine);
        }
    }
    let counts = |link: &Link| needed[link.cell].is_some();
    let mut found = trace(demands, links, (squeeze.broken, squeeze.too_many), counts)?;
    // The figures must be those of the chain as it is told.
    for &(cell, is_mine) in &found.chain {
        needed[cell] = Some(is_mine);
    }
    found.bound = Some(squeeze.bound(demands, &needed)?);
    found.used.extend(squeeze.by);
    Some(found)
}

/// Keeps only the links that count towards the contradiction, and those that they rest on.
fn trace(
    demands: &[Demand],
    links: &[Link],
    (broken, too_many): (usize, bool),
    counts: impl Fn(&Link) -> bool,
) -> Option<Refutation> {
    // A demand forces safe cells once it has all its mines, and mines once enough of its cells are
    // safe. Each cause is a demand, and whether it rests on mines.
    let mut causes: Vec<(usize, bool)> = Vec::new();
    let mut chain = Vec::new();
    for link in links.iter().rev() {
        let feeds = |&(demand, is_mine): &(usize, bool)| {
            is_mine == link.is_mine && demands[demand].has(link.cell)
        };
        if counts(link) || causes.iter().any(feeds) {
            chain.insert(0, (link.cell, link.is_mine));
            causes.extend(link.cause.map(|cause| (cause, !link.is_mine)));
        }
        if chain.len() > LONGEST_CHAIN {
            return None;
        }
    }
    Some(Refutation {
        chain,
        used: causes.iter().map(|&(demand, _)| demand).collect(),
        broken,
        too_many,
        bound: None,
    })
}
