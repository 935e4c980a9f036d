//! Counts the layouts of a diagram, weighted by the ways to lay the other mines off the frontier.
//!
//! A tally is a list of weights, one for each number of mines. Tallies flow forwards through each
//! part and up a tree of products over the parts. The weight of everything else then flows down
//! the tree and backwards through the parts, and meets them at each lot.

use super::diagram::{Diagram, Layer, Part};
use super::steps::Steps;
use super::weight::{Weight, Wide};
use super::{Chance, SolveError};
use std::ops::Range;

/// This bounds the memory.
const MAX_WEIGHTS: usize = 1 << 20;

/// Pascal's triangle, as far as a lot can be large.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        if mines == 0 {
            ways[cells][0] = 1.0;
        } else if cells > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        index += 1;
    }
    ways
};

/// The outcome of a count.
pub struct Census {
    /// For each layer of the diagram, the chance of each cell of its lot.
    pub lots: Vec<Chance>,
    /// The number of unknown cells that touch no clue.
    pub inland_cells: usize,
    /// The chance of each of those, if there are any.
    pub inland: Chance,
    pub layouts: Wide,
}

/// Where a tally is stored, and the numbers of mines that it covers.
#[derive(Clone, Copy)]
struct Tally {
    start: u32,
    least: u16,
    end: u16,
}

impl Tally {
    const EMPTY: Self = Self {
        start: 0,
        least: u16::MAX,
        end: 0,
    };

