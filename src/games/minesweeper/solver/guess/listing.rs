//! Lists the layouts of a diagram one by one.

use super::super::diagram::{Diagram, Part};
use super::super::knowledge::Knowledge;
use super::super::layout::Site;

pub const MAX_LAYOUTS: usize = 1000;
pub const MAX_CELLS: usize = Cells::BITS as usize;

/// A set of the cells in play.
pub type Cells = u64;

/// All layouts of some cells.
pub struct Listing {
    pub sites: Vec<Site>,
    /// For each cell, its neighbours.
    pub neighbours: Vec<Cells>,
    pub layouts: Vec<Cells>,
}

impl Listing {
    /// `None` if the cells or layouts are too many, or the cells are not a game of their own: they
    /// touch other unknown cells, or their number of mines is neither given nor fixed by the clues.
    pub fn new(
        knowledge: &Knowledge,
        diagram: &Diagram,
        parts: &[Part],
        inland: Vec<Site>,
        mines: Option<u32>,
    ) -> Option<Self> {
        let layers = parts
            .iter()
            .flat_map(|part| &diagram.layers[part.layers.clone()]);
        let lots = layers.map(|layer| layer.lot);
        let frontier = lots.flat_map(|lot| knowledge.layout.members(lot.anchor, lot.cells));
        let sites: Vec<Site> = frontier.chain(inland.iter().copied()).collect();
        if sites.len() > MAX_CELLS {
            return None;
        }
        let around = |&site: &Site| {
            let index = |other| sites.iter().position(|&site| site == other);
            let mut unknown = knowledge.unknown_around(site);
            unknown.try_fold(0, |set: Cells, other| Some(set | 1 << index(other)?))
        };
        let neighbours = sites.iter().map(around).collect::<Option<_>>()?;
        let layouts = list(diagram, parts, inland.len(), mines)?;
        Some(Self {
            sites,
            neighbours,
            layouts,
        })
    }
}

fn list(
    diagram: &Diagram,
    parts: &[Part],
    inland: usize,
    mines: Option<u32>,
) -> Option<Vec<Cells>> {
    // For each node, a bit for each number of mines that can still follow it.
    let first_node = parts.first().map_or(0, |part| part.nodes.start);
    let mut totals = vec![0_u128; parts.iter().map(|part| part.nodes.len()).sum()];
    let mut following = (2 << inland) - 1;
    for part in parts.iter().rev() {
        totals[part.nodes.end - 1 - first_node] = following;
        for layer in diagram.layers[part.layers.clone()].iter().rev() {
            for edge in diagram.live_edges(layer) {
                let after = totals[edge.to as usize - first_node];
                totals[edge.from as usize - first_node] |= after << edge.mines;
            }
        }
        following = totals[part.nodes.start - first_node];
    }
    let mines = mines.or(following.is_power_of_two().then(|| following.ilog2()))?;
    // Only beginnings that can be completed are kept, so no list is longer than the last.
    let mut laid = 0;
    let mut paths: Vec<(Cells, usize)> = vec![(0, 0)];
    for part in parts {
        paths.iter_mut().for_each(|path| path.1 = part.nodes.start);
        for layer in &diagram.layers[part.layers.clone()] {
            for (layout, node) in std::mem::take(&mut paths) {
                for edge in diagram
                    .live_edges(layer)
                    .filter(|e| e.from as usize == node)
                {
                    let (here, to) = (edge.mines.into(), edge.to as usize);
                    let left = mines.checked_sub(layout.count_ones() + here);
                    if left.is_some_and(|left| totals[to - first_node] >> left & 1 == 1) {
                        let choices = subsets(layer.lot.size.into(), here);
                        paths.extend(choices.map(|lot| (layout | lot << laid, to)));
                    }
                }
                if paths.len() > MAX_LAYOUTS {
                    return None;
                }
            }
            laid += u32::from(layer.lot.size);
        }
    }
    let layouts = paths.into_iter().flat_map(|(layout, _)| {
        let choices = subsets(inland, mines - layout.count_ones());
        choices.map(move |rest| layout | rest.unbounded_shl(laid))
    });
    Some(layouts.collect())
}

/// All ways to choose `size` of the first `cells` cells, each the next larger number with as many
/// bits.
fn subsets(cells: usize, size: u32) -> impl Iterator<Item = Cells> {
    let next = |&set: &u128| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (carried ^ set) >> 2 >> set.trailing_zeros())
    };
    let sets = std::iter::successors(Some((1 << size) - 1), next);
    sets.take_while(move |set| set >> cells == 0)
        .map(|set| set as Cells)
}
