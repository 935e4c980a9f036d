//! A cluster: clues that are linked by shared unknown cells, and an order to visit the cells in.

use super::knowledge::{Knowledge, State};
use super::layout::{Around, Site, Window, bits, window_at_neighbour};

/// Up to eight indices, without an allocation.
#[derive(Clone, Copy, Default)]
pub struct Few {
    items: [u16; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u16;
        self.len += 1;
    }

    fn remove(&mut self, item: usize) {
        if let Some(index) = self.iter().position(|other| other == item) {
            self.len -= 1;
            self.items.swap(index, self.len.into());
        }
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.len).map(move |index| self.items[usize::from(index & 7)].into())
    }
}

/// Unknown cells that touch the same clues, so that only their number of mines matters.
#[derive(Clone, Copy)]
pub struct Lot {
    /// A clue that all of them touch.
    pub anchor: Site,
    pub cells: Around,
    pub size: u8,
}

pub struct Clue {
    pub site: Site,
    pub need: u8,
    /// Its cells that have not been visited.
    pub room: u8,
    /// Its lots that have not been visited.
    lots: Few,
    /// Where the search keeps its need, from its first visited lot on.
    pub slot: Option<u8>,
}

pub struct Cluster {
    /// Outwards from the clue that the cluster was gathered from.
    pub clues: Vec<Clue>,
    lots: Vec<(Lot, Few)>,
    /// For each site that was met: `base` plus, for a clue, its index.
    marks: Vec<u32>,
    base: u32,
    /// A mark below this counts as not met, so forgetting all sites needs no pass over them.
    floor: u32,
}

impl Cluster {
    pub fn new(sites: usize) -> Self {
        Self {
            clues: Vec::new(),
            lots: Vec::new(),
            marks: vec![0; sites],
            base: 1,
            floor: 1,
        }
    }

    /// Forgets which sites have been met.
    pub fn forget(&mut self) {
        self.drop_clues();
        if self.base > u32::MAX / 2 {
            self.marks.fill(0);
            self.base = 1;
        }
        self.floor = self.base;
    }

    fn drop_clues(&mut self) {
        self.base += self.clues.len() as u32;
        self.clues.clear();
        self.lots.clear();
    }

    /// Whether a clue or an unknown cell belongs to a cluster gathered since [`Self::forget`].
    pub fn has_met(&self, site: Site) -> bool {
        self.marks[site] >= self.floor
    }

    /// Becomes the cluster of the live clue `seed`, which must not have been met.
    pub fn gather(&mut self, knowledge: &Knowledge, seed: Site) {
        self.drop_clues();
        self.clue_index(knowledge, seed);
        let mut next = 0;
        while let Some(clue) = self.clues.get(next) {
            self.gather_lots(knowledge, clue.site);
            next += 1;
        }
    }

    /// Cells with the same clues are all first met from the same clue, so only these are compared.
    fn gather_lots(&mut self, knowledge: &Knowledge, anchor: Site) {
        let layout = &knowledge.layout;
        let first = self.lots.len();
        let mut signatures: [Window; 8] = [0; 8];
        let neighbours = layout.neighbours(anchor);
        for direction in bits(knowledge.spot(anchor).unknown.into()) {
            let cell = neighbours[direction];
            if self.has_met(cell) {
                continue;
            }
            self.marks[cell] = self.base;
            let is_clue = |site| Around::from(knowledge.state(site) == State::Open);
            let sites = layout.neighbours(cell).into_iter().enumerate();
            let clues = sites.fold(0, |set, (bit, site)| set | is_clue(site) << bit);
            let signature = window_at_neighbour(direction, clues);
            let known = &signatures[..self.lots.len() - first];
            if let Some(index) = known.iter().position(|&other| other == signature) {
                let (lot, _) = &mut self.lots[first + index];
                lot.cells |= 1 << direction;
                lot.size += 1;
                continue;
            }
            signatures[self.lots.len() - first] = signature;
            let mut indices = Few::default();
            for site in layout.members(cell, clues) {
                let index = self.clue_index(knowledge, site);
                indices.push(index);
                self.clues[index].lots.push(self.lots.len());
            }
            let lot = Lot {
                anchor,
                cells: 1 << direction,
                size: 1,
            };
            self.lots.push((lot, indices));
        }
    }

    fn clue_index(&mut self, knowledge: &Knowledge, site: Site) -> usize {
        if !self.has_met(site) {
            self.marks[site] = self.base + self.clues.len() as u32;
            let spot = knowledge.spot(site);
            self.clues.push(Clue {
                site,
                need: spot.need as u8,
                room: spot.unknown.count_ones() as u8,
                lots: Few::default(),
                slot: None,
            });
        }
        (self.marks[site] - self.base) as usize
    }

    /// The clue gathered last, which lies at an end of the cluster.
    pub fn far_end(&self) -> usize {
        self.clues.len() - 1
    }

    /// Visits the next lot, and returns it with its clues. To keep few clues half done, it takes
    /// the begun clue with the fewest lots left, and of those lots the one that begins the fewest
    /// new clues.
    pub fn visit_next(&mut self, begun: &[usize]) -> Option<(Lot, Few)> {
        let clues = begun.iter().rev().map(|&index| &self.clues[index]);
        let clue = clues.min_by_key(|clue| clue.lots.len)?;
        let begins = |&lot: &usize| {
            let clues = self.lots[lot].1.iter();
            clues
                .filter(|&clue| self.clues[clue].slot.is_none())
                .count()
        };
        let index = clue.lots.iter().min_by_key(begins)?;
        let (lot, clues) = self.lots[index];
        for clue in clues.iter() {
            self.clues[clue].lots.remove(index);
            self.clues[clue].room -= lot.size;
        }
        Some((lot, clues))
    }
}
