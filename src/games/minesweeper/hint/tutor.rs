//! Finds the steps that lead to a cell, and remembers what each one rests on.

use super::{Proof, Risk, Scene, take_as_mines};
use crate::games::minesweeper::Cell;
use crate::games::minesweeper::solver::{Chance, Deduction, Reason, SolveError, Solver};

/// A mine to flag first makes a deduction count as this many cells farther away.
const DETOUR: usize = 2;

pub struct Tutor<'a> {
    scene: &'a Scene,
    /// Has proved all that it can.
    oracle: Solver,
    /// Has taken only the flags that are provably right, and the steps.
    pupil: Solver,
    steps: Vec<Deduction>,
    /// For each cell, the index of the step that proved it.
    proved_in: Vec<Option<usize>>,
}

impl<'a> Tutor<'a> {
    pub fn new(scene: &'a Scene) -> Result<Self, SolveError> {
        let mut pupil = scene.solver()?;
        let mut oracle = pupil.clone();
        // What was proved before the search got too complex is still worth a hint.
        if oracle.prove_all(Reason::MineCount) == Err(SolveError::Contradiction) {
            return Err(SolveError::Contradiction);
        }
        let flags = scene.flags.iter().copied();
        let right = flags.filter(|&flag| oracle.proved(flag) == Some(true));
        take_as_mines(&mut pupil, right.collect());
        Ok(Self {
            scene,
            oracle,
            pupil,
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
        let easiest = self.pupil.easiest(Some(self.scene.near))?;
        Ok(easiest.map(|step| self.proof(&step)))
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

    /// The steps that prove a cell: none if it is uncertain, or flagged and right.
    pub fn steps_to(&mut self, cell: Cell) -> Result<Vec<Proof>, SolveError> {
        while self.certainty(cell).is_some() && self.pupil.proved(cell).is_none() {
            let found = self.easiest_kind(cell)?;
            if found.is_empty() {
                return Err(SolveError::TooComplex);
            }
            self.take(found);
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
        // Looking once more after the mines of single clues finds goals that are just as easy,
        // and may be much nearer.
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
            let found = self.pupil.deductions(reason)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        // A step may prove only what its explanation does.
        let as_told = |step: Deduction| {
            let Proof { safe, mines, .. } = self.proof(&step);
            Deduction {
                safe,
                mines,
                ..step
            }
        };
        Ok(Vec::from_iter(self.pupil.easiest(Some(near))?.map(as_told)))
    }

    fn take(&mut self, mut found: Vec<Deduction>) {
        // Where two steps prove a cell, the one with less to take in explains it.
        found.sort_by_key(|step| step.rests_on.len() + step.mines.len() + step.safe.len());
        for step in found {
            self.pupil.accept(&step);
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
        Proof::new(step, self.scene, |cell| {
            self.pupil.proved(cell) == Some(true)
        })
    }
}
