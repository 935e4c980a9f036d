//! Looking back on a game: which moves were proved, and what could have been known.

mod playback;

pub use playback::Playback;

use super::hint::{Proof, Risk, Scene, Tutor, take_as_mines};
use super::solver::{Reason, SolveError, Solver};
use super::{Cell, CellView, Entry, Game, Move, Recording};
use serde::{Deserialize, Serialize};

/// Each search that runs out of steps takes up to a second, so a review gives up after these.
const FAILED_SEARCHES: usize = 3;

/// What a move that opens cells was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Made with nothing open.
    First,
    /// Each cell that it opened was sure to be safe.
    Proved,
    /// No cell was sure to be safe.
    ForcedGuess,
    /// Another cell was sure to be safe, or this one sure to be a mine.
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
    /// The cell was uncertain, and these steps prove another one safe.
    SafeElsewhere(Vec<Proof>),
    /// No cell was sure to be safe: the risk of the cell, and the best guess.
    Luck(Option<Risk>, Option<(Cell, Risk)>),
}

impl Hindsight {
    pub fn steps(&self) -> &[Proof] {
        match self {
            Self::Mine(steps) | Self::Safe(steps) | Self::SafeElsewhere(steps) => steps,
            Self::Luck(..) => &[],
        }
    }
}

/// One for each entry of the log, up to the first that the rules refuse. `None` where the move
/// opens nothing.
pub fn verdicts(recording: Recording) -> Vec<Option<Verdict>> {
    let mut game = Game::new(recording.board, recording.rules);
    let mut judge = Judge::new(&game, 0);
    let mut verdicts = Vec::new();
    for Entry { action, millis } in recording.log {
        let cells = opened_by(&game, action);
        let is_opening = matches!(action, Move::Open(_) | Move::Chord(_));
        let verdict = is_opening.then(|| judge.verdict(&game, &cells));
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
        Move::Open(cell) if cell < grid.area() => vec![cell],
        Move::Chord(cell) if cell < grid.area() => grid.neighbours(cell).collect(),
        _ => Vec::new(),
    };
    cells.retain(|&cell| matches!(game.view(cell), CellView::Covered | CellView::Question));
    cells
}

/// What could be known in `scene`, about `cell` if the player chose one.
pub fn hindsight(scene: &Scene, cell: Option<Cell>) -> Result<Hindsight, SolveError> {
    let mut tutor = Tutor::new(scene)?;
    if let Some(cell) = cell {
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

    fn verdict(&mut self, game: &Game, cells: &[Cell]) -> Verdict {
        if game.opened() == 0 {
            return Verdict::First;
        }
        let all_safe =
            |solver: &Solver| cells.iter().all(|&cell| solver.proved(cell) == Some(false));
        for hardest in [Reason::TwoClues, Reason::MineCount] {
            if all_safe(&self.solver) {
                return Verdict::Proved;
            }
            if hardest == Reason::MineCount && self.failed_searches == FAILED_SEARCHES {
                return Verdict::Unknown;
            }
            if self.solver.prove_all(hardest).is_err() && !all_safe(&self.solver) {
                self.failed_searches += 1;
                return Verdict::Unknown;
            }
        }
        let is = |is_mine, cell| self.solver.proved(cell) == Some(is_mine);
        if all_safe(&self.solver) {
            Verdict::Proved
        } else if cells.iter().any(|&cell| is(true, cell))
            || game.grid().cells().any(|cell| is(false, cell))
        {
            Verdict::NeedlessGuess
        } else {
            Verdict::ForcedGuess
        }
    }
}
