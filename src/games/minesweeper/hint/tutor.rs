//! Finds the steps that lead to a cell, and remembers what each one rests on.

use super::{Proof, Risk, Scene, take_as_mines};
use crate::games::minesweeper::Cell;
use crate::games::minesweeper::solver::{Chance, Deduction, Reason, SolveError, Solver};

/// A mine to flag first makes a deduction count as this many cells farther away.
const DETOUR: usize = 2;

/// Cells up to this much farther away than the nearest safe one are in sight too.
const GLANCE: usize = 1;

pub struct Tutor<'a> {
    scene: &'a Scene,
    /// Has proved all that it can.
    oracle: Solver,
    /// Has taken only the flags that are provably right, and the steps.
    solver: Solver,
    steps: Vec<Deduction>,
    /// For each cell, the index of the step that proved it.
    proved_in: Vec<Option<usize>>,
}

impl<'a> Tutor<'a> {
    pub fn new(scene: &'a Scene) -> Result<Self, SolveError> {
        let mut solver = scene.solver()?;
        let mut oracle = solver.clone();
        // What was proved before the search got too complex is still worth a hint.
        if oracle.prove_all(Reason::MineCount) == Err(SolveError::Contradiction) {
            return Err(SolveError::Contradiction);
        }
        let flags = scene.flags.iter().copied();
        let right = flags.filter(|&flag| oracle.proved(flag) == Some(true));
        take_as_mines(&mut solver, right.collect());
        Ok(Self {
            scene,
            oracle,
            solver,
            steps: Vec::new(),
            proved_in: vec![None; scene.position.grid().area()],
        })
    }

    /// Whether a covered cell is a mine, if that is certain.
    pub fn certainty(&self, cell: Cell) -> Option<bool> {
        self.oracle.proved(cell)
    }

    pub fn unflagged_mines(&self) -> usize {
        let cells = self.scene.position.grid().cells();
        let mines = cells.filter(|&cell| self.certainty(cell) == Some(true));
        mines.filter(|&mine| !self.scene.is_flagged(mine)).count()
    }

    pub fn easiest(&self) -> Result<Option<Proof>, SolveError> {
        for reason in [Reason::OneClue, Reason::TwoClues] {
            if let Some(step) = self.solver.ranked(reason, self.scene.near)?.first() {
                return Ok(Some(self.proof(step)));
            }
        }
        Ok(hard_step(&self.solver, self.scene, self.scene.near)?.map(|(_, proof)| proof))
    }

    /// The deductions of the easiest kind, or one if it needs a search.
    pub fn all_easiest(&self) -> Result<Vec<Proof>, SolveError> {
        let found = self.easiest_kind(self.scene.near)?;
        Ok(found.iter().map(|step| self.proof(step)).collect())
    }

    /// A solver that has taken the flags that are provably right.
    pub fn into_solver(self) -> Solver {
        self.solver
    }

    pub fn best_guess(&self) -> Result<Option<(Cell, Risk)>, SolveError> {
        let guess = self.oracle.best_guess()?;
        Ok(guess.map(|guess| (guess.cell, Chance::Uncertain(guess.risk).into())))
    }

    pub fn risk(&self, cell: Cell) -> Result<Option<Risk>, SolveError> {
        Ok(self.oracle.odds()?.chance(cell).map(Risk::from))
    }

    /// A step that rests on flags alone, on the way to the easiest safe cell.
    pub fn first_step_to_safety(&mut self) -> Result<Option<Proof>, SolveError> {
        let Some(goal) = self.reach_safety()? else {
            return Ok(None);
        };
        let mut step = &goal;
        while let Some(earlier) = self.premises(step).min_by_key(|&index| self.effort(index)) {
            step = &self.steps[earlier];
        }
        Ok(Some(self.proof(step)))
    }

    /// The steps to the easiest safe cell: none if no cell is sure to be safe.
    pub fn steps_to_safety(&mut self) -> Result<Vec<Proof>, SolveError> {
        let goal = self.reach_safety()?;
        Ok(goal.map_or_else(Vec::new, |goal| self.chain(&goal)))
    }

    /// The steps to the easiest of the safe cells that are nearest to the last move.
    pub fn steps_to_nearby_safety(&mut self) -> Result<Vec<Proof>, SolveError> {
        let cells = self.scene.position.grid().cells();
        let mut safe: Vec<Cell> = cells
            .filter(|&cell| self.certainty(cell) == Some(false))
            .collect();
        let nearest = safe.iter().map(|&cell| self.scene.distance(cell)).min();
        safe.retain(|&cell| Some(self.scene.distance(cell).saturating_sub(GLANCE)) <= nearest);
        safe.sort_by_key(|&cell| self.scene.distance(cell));
        while !safe.is_empty() {
            if let Some(goal) = safe.iter().find_map(|&cell| self.proved_in[cell]) {
                return Ok(self.chain(&self.steps[goal]));
            }
            self.advance(self.scene.near)?;
        }
        Ok(Vec::new())
    }

