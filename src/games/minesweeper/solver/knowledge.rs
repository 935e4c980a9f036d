//! What is known about each cell, and the two rules that need no search.

use super::super::{Grid, Position};
use super::SolveError;
use super::layout::{Around, Layout, Site, Window, bits, seen_from, widened, window, window_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    /// Proved safe, but showing no clue.
    Safe,
    Mine,
    Open,
    Margin,
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub state: State,
    /// The neighbours that are neither open nor proved.
    pub unknown: Around,
    /// The mines among them: the clue less the proved mines around it. Until the cell opens, its
    /// clue counts as 0, so this may be negative.
    pub need: i8,
    /// A bit for each rule whose queue holds this clue. A cell without a clue has the first bit
    /// set for good, which keeps it out of the queues.
    waiting: u8,
}

/// The rules that look at clues, easiest first. A changed clue is handed from one to the next.
#[derive(Clone, Copy)]
pub enum Rule {
    Single,
    Pair,
    Group,
}

/// The cells that the clues `centre` and `partner` prove together, in the window around `centre`.
#[derive(Clone, Copy)]
pub struct Finding {
    pub centre: Site,
    pub partner: Site,
    pub safe: Window,
    pub mines: Window,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    pub layout: Layout,
    spots: Vec<Spot>,
    /// Cells that are neither open nor proved.
    pub unknown: usize,
    /// The mines among them.
    pub mines_left: isize,
    queues: [Vec<Site>; 3],
    /// Proved safe, for whoever wants to open them.
    pub newly_safe: Vec<Site>,
}

