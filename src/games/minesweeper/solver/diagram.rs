//! All ways to lay mines in clusters, as paths through a layered graph.
//!
//! Each layer decides how many mines one lot holds. A node stands for what the half-done clues
//! still need, so paths with the same future merge, and a long frontier costs only its length.

use super::SolveError;
use super::cluster::{Cluster, Lot};
use super::knowledge::Knowledge;
use super::layout::Site;
use super::steps::Steps;
use std::ops::Range;

/// These bound the memory.
const MAX_EDGES: usize = 1 << 19;
const MAX_LAYER_NODES: usize = 1 << 15;

/// The needs of the half-done clues, four bits each.
type Needs = u128;

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub struct Layer {
    pub lot: Lot,
    /// Sorted by their `from`.
    pub edges: Range<usize>,
}

/// One cluster's share of the diagram. Its paths run from its first node to its last.
pub struct Part {
    pub layers: Range<usize>,
    pub nodes: Range<usize>,
}

pub struct Diagram {
    pub cluster: Cluster,
    pub parts: Vec<Part>,
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// For each node, whether a path leads from it to its part's end.
    pub alive: Vec<bool>,
    begun: Vec<usize>,
    current: Vec<Needs>,
    next: Vec<Needs>,
    /// A hash table of positions in `next`, counted from 1.
    table: Vec<u32>,
}

/// What a lot means for the clues that it touches.
#[derive(Default)]
struct Effect {
    /// The needs of the clues that it begins.
    begins: Needs,
    /// A one in the slot of each clue.
    one_mine: Needs,
    /// Each clue's slot, and its room in later lots.
    clues: [(u8, u8); 8],
    clue_count: usize,
}