    /// The steps that prove a cell: none if it is uncertain, or flagged and right.
    pub fn steps_to(&mut self, cell: Cell) -> Result<Vec<Proof>, SolveError> {
        while self.certainty(cell).is_some() && self.solver.proved(cell).is_none() {
            self.advance(cell)?;
        }
        let goal = self.proved_in[cell];
        Ok(goal.map_or_else(Vec::new, |goal| self.chain(&self.steps[goal])))
    }

    /// Takes steps that prove only mines, until there is one that proves a cell safe.
    fn reach_safety(&mut self) -> Result<Option<Deduction>, SolveError> {
        let mut cells = self.scene.position.grid().cells();
        if !cells.any(|cell| self.certainty(cell) == Some(false)) {
            return Ok(None);
        }
        let mut goals = Vec::new();
        // Single clues get one more round after their mines are taken. That finds goals which are
        // just as easy, and may be much nearer. `looks` is 1 while that round is due.
        let mut looks = 0;
        while goals.is_empty() || looks == 1 {
            let found = self.easiest_kind(self.scene.near)?;
            if found.is_empty() {
                return Err(SolveError::TooComplex);
            }
            let is_single = found[0].reason == Reason::OneClue;
            let mines;
            (goals, mines) = found.into_iter().partition(|step| !step.safe.is_empty());
            looks += if is_single && !mines.is_empty() { 1 } else { 2 };
            self.take(mines);
        }
        let effort = |goal: &Deduction| {
            let nearest = goal
                .safe
                .iter()
                .map(|&cell| self.scene.distance(cell))
                .min();
            nearest.unwrap_or(0) + DETOUR * self.premises(goal).count()
        };
        Ok(goals.into_iter().min_by_key(effort))
    }

    /// All deductions from one clue, or else from two, or else the easiest one that needs a search.
    fn easiest_kind(&self, near: Cell) -> Result<Vec<Deduction>, SolveError> {
        for reason in [Reason::OneClue, Reason::TwoClues] {
            let found = self.solver.deductions(reason)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        let step = hard_step(&self.solver, self.scene, near)?;
        Ok(Vec::from_iter(step.map(|(step, _)| step)))
    }

    fn advance(&mut self, near: Cell) -> Result<(), SolveError> {
        let found = self.easiest_kind(near)?;
        if found.is_empty() {
            return Err(SolveError::TooComplex);
        }
        self.take(found);
        Ok(())
    }

    fn take(&mut self, mut found: Vec<Deduction>) {
        // Where two steps prove a cell, the one with less to take in explains it.
        found.sort_by_key(|step| step.rests_on.len() + step.mines.len() + step.safe.len());
        for step in found {
            self.solver.accept(&step);
            for &cell in step.safe.iter().chain(&step.mines) {
                self.proved_in[cell].get_or_insert(self.steps.len());
            }
            self.steps.push(step);
        }
    }

    /// For each cell without a flag that `step` rests on, the step that proved it.
    fn premises(&self, step: &Deduction) -> impl Iterator<Item = usize> {
        let cells = step.rests_on.iter();
        cells.filter_map(|&cell| self.proved_in[cell])
    }

    fn effort(&self, index: usize) -> (Reason, Option<usize>) {
        let step = &self.steps[index];
        let distances = step.mines.iter().map(|&cell| self.scene.distance(cell));
        (step.reason, distances.min())
    }

    /// `goal`, after the steps that it rests on. A number that touches just as many covered cells
    /// as it says needs no step of its own.
    fn chain(&self, goal: &Deduction) -> Vec<Proof> {
        let mut needed = vec![false; self.steps.len()];
        self.premises(goal).for_each(|index| needed[index] = true);
        let mut chain = vec![self.proof(goal)];
        for (index, step) in self.steps.iter().enumerate().rev() {
            if !needed[index] {
                continue;
            }
            let proof = self.proof(step);
            if step.reason != Reason::OneClue || proof.safe.len() + proof.known_safe.len() > 0 {
                self.premises(step).for_each(|index| needed[index] = true);
                chain.push(proof);
            }
        }
        chain.reverse();
        chain
    }

    fn proof(&self, step: &Deduction) -> Proof {
        told(step, &self.solver, self.scene)
    }
}

fn told(step: &Deduction, solver: &Solver, scene: &Scene) -> Proof {
    Proof::new(step, scene, |cell| solver.proved(cell) == Some(true))
}

/// Of the deductions that need a search, the first with a plain proof, or else the one that is best
/// told. It proves only what its proof does.
pub fn hard_step(
    solver: &Solver,
    scene: &Scene,
    near: Cell,
) -> Result<Option<(Deduction, Proof)>, SolveError> {
    let mut found = Vec::new();
    for reason in [Reason::Group, Reason::MineCount] {
        let steps = match solver.ranked(reason, near) {
            Err(SolveError::TooComplex) if !found.is_empty() => break,
            steps => steps?,
        };
        for mut step in steps {
            let proof = told(&step, solver, scene);
            (step.safe, step.mines) = (proof.safe.clone(), proof.mines.clone());
            if proof.is_plain() {
                return Ok(Some((step, proof)));
            }
            found.push((step, proof));
        }
    }
    let effort = |(_, proof): &(Deduction, Proof)| (proof.is_trial(), proof.numbers());
    Ok(found.into_iter().min_by_key(effort))
}