impl Knowledge {
    pub fn covered(grid: Grid, mines: usize) -> Self {
        let layout = Layout::new(grid);
        let margin = Spot {
            state: State::Margin,
            unknown: Around::MAX,
            need: 0,
            waiting: 1 << Rule::Single as u8,
        };
        let mut spots = vec![margin; layout.size()];
        layout
            .sites()
            .for_each(|site| spots[site].state = State::Unknown);
        layout.rim().for_each(|site| {
            for (direction, neighbour) in layout.neighbours(site).into_iter().enumerate() {
                spots[neighbour].unknown &= !seen_from(direction);
            }
        });
        Self {
            layout,
            spots,
            unknown: grid.area(),
            mines_left: mines.min(grid.area() + 1) as isize,
            queues: Default::default(),
            newly_safe: Vec::new(),
        }
    }

    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::covered(position.grid(), position.mine_count());
        for (cell, site) in knowledge.layout.sites().enumerate() {
            if let Some(clue) = position.clue(cell) {
                knowledge.open(site, clue);
            }
        }
        knowledge
    }

    /// Starts over from `other`, with nothing newly safe, and keeps all buffers.
    pub fn copy_from(&mut self, other: &Self) {
        self.spots.clone_from(&other.spots);
        self.queues.clone_from(&other.queues);
        self.newly_safe.clear();
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
    }

    pub fn spot(&self, site: Site) -> Spot {
        self.spots[site]
    }

    pub fn state(&self, site: Site) -> State {
        self.spots[site].state
    }

    /// Whether `site` is a clue with unknown neighbours.
    pub fn is_live(&self, site: Site) -> bool {
        let spot = self.spots[site];
        spot.state == State::Open && spot.unknown != 0
    }

    pub fn live_clues(&self) -> impl Iterator<Item = Site> {
        (0..self.spots.len()).filter(|&site| self.is_live(site))
    }

    pub fn unknown_around(&self, site: Site) -> impl Iterator<Item = Site> + use<> {
        self.layout.members(site, self.spots[site].unknown)
    }

    /// Shows the clue of a cell that is unknown or proved safe.
    pub fn open(&mut self, site: Site, clue: u8) {
        if self.state(site) == State::Unknown {
            self.settle(site, State::Safe);
        }
        let spot = &mut self.spots[site];
        spot.state = State::Open;
        // Every number above 8 is as impossible as 9.
        spot.need += clue.min(9) as i8;
        self.queues[Rule::Single as usize].push(site);
    }

    /// Hides an open cell's clue from the searches, or shows it again.
    pub fn set_shown(&mut self, site: Site, shown: bool) {
        self.spots[site].state = if shown { State::Open } else { State::Safe };
    }

    /// Records a proof. A cell that is already known stays as it is.
    pub fn prove(&mut self, site: Site, is_mine: bool) {
        if self.state(site) != State::Unknown {
            return;
        }
        if is_mine {
            self.settle(site, State::Mine);
        } else {
            self.settle(site, State::Safe);
            self.newly_safe.push(site);
        }
    }

    fn settle(&mut self, site: Site, state: State) {
        let mines = i8::from(state == State::Mine);
        self.spots[site].state = state;
        self.unknown -= 1;
        self.mines_left -= isize::from(mines);
        for (direction, neighbour) in self.layout.neighbours(site).into_iter().enumerate() {
            let spot = &mut self.spots[neighbour];
            spot.unknown &= !seen_from(direction);
            spot.need -= mines;
            self.enqueue(Rule::Single, neighbour);
        }
    }

    /// Follows a board on which a mine was added to or taken from an unknown cell.
    pub fn change_mines(&mut self, site: Site, change: i8) {
        self.mines_left += isize::from(change);
        for neighbour in self.layout.neighbours(site) {
            if self.state(neighbour) == State::Open {
                self.spots[neighbour].need += change;
                self.enqueue(Rule::Single, neighbour);
            }
        }
    }

    /// Follows a board from which a proved mine was taken.
    pub fn remove_proved_mine(&mut self, site: Site) {
        self.spots[site].state = State::Safe;
        self.newly_safe.push(site);
        for neighbour in self.layout.neighbours(site) {
            if self.state(neighbour) != State::Open {
                self.spots[neighbour].need += 1;
            }
        }
    }

    pub fn enqueue(&mut self, rule: Rule, site: Site) {
        let (spot, bit) = (&mut self.spots[site], 1 << rule as u8);
        if spot.waiting & bit == 0 {
            spot.waiting |= bit;
            self.queues[rule as usize].push(site);
        }
    }

    /// Takes a clue off a rule's queue.
    pub fn dismiss(&mut self, rule: Rule, site: Site) {
        self.spots[site].waiting &= !(1 << rule as u8);
    }

    /// A clue that changed since `rule` last saw it.
    pub fn next_for(&mut self, rule: Rule) -> Option<Site> {
        while let Some(site) = self.queues[rule as usize].pop() {
            if self.spots[site].waiting & 1 << rule as u8 != 0 {
                self.dismiss(rule, site);
                return Some(site);
            }
        }
        None
    }

    /// What one clue proves about all its unknown neighbours: that they are mines, or not.
    pub fn single(&self, site: Site) -> Result<Option<bool>, SolveError> {
        let Spot { unknown, need, .. } = self.spots[site];
        let room = unknown.count_ones() as i8;
        if need < 0 || need > room {
            return Err(SolveError::Contradiction);
        }
        Ok((need == 0 || need == room).then_some(need > 0))
    }

    /// What a clue proves with each clue that shares a cell with it. If one needs so many more
    /// mines than the other that they fill the cells it has alone, the other's own cells are safe.
    pub fn pairs(&self, centre: Site) -> impl Iterator<Item = Finding> {
        let spot = self.spots[centre];
        let cells = window(spot.unknown);
        bits(widened(cells) & !cells).filter_map(move |bit| {
            let partner = self.layout.in_window(centre, bit);
            let other = self.spots[partner];
            if other.state != State::Open {
                return None;
            }
            let theirs = window_at(bit, other.unknown);
            let (own, foreign) = (cells & !theirs, theirs & !cells);
            let (mines, safe) = if spot.need - other.need == own.count_ones() as i8 {
                (own, foreign)
            } else if other.need - spot.need == foreign.count_ones() as i8 {
                (foreign, own)
            } else {
                return None;
            };
            (mines | safe != 0).then_some(Finding {
                centre,
                partner,
                safe,
                mines,
            })
        })
    }

    /// Applies the single-clue rule until it finds nothing more. Says whether it proved a cell.
    pub fn apply_singles(&mut self) -> Result<bool, SolveError> {
        let before = self.unknown;
        while let Some(site) = self.next_for(Rule::Single) {
            match self.single(site)? {
                Some(is_mine) => {
                    for cell in self.unknown_around(site) {
                        self.prove(cell, is_mine);
                    }
                }
                None => self.enqueue(Rule::Pair, site),
            }
        }
        Ok(self.unknown < before)
    }

    /// Applies the two-clue rule once, if it can.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(site) = self.next_for(Rule::Pair) {
            if !self.is_live(site) {
                continue;
            }
            let Some(finding) = self.pairs(site).next() else {
                self.enqueue(Rule::Group, site);
                continue;
            };
            for bit in bits(finding.safe | finding.mines) {
                let is_mine = finding.mines >> bit & 1 == 1;
                self.prove(self.layout.in_window(site, bit), is_mine);
            }
            // The clue may have more to say with another partner.
            self.enqueue(Rule::Single, site);
            return true;
        }
        false
    }

    /// Applies both rules until neither finds anything.
    pub fn apply_local_rules(&mut self) -> Result<(), SolveError> {
        self.apply_singles()?;
        while self.apply_pair() {
            self.apply_singles()?;
        }
        Ok(())
    }
}
