//! A board in the making.

use super::super::solver::layout::{Layout, Site};
use super::super::{Board, Cell, Spec};
use crate::games::random::Random;
use rand::RngExt;

#[derive(Clone)]
pub struct Field {
    pub layout: Layout,
    pub start: Site,
    /// All sites but the start and its neighbours.
    allowed: Vec<u32>,
    pub mines_wanted: usize,
    /// How many more mines there are than wanted.
    pub surplus: isize,
    is_mine: Vec<bool>,
    pub clues: Vec<u8>,
}

impl Field {
    pub fn new(spec: Spec, start: Cell) -> Self {
        let layout = Layout::new(spec.grid());
        let start = layout.site(start);
        let free = layout.neighbours(start);
        let mut allowed = Vec::with_capacity(spec.grid().area());
        let sites = layout.sites();
        sites
            .filter(|site| *site != start && !free.contains(site))
            .for_each(|site| allowed.push(site as u32));
        Self {
            layout,
            start,
            allowed,
            mines_wanted: spec.mines(),
            surplus: 0,
            is_mine: vec![false; layout.size()],
            clues: vec![0; layout.size()],
        }
    }

    /// Lays all mines anew, every layout being equally likely.
    pub fn scatter(&mut self, random: &mut Random) {
        self.is_mine.fill(false);
        self.clues.fill(0);
        self.surplus = -(self.mines_wanted as isize);
        for laid in 0..self.mines_wanted {
            let pick = laid + below(self.allowed.len() - laid, random);
            self.allowed.swap(laid, pick);
            self.flip(self.allowed[laid] as Site);
        }
    }

    /// Adds or removes a mine, and returns the change in their number.
    pub fn flip(&mut self, site: Site) -> i8 {
        self.is_mine[site] ^= true;
        let change = if self.is_mine[site] { 1 } else { -1 };
        self.surplus += isize::from(change);
        for neighbour in self.layout.neighbours(site) {
            self.clues[neighbour] = self.clues[neighbour].wrapping_add_signed(change);
        }
        change
    }

    /// Adds or removes mines at random until their number is right.
    pub fn restore_count(&mut self, random: &mut Random) {
        while self.surplus != 0 {
            let site = self.allowed[below(self.allowed.len(), random)] as Site;
            if self.is_mine[site] == (self.surplus > 0) {
                self.flip(site);
            }
        }
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.is_mine[site]
    }

    pub fn board(&self) -> Board {
        let sites = self.layout.sites().enumerate();
        let mines = sites.filter_map(|(cell, site)| self.is_mine[site].then_some(cell));
        Board::new(self.layout.grid(), mines).expect("each site is a cell of its own")
    }
}

/// Draws a `u32`, which has the same width on every platform.
pub fn below(bound: usize, random: &mut Random) -> usize {
    random.random_range(0..bound as u32) as usize
}
