//! Looking back on a game: which moves were proved, and what could have been known.

mod pace;
mod playback;

pub use pace::{Cost, Pace, Pause, pace, total_costs};
pub use playback::Playback;

use super::hint::{Proof, Risk, Scene, Tutor, take_as_mines};
use super::solver::{Reason, SolveError, Solver};
use super::{Cell, CellView, Entry, Game, Move, Recording, Rules};
use serde::{Deserialize, Serialize};

/// Each search that runs out of steps takes up to a second, so a review gives up after these.
const FAILED_SEARCHES: usize = 3;

/// What a move was that could have lost the game: one that opens cells, or a mark under Seminar rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Made with nothing open.
    First,
    /// It was sure to be right.
    Proved,
    /// No cell was sure to be safe.
    ForcedGuess,
    /// Another cell was sure to be safe, or the move sure to lose.
    NeedlessGuess,
    /// The position was too complex to tell.
    Unknown,
}

impl Verdict {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::ForcedGuess | Self::NeedlessGuess)
    }
}

/// The answer to "Could I have known?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindsight {
    /// The steps that prove the cell a mine.
    Mine(Vec<Proof>),
    /// The steps that prove the cell safe. Under Seminar rules, marking it loses the game.
    Safe(Vec<Proof>),
    /// The cell was marked as a mine. Under Seminar rules, opening it still loses the game.
    AlreadyMarked,
    /// The cell was open. Under Seminar rules, marking it still loses the game.
    AlreadyOpen,
    /// The cell was uncertain, and these steps prove another one safe.
    SafeElsewhere(Vec<Proof>),
    /// No cell was sure to be safe: the risk of the cell, and the best guess.
    Luck(Option<Risk>, Option<(Cell, Risk)>),
}

impl Hindsight {
    pub fn steps(&self) -> &[Proof] {
        match self {
            Self::Mine(steps) | Self::Safe(steps) | Self::SafeElsewhere(steps) => steps,
            Self::AlreadyMarked | Self::AlreadyOpen | Self::Luck(..) => &[],
        }
    }
}

/// One for each entry of the log, up to the first that the rules refuse. `None` where the move
/// risks nothing.
pub fn verdicts(recording: Recording) -> Vec<Option<Verdict>> {
    let mut game = Game::new(recording.board, recording.rules);
    let mut judge = Judge::new(&game, 0);
    let mut verdicts = Vec::new();
    for Entry { action, millis } in recording.log {
        let verdict = match action {
            Move::Open(_) | Move::Chord(_) | Move::Gamble(_) => {
                Some(judge.verdict(&game, &opened_by(&game, action), false))
            }
            Move::Mark(cell, _) if game.rules() == Rules::Seminar && cell < game.grid().area() => {
                Some(judge.verdict(&game, &[cell], true))
            }
            _ => None,
        };
        let Ok(changed) = game.play(action, millis) else {
            break;
        };
        verdicts.push(verdict);
        judge.follow(&game, action, &changed);
    }
    verdicts
}

pub fn count(verdicts: &[Option<Verdict>], wanted: Verdict) -> usize {
    let matching = verdicts.iter().filter(|&&verdict| verdict == Some(wanted));
    matching.count()
}

/// The covered cells that a move stakes the game on.
pub fn opened_by(game: &Game, action: Move) -> Vec<Cell> {
    let grid = game.grid();
    let mut cells = match action {
        Move::Open(cell) | Move::Gamble(cell) if cell < grid.area() => vec![cell],
        Move::Chord(cell) if cell < grid.area() => grid.neighbours(cell).collect(),
        _ => Vec::new(),
    };
    cells.retain(|&cell| !game.is_cleared(cell) && game.view(cell) != CellView::Flag);
    cells
}

/// What could be known in `scene`, about `cell` if the player chose one.
pub fn hindsight(scene: &Scene, cell: Option<Cell>) -> Result<Hindsight, SolveError> {
    let mut tutor = Tutor::new(scene)?;
    if let Some(cell) = cell {
        if scene.position.clue(cell).is_some() {
            return Ok(Hindsight::AlreadyOpen);
        }
        if scene.flags_are_true && scene.is_flagged(cell) {
            return Ok(Hindsight::AlreadyMarked);
        }
        let steps = tutor.steps_to(cell)?;
        match tutor.certainty(cell) {
            Some(true) if !steps.is_empty() => return Ok(Hindsight::Mine(steps)),
            Some(false) => return Ok(Hindsight::Safe(steps)),
            _ => {}
        }
    }
    let steps = tutor.steps_to_safety()?;
    if !steps.is_empty() {
        return Ok(Hindsight::SafeElsewhere(steps));
    }
    let risk = cell.map(|cell| tutor.risk(cell)).transpose()?.flatten();
    Ok(Hindsight::Luck(risk, tutor.best_guess()?))
}

/// A solver that follows the game, and proves only as much as each move calls for.
struct Judge {
    solver: Solver,
    failed_searches: usize,
}

impl Judge {
    fn new(game: &Game, failed_searches: usize) -> Self {
        let solver = Scene::of(game).solver();
        Self {
            solver: solver.expect("a game's own board fits its position"),
            failed_searches,
        }
    }

    fn follow(&mut self, game: &Game, action: Move, changed: &[Cell]) {
        if action == Move::Undo {
            *self = Self::new(game, self.failed_searches);
        }
        for &cell in changed {
            match game.view(cell) {
                CellView::Open(clue) => self.solver.open(cell, clue),
                CellView::Found => {
                    take_as_mines(&mut self.solver, vec![cell]);
                }
                _ => {}
            }
        }
    }

    /// For a move that stakes the game on `cells` being mines, or on their being safe.
    fn verdict(&mut self, game: &Game, cells: &[Cell], are_mines: bool) -> Verdict {
        let known = |solver: &Solver, cell| match game.is_cleared(cell) {
            true => Some(false),
            false => solver.proved(cell),
        };
        let is_right =
            |solver: &Solver| (cells.iter()).all(|&cell| known(solver, cell) == Some(are_mines));
        let is_wrong =
            |solver: &Solver| (cells.iter()).any(|&cell| known(solver, cell) == Some(!are_mines));
        if game.opened() == 0 && !is_wrong(&self.solver) {
            return Verdict::First;
        }
        for hardest in [Reason::TwoClues, Reason::MineCount] {
            if is_right(&self.solver) || is_wrong(&self.solver) {
                break;
            }
            if hardest == Reason::MineCount && self.failed_searches == FAILED_SEARCHES {
                return Verdict::Unknown;
            }
            if self.solver.prove_all(hardest).is_err() && !is_right(&self.solver) {
                self.failed_searches += 1;
                return Verdict::Unknown;
            }
        }
        let is_safe = |cell| self.solver.proved(cell) == Some(false);
        if is_right(&self.solver) {
            Verdict::Proved
        } else if is_wrong(&self.solver) || game.grid().cells().any(is_safe) {
            Verdict::NeedlessGuess
        } else {
            Verdict::ForcedGuess
        }
    }
}