impl Diagram {
    pub fn new(sites: usize) -> Self {
        Self {
            cluster: Cluster::new(sites),
            parts: Vec::new(),
            layers: Vec::new(),
            edges: Vec::new(),
            alive: Vec::new(),
            begun: Vec::new(),
            current: Vec::new(),
            next: Vec::new(),
            table: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.cluster.forget();
        self.parts.clear();
        self.layers.clear();
        self.edges.clear();
        self.alive.clear();
    }

    /// Becomes the diagram of the clusters of `clues`, which must all be live.
    pub fn build(
        &mut self,
        knowledge: &Knowledge,
        clues: impl IntoIterator<Item = Site>,
        steps: &mut Steps,
    ) -> Result<(), SolveError> {
        self.clear();
        for clue in clues {
            if !self.cluster.has_met(clue) {
                self.cluster.gather(knowledge, clue);
                steps.spend(32 * self.cluster.clues.len())?;
                self.add_part(steps)?;
            }
        }
        Ok(())
    }

    fn add_part(&mut self, steps: &mut Steps) -> Result<(), SolveError> {
        let (first_layer, first_node) = (self.layers.len(), self.alive.len());
        let first_edge = self.edges.len();
        let mut nodes = first_node;
        let mut free_slots = u32::MAX;
        self.current.clear();
        self.current.push(0);
        self.begun.clear();
        self.begun.push(self.cluster.far_end());
        let mut is_first = true;
        while let Some((lot, clues)) = self.cluster.visit_next(&self.begun) {
            if std::mem::take(&mut is_first) {
                self.begun.clear();
            }
            let mut effect = Effect::default();
            let mut freed = 0;
            for index in clues.iter() {
                let clue = &mut self.cluster.clues[index];
                let slot = match clue.slot {
                    Some(slot) => slot,
                    None if free_slots == 0 => return Err(SolveError::TooComplex),
                    None => {
                        let slot = free_slots.trailing_zeros() as u8;
                        free_slots &= free_slots - 1;
                        effect.begins |= Needs::from(clue.need) << (4 * slot);
                        self.begun.push(index);
                        *clue.slot.insert(slot)
                    }
                };
                effect.one_mine |= 1 << (4 * slot);
                effect.clues[effect.clue_count] = (slot, clue.room);
                effect.clue_count += 1;
                freed |= u32::from(clue.room == 0) << slot;
            }
            if freed != 0 {
                free_slots |= freed;
                let clues = &self.cluster.clues;
                self.begun.retain(|&index| clues[index].room > 0);
            }
            steps.spend(16 * self.current.len())?;
            nodes = self.add_layer(lot, &effect, nodes)?;
        }
        // All clues are done, so the last layer has led to a single node.
        self.alive.resize(nodes, false);
        self.alive.push(true);
        for edge in self.edges[first_edge..].iter().rev() {
            self.alive[edge.from as usize] |= self.alive[edge.to as usize];
        }
        self.parts.push(Part {
            layers: first_layer..self.layers.len(),
            nodes: first_node..self.alive.len(),
        });
        Ok(())
    }

    /// Extends the nodes numbered from `first` on by one lot, and returns the first new number.
    fn add_layer(&mut self, lot: Lot, effect: &Effect, first: usize) -> Result<usize, SolveError> {
        let first_edge = self.edges.len();
        let most_edges = self.current.len() * (usize::from(lot.size) + 1);
        if self.current.len() > MAX_LAYER_NODES || first_edge + most_edges > MAX_EDGES {
            return Err(SolveError::TooComplex);
        }
        let first_new = first + self.current.len();
        self.next.clear();
        self.table.clear();
        self.table.resize((2 * most_edges).next_power_of_two(), 0);
        for (from, &needs) in (first..).zip(&self.current) {
            let needs = needs + effect.begins;
            let bytes = needs.to_le_bytes();
            let (mut least, mut most) = (0, lot.size);
            for &(slot, room) in &effect.clues[..effect.clue_count] {
                let need = bytes[usize::from(slot / 2) % 16] >> (slot % 2 * 4) & 15;
                least = least.max(need.saturating_sub(room));
                most = most.min(need);
            }
            for mines in least..most + 1 {
                let rest = needs - effect.one_mine * Needs::from(mines);
                self.edges.push(Edge {
                    from: from as u32,
                    to: (first_new + intern(&mut self.table, &mut self.next, rest)) as u32,
                    mines,
                });
            }
        }
        if self.next.is_empty() {
            return Err(SolveError::Contradiction);
        }
        std::mem::swap(&mut self.current, &mut self.next);
        let edges = first_edge..self.edges.len();
        self.layers.push(Layer { lot, edges });
        Ok(first_new)
    }

    /// The edges of a layer that lie on a whole path.
    pub fn live_edges(&self, layer: &Layer) -> impl Iterator<Item = Edge> {
        let edges = self.edges[layer.edges.clone()].iter().copied();
        edges.filter(|edge| self.alive[edge.to as usize])
    }

    /// The lots that are full (`true`) or empty on every path.
    pub fn certain_lots(&self) -> impl Iterator<Item = (Lot, bool)> {
        self.layers.iter().filter_map(|layer| {
            let edges = self.live_edges(layer);
            let counts = edges.fold(0_u16, |counts, edge| counts | 1 << edge.mines);
            (counts == 1 || counts == 1 << layer.lot.size).then_some((layer.lot, counts != 1))
        })
    }
}

/// The position of `needs` in `list`, to which it is added if it is new.
fn intern(table: &mut [u32], list: &mut Vec<Needs>, needs: Needs) -> usize {
    let folded = needs as u64 ^ ((needs >> 64) as u64).rotate_left(2);
    let hash = folded.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut bucket = (hash >> (64 - table.len().ilog2())) as usize;
    loop {
        match table[bucket] as usize {
            0 => {
                list.push(needs);
                table[bucket] = list.len() as u32;
                return list.len() - 1;
            }
            found if list[found - 1] == needs => return found - 1,
            _ => bucket = (bucket + 1) & (table.len() - 1),
        }
    }
}
