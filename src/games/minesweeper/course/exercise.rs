//! Small positions that each call for what one topic teaches.

use super::Topic;
use crate::games::minesweeper::hint::{self, Pattern, Proof, Risk, Scene, Tutor};
use crate::games::minesweeper::solver::{Reason, Solver};
use crate::games::minesweeper::{Board, Cell, Game, Grid, Mark, Move, Rules, Status};
use crate::games::random::{Random, seeded};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// Fits a phone with cells that are easy to hit.
pub const GRID: Grid = Grid::of(8, 8);
const MINES: usize = 13;
/// More clues than this are a chore, not a lesson.
const MOST_CLUES: usize = 4;
/// With fewer covered cells a blind tap does too well.
const FEWEST_COVERED: usize = 5;
/// With fewer open cells there is nothing to search.
const FEWEST_OPEN: usize = 16;
/// In per cent: a guess is worth a question only if every other is this much riskier.
const CLEAR_LEAD: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// Every mine that easier deductions prove is flagged, and nothing easier is left to do.
    pub scene: Scene,
    /// What to find: [`Risk::Safe`] or [`Risk::Mine`], or for a guess the lowest risk.
    pub wanted: Risk,
    /// The one deduction that finds such a cell. A guess has none, and is explained by `risks`.
    pub proof: Option<Proof>,
    /// Other right answers, which that deduction does not name, with the steps to each.
    pub others: Vec<(Cell, Vec<Proof>)>,
    pub risks: Vec<Option<Risk>>,
}

impl Exercise {
    /// `None` unless the easiest way on is that of the topic.
    pub(super) fn of(scene: Scene, topic: Topic) -> Option<Self> {
        let mut tutor = Tutor::new(&scene).ok()?;
        let easiest = tutor.all_easiest().ok()?;
        // A 1-2-1 is also a 1-2, and often has a 1-1 beside it, so any of these may be the topic's.
        let proof = easiest
            .iter()
            .find(|proof| Topic::of(proof) == topic)
            .cloned();
        if proof.is_none() && (topic != Topic::Guess || !easiest.is_empty()) {
            return None;
        }
        let risks = hint::risks(&scene).ok()?;
        let (wanted, answers) = match &proof {
            Some(proof) if proof.safe.is_empty() => (Risk::Mine, &proof.mines[..]),
            Some(proof) => (Risk::Safe, &proof.safe[..]),
            None => (risks.iter().flatten().copied().min()?, &[][..]),
        };
        let mut others = Vec::new();
        for cell in scene.position.grid().cells() {
            if proof.is_some()
                && risks[cell] == Some(wanted)
                && !scene.is_flagged(cell)
                && !answers.contains(&cell)
            {
                others.push((cell, tutor.steps_to(cell).ok()?));
            }
        }
        Some(Self {
            scene,
            wanted,
            proof,
            others,
            risks,
        })
    }

    pub fn is_right(&self, cell: Cell) -> bool {
        self.risks[cell] == Some(self.wanted)
    }

    /// The steps to `cell` if it is a right answer, or else to the one that was meant.
    pub fn explanation(&self, cell: Option<Cell>) -> Vec<Proof> {
        let other = self.others.iter().find(|other| Some(other.0) == cell);
        other.map_or_else(
            || Vec::from_iter(self.proof.clone()),
            |(_, steps)| steps.clone(),
        )
    }

    /// The covered cells without a flag.
    fn choices(&self) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.scene.position.grid().cells();
        cells.filter(|&cell| self.risks[cell].is_some() && !self.scene.is_flagged(cell))
    }

    fn is_worth_asking(&self) -> bool {
        let right = self.choices().filter(|&cell| self.is_right(cell)).count();
        let is_clear = match (&self.proof, self.wanted) {
            (Some(proof), _) => {
                !proof.is_trial()
                    && proof.numbers() <= MOST_CLUES
                    && proof.pattern != Pattern::TwoNumbers
            }
            (None, Risk::Percent(lowest)) => self.choices().all(|cell| {
                self.is_right(cell) || self.risks[cell] >= Some(Risk::Percent(lowest + CLEAR_LEAD))
            }),
            (None, _) => false,
        };
        is_clear
            && self.risks.iter().filter(|risk| risk.is_none()).count() >= FEWEST_OPEN
            && self.choices().count() >= FEWEST_COVERED.max(2 * right)
    }
}

/// Plays random boards until one calls for the topic. The rarest takes some hundreds of boards.
pub fn exercise(topic: Topic, seed: u64) -> Exercise {
    let mut random = seeded(seed);
    loop {
        if let Some(exercise) = play_until(topic, &mut random) {
            return exercise;
        }
    }
}

/// The first scene of a random game that makes a good exercise. Single clues come up at once, so
/// for them the game runs a while first.
fn play_until(topic: Topic, random: &mut Random) -> Option<Exercise> {
    let reason = match topic {
        Topic::OneNumber => Some(Reason::OneClue),
        Topic::SeveralNumbers => Some(Reason::Group),
        Topic::MineCount => Some(Reason::MineCount),
        Topic::Guess => None,
        _ => Some(Reason::TwoClues),
    };
    let start = random.random_range(GRID.cells());
    let opening: Vec<Cell> = GRID.neighbours(start).chain([start]).collect();
    let mut game = Game::new(
        Board::random(GRID, MINES, &opening, random),
        Rules::Standard,
    );
    let mut solver = Solver::new(&game.position()).ok()?;
    let mut moves = vec![Move::Open(start)];
    let mut steps_to_skip = match topic {
        Topic::OneNumber => random.random_range(0..MINES),
        _ => 0,
    };
    loop {
        for action in moves {
            // An opening may have got to the cell first.
            for cell in game.play(action, 0).unwrap_or_default() {
                if game.is_cleared(cell) {
                    solver.open(cell, game.board().clue(cell));
                }
            }
        }
        if game.status() != Status::Playing {
            return None;
        }
        let step = solver.easiest(Some(start)).ok()?;
        if step.as_ref().map(|step| step.reason) == reason && steps_to_skip == 0 {
            let exercise = Exercise::of(Scene::of(&game), topic).filter(Exercise::is_worth_asking);
            if exercise.is_some() {
                return exercise;
            }
        }
        let step = step?;
        steps_to_skip = steps_to_skip.saturating_sub(1);
        solver.accept(&step);
        let flags = step.mines.iter().map(|&cell| Move::Mark(cell, Mark::Flag));
        moves = flags.chain(step.safe.into_iter().map(Move::Open)).collect();
    }
}
