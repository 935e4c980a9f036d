//! A puzzle in the making: the numbers of its open cells, and what they prove.

use crate::games::minesweeper::hint::{Scene, hard_step};
use crate::games::minesweeper::solver::knowledge::{Knowledge, State};
use crate::games::minesweeper::solver::layout::Site;
use crate::games::minesweeper::solver::search::Search;
use crate::games::minesweeper::solver::{Reason, Solver};
use crate::games::minesweeper::{Board, Cell, Position, Spec};

/// With more mines left, the count seldom proves anything from few numbers, and is slow to ask.
const COUNTED_MINES: isize = 8;

#[derive(Clone)]
pub struct Draft {
    /// Its newly safe cells wait to be opened.
    pub knowledge: Knowledge,
    position: Position,
    pub hard_steps: usize,
    /// What was known before the last move, if that was a hard step whose hint is not checked yet.
    stuck: Option<Knowledge>,
}

impl Draft {
    pub fn new(spec: Spec, start: Cell) -> Self {
        let mut position = Position::covered(spec.grid(), spec.mines());
        position.set_clue(start, Some(0));
        let mut knowledge = Knowledge::of(&position);
        knowledge
            .apply_local_rules()
            .expect("a lone 0 contradicts nothing");
        Self {
            knowledge,
            position,
            hard_steps: 0,
            stuck: None,
        }
    }

    /// A draft for each number that `site` could show, as far as the one- and two-clue rules can
    /// tell.
    pub fn openings(&self, site: Site) -> impl Iterator<Item = Self> {
        let spot = self.knowledge.spot(site);
        let known_mines = spot.need.unsigned_abs();
        (known_mines..=known_mines + spot.unknown.count_ones() as u8).filter_map(move |clue| {
            let mut next = self.clone();
            let knowledge = &mut next.knowledge;
            next.position
                .set_clue(knowledge.layout.cell(site), Some(clue));
            knowledge.open(site, clue);
            knowledge.apply_local_rules().ok()?;
            (0..=knowledge.unknown as isize)
                .contains(&knowledge.mines_left)
                .then_some(next)
        })
    }

    /// Takes a hard step if no safe cell waits. `None` if the game needs a guess, now or later.
    pub fn unstuck(mut self, search: &mut Search) -> Option<Self> {
        if self.has_toss_up() {
            return None;
        }
        if self.knowledge.newly_safe.is_empty() {
            let hardest = self.hardest_worth_asking();
            self.stuck = Some(self.knowledge.clone());
            search.exhaust(&mut self.knowledge, hardest).ok()?;
            self.knowledge.newly_safe.first()?;
            search
                .exhaust(&mut self.knowledge, Reason::MineCount)
                .ok()?;
            self.hard_steps += 1;
        }
        Some(self)
    }

    /// The slow checks, which only the drafts that go on get: that the numbers fit together, and
    /// that a hard step has a plain hint.
    pub fn checked(mut self, search: &mut Search) -> Option<Self> {
        if let Some(stuck) = self.stuck.take() {
            return self.has_plain_hint(stuck).then_some(self);
        }
        let mut all = self.knowledge.clone();
        let hardest = match super::is_cleared(&all) {
            true => Reason::MineCount,
            false => self.hardest_worth_asking(),
        };
        search.exhaust(&mut all, hardest).ok()?;
        // Nothing new was proved. The copy knows which clues were searched in vain, so keep it.
        if all.unknown == self.knowledge.unknown {
            self.knowledge = all;
        }
        Some(self)
    }

    /// How many hard steps it may come to, in hundredths and only for comparing drafts with equally
    /// many unknown cells. The weights were fitted to the results of some thousand searches.
    pub fn promise(&self, spec: Spec) -> isize {
        let knowledge = &self.knowledge;
        let around = |site: Site| knowledge.spot(site).unknown.count_ones() as isize;
        // Numbers that are far from being settled make hard arguments.
        let is_loose =
            |clue: Site| (2..around(clue) - 1).contains(&knowledge.spot(clue).need.into());
        let clues = knowledge
            .live_clues()
            .map(|clue| if is_loose(clue) { 21 } else { 6 });
        // Each waiting cell may set off easy moves, unless it can show many numbers.
        let waiting = knowledge
            .newly_safe
            .iter()
            .map(|&site| 4 * around(site) - 13);
        let lone = isize::from(knowledge.newly_safe.len() == 1);
        let (area, due) = (
            spec.grid().area() as isize,
            (knowledge.unknown * spec.mines()) as isize,
        );
        let uneven = 13 * (knowledge.mines_left * area - due).abs() / area;
        100 * self.hard_steps as isize + clues.chain(waiting).sum::<isize>() - 55 * lone - uneven
    }

    /// Once all safe cells are open.
    pub fn board(&self) -> Option<Board> {
        let grid = self.position.grid();
        Board::new(
            grid,
            grid.cells()
                .filter(|&cell| self.position.clue(cell).is_none()),
        )
    }

    fn hardest_worth_asking(&self) -> Reason {
        match self.knowledge.mines_left <= COUNTED_MINES {
            true => Reason::MineCount,
            false => Reason::Group,
        }
    }

    /// Whether plain hints lead from `stuck` to one of the waiting cells.
    fn has_plain_hint(&self, stuck: Knowledge) -> bool {
        let layout = stuck.layout;
        let (scene, mut solver) = (
            Scene::unflagged(self.position.clone()),
            Solver::knowing(stuck),
        );
        let safe = self
            .knowledge
            .newly_safe
            .iter()
            .map(|&site| layout.cell(site));
        let safe: Vec<Cell> = safe.collect();
        while safe.iter().all(|&cell| solver.proved(cell).is_none()) {
            match hard_step(&solver, &scene, safe[0]) {
                Ok(Some((step, proof))) if proof.is_plain() => solver.accept(&step),
                _ => return false,
            }
            if solver.prove_all(Reason::TwoClues).is_err() {
                return false;
            }
        }
        true
    }

    /// Whether a clue has one mine in two cells that nothing will ever tell apart.
    fn has_toss_up(&self) -> bool {
        let (knowledge, layout) = (&self.knowledge, self.knowledge.layout);
        let is_blind = |site: Site| matches!(knowledge.state(site), State::Mine | State::Margin);
        let sees_alike = |one: Site, other: Site| {
            let theirs = layout.neighbours(other);
            let is_no_help =
                |site: &Site| is_blind(*site) || *site == other || theirs.contains(site);
            layout.neighbours(one).iter().all(is_no_help)
        };
        knowledge.live_clues().any(|clue| {
            let mut cells = knowledge.unknown_around(clue);
            match (cells.next(), cells.next(), cells.next()) {
                (Some(one), Some(other), None) => sees_alike(one, other) && sees_alike(other, one),
                _ => false,
            }
        })
    }
}