    fn len(self) -> usize {
        self.end.saturating_sub(self.least).into()
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    /// Where in this tally `other` lands with `mines` more.
    fn landing(self, other: Self, mines: u8) -> Range<usize> {
        let start = self.start as usize + usize::from(other.least + u16::from(mines) - self.least);
        start..start + other.len()
    }
}

pub struct Counter<W> {
    /// One for each node of the diagram.
    tallies: Vec<Tally>,
    weights: Vec<W>,
    /// The tallies to multiply: the parts' last nodes, then the product of each two in turn.
    tree: Vec<Tally>,
    scratch: Vec<W>,
}

impl<W: Weight> Counter<W> {
    pub fn new() -> Self {
        Self {
            tallies: Vec::new(),
            weights: Vec::new(),
            tree: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// Counts the ways to lay `mines` on `cells` unknown cells, those of the diagram among them.
    pub fn count(
        &mut self,
        diagram: &Diagram,
        cells: usize,
        mines: isize,
        census: &mut Census,
        steps: &mut Steps,
    ) -> Result<(), SolveError> {
        self.weights.clear();
        self.tallies.clear();
        self.tallies.resize(diagram.alive.len(), Tally::EMPTY);
        self.tree.clear();
        let unit = self.unit()?;
        self.tree.push(unit);
        for part in &diagram.parts {
            self.forwards(diagram, part, steps)?;
        }
        self.multiply(steps)?;
        let sizes = diagram.layers.iter().map(|layer| layer.lot.size);
        census.inland_cells = cells - sizes.map(usize::from).sum::<usize>();
        self.weigh_inland(mines, census, steps)?;
        self.distribute();
        census.lots.clear();
        for layer in diagram.layers.iter().rev() {
            census.lots.push(self.backwards(diagram, layer));
        }
        census.lots.reverse();
        Ok(())
    }

    fn allocate(&mut self, tally: Tally) -> Result<Tally, SolveError> {
        let start = self.weights.len();
        if start + tally.len() > MAX_WEIGHTS {
            return Err(SolveError::TooComplex);
        }
        // Left to itself, the list could grow to twice the bound.
        let capacity = (start + tally.len()).next_power_of_two();
        self.weights.reserve_exact(capacity - start);
        self.weights.resize(start + tally.len(), W::ZERO);
        let start = start as u32;
        Ok(Tally { start, ..tally })
    }

    /// One way to lay no mine.
    fn unit(&mut self) -> Result<Tally, SolveError> {
        let (start, least, end) = (0, 0, 1);
        let unit = self.allocate(Tally { start, least, end })?;
        self.weights[unit.start as usize] = W::of(1.0);
        Ok(unit)
    }

    fn forwards(
        &mut self,
        diagram: &Diagram,
        part: &Part,
        steps: &mut Steps,
    ) -> Result<(), SolveError> {
        let layers = &diagram.layers[part.layers.clone()];
        self.tallies[part.nodes.start] = self.unit()?;
        let mut work = 0;
        for layer in layers {
            for edge in diagram.live_edges(layer) {
                let from = self.tallies[edge.from as usize];
                let to = &mut self.tallies[edge.to as usize];
                to.least = to.least.min(from.least + u16::from(edge.mines));
                to.end = to.end.max(from.end + u16::from(edge.mines));
                work = (3 * from.len() + 8).saturating_add(work);
            }
        }
        steps.spend(work)?;
        for node in part.nodes.clone().skip(1) {
            self.tallies[node] = self.allocate(self.tallies[node])?;
        }
        for layer in layers {
            for edge in diagram.live_edges(layer) {
                let (from, to) = (self.tally(edge.from), self.tally(edge.to));
                let ways = W::of(WAYS[usize::from(layer.lot.size)][usize::from(edge.mines)]);
                for (source, target) in from.range().zip(to.landing(from, edge.mines)) {
                    self.weights[target] = self.weights[target] + self.weights[source] * ways;
                }
            }
        }
        self.tree.push(self.tallies[part.nodes.end - 1]);
        Ok(())
    }

    fn tally(&self, node: u32) -> Tally {
        self.tallies[node as usize]
    }

    fn multiply(&mut self, steps: &mut Steps) -> Result<(), SolveError> {
        for pair in 0..self.tree.len() - 1 {
            let (a, b) = (self.tree[2 * pair], self.tree[2 * pair + 1]);
            steps.spend(a.len().saturating_mul(3 * b.len()))?;
            let (start, least, end) = (0, a.least + b.least, a.end + (b.end - 1));
            let product = self.allocate(Tally { start, least, end })?;
            let (factors, sums) = self.weights.split_at_mut(product.start as usize);
            for (shift, &factor) in factors[a.range()].iter().enumerate() {
                for (sum, &other) in sums[shift..].iter_mut().zip(&factors[b.range()]) {
                    *sum = *sum + factor * other;
                }
            }
            self.tree.push(product);
        }
        Ok(())
    }

    /// Replaces each weight of the tree's root by the ways to lay the remaining mines inland.
    fn weigh_inland(
        &mut self,
        mines: isize,
        census: &mut Census,
        steps: &mut Steps,
    ) -> Result<(), SolveError> {
        let root = self.tree[self.tree.len() - 1];
        let cells = census.inland_cells;
        let (mut layouts, mut mined, mut safe) = (W::ZERO, W::ZERO, W::ZERO);
        // `ways` is the number of ways to lay `laid` mines inland.
        let (mut ways, mut laid) = (W::of(1.0), 0);
        let weights = self.weights[root.range()].iter_mut();
        for (weight, on_frontier) in weights.zip(root.least..root.end).rev() {
            let count = std::mem::replace(weight, W::ZERO);
            let inland = usize::try_from(mines - on_frontier as isize);
            let Some(inland) = inland.ok().filter(|&inland| inland <= cells) else {
                continue;
            };
            while laid < inland {
                ways = ways * W::of((cells - laid) as f64 / (laid + 1) as f64);
                laid += 1;
            }
            *weight = ways;
            layouts = layouts + count * ways;
            mined = plus_multiple(mined, count * ways, inland);
            safe = plus_multiple(safe, count * ways, cells - inland);
        }
        if layouts.is_zero() {
            return Err(SolveError::Contradiction);
        }
        census.layouts = layouts.widen();
        census.inland = chance(mined, safe);
        steps.spend(4 * laid)
    }

    /// Replaces each tally of the tree by the weights of all that lies outside it.
    fn distribute(&mut self) {
        let leaves = self.tree.len().div_ceil(2);
        for pair in (0..leaves - 1).rev() {
            let (a, b) = (self.tree[2 * pair], self.tree[2 * pair + 1]);
            let outside = &self.weights[self.tree[leaves + pair].range()];
            self.scratch.clear();
            for (own, other) in [(a, b), (b, a)] {
                let other = &self.weights[other.range()];
                let shifted = (0..own.len()).map(|shift| dot(other, &outside[shift..]));
                self.scratch.extend(shifted);
            }
            self.weights[a.range()].copy_from_slice(&self.scratch[..a.len()]);
            self.weights[b.range()].copy_from_slice(&self.scratch[a.len()..]);
        }
    }

    /// Replaces the tallies before a layer by the weights of all that lies outside them.
    fn backwards(&mut self, diagram: &Diagram, layer: &Layer) -> Chance {
        let size = usize::from(layer.lot.size);
        let (mut mined, mut safe) = (W::ZERO, W::ZERO);
        for edges in diagram.edges[layer.edges.clone()].chunk_by(|a, b| a.from == b.from) {
            let from = self.tally(edges[0].from);
            if from.len() == 0 {
                continue;
            }
            self.scratch.clear();
            self.scratch.resize(from.len(), W::ZERO);
            for edge in edges.iter().filter(|edge| diagram.alive[edge.to as usize]) {
                let mines = usize::from(edge.mines);
                let ways = W::of(WAYS[size][mines]);
                let after = &self.weights[self.tally(edge.to).landing(from, edge.mines)];
                let through = dot(&self.weights[from.range()], after) * ways;
                mined = plus_multiple(mined, through, mines);
                safe = plus_multiple(safe, through, size - mines);
                for (sum, &weight) in self.scratch.iter_mut().zip(after) {
                    *sum = *sum + weight * ways;
                }
            }
            self.weights[from.range()].copy_from_slice(&self.scratch);
        }
        chance(mined, safe)
    }
}

fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::ZERO, |sum, (&a, &b)| sum + a * b)
}

fn plus_multiple<W: Weight>(sum: W, weight: W, times: usize) -> W {
    if times == 0 {
        return sum;
    }
    sum + weight * W::of(times as f64)
}

fn chance<W: Weight>(mined: W, safe: W) -> Chance {
    if mined.is_zero() {
        Chance::Safe
    } else if safe.is_zero() {
        Chance::Mine
    } else {
        let share = mined.share_of(mined + safe);
        Chance::Uncertain(share.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()))
    }
}
