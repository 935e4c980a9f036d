//! Winding a finished game back and forth.

use crate::games::minesweeper::hint::Scene;
use crate::games::minesweeper::{
    Cell, CellView, Entry, Game, Loss, Move, Position, Recording, Rules, Status,
};

/// Sixty times the largest board. Only undoing a huge opening again and again gets there, and a
/// small backup could take gigabytes that way.
const MOST_CHANGES: usize = 4_000_000;

/// A game with a read head. Its steps are the moves that changed the board, counted from 1.
///
/// The game is played once, and what each step changed is noted. So winding costs only as much as
/// it changes, in either direction.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    steps: Vec<Step>,
    changes: Vec<Change>,
    /// The step that the head is just after, and the board there.
    at: usize,
    views: Vec<CellView>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// In the log.
    index: usize,
    /// How many changes this step and all before it made.
    changes: usize,
    status: Status,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    cell: Cell,
    from: CellView,
    to: CellView,
}

impl Playback {
    /// Starts at the end. `None` if the rules refuse a move, or past [`MOST_CHANGES`].
    pub fn new(recording: Recording) -> Option<Self> {
        let mut game = Game::new(recording.board, recording.rules);
        let mut views = vec![CellView::Covered; game.grid().area()];
        let (mut steps, mut changes) = (Vec::new(), Vec::new());
        for (index, Entry { action, millis }) in recording.log.into_iter().enumerate() {
            for cell in game.play(action, millis).ok()? {
                let to = game.view(cell);
                let from = std::mem::replace(&mut views[cell], to);
                changes.push(Change { cell, from, to });
            }
            if changes.len() > MOST_CHANGES {
                return None;
            }
            if action.changes_board() {
                steps.push(Step {
                    index,
                    changes: changes.len(),
                    status: game.status(),
                });
            }
        }
        Some(Self {
            at: steps.len(),
            game,
            steps,
            changes,
            views,
        })
    }

    /// As it ended, wherever the head is.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_step(&self) -> usize {
        self.steps.len()
    }

    /// Step 0 is the untouched board, and has no move.
    fn step(&self, step: usize) -> Option<&Step> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// A step's index in the log, and its move.
    pub fn entry(&self, step: usize) -> Option<(usize, Entry)> {
        let index = self.step(step)?.index;
        Some((index, self.game.log()[index]))
    }

    /// The playing time at a step.
    pub fn millis(&self, step: usize) -> u32 {
        self.entry(step).map_or(0, |(_, entry)| entry.millis)
    }

    /// Goes to just after `step`, and returns the cells that may look different now.
    pub fn seek(&mut self, step: usize) -> Vec<Cell> {
        let step = step.min(self.last_step());
        let [now, then] = [self.at, step].map(|at| self.step(at).map_or(0, |step| step.changes));
        let passed = &self.changes[now.min(then)..now.max(then)];
        if now < then {
            for change in passed {
                self.views[change.cell] = change.to;
            }
        } else {
            for change in passed.iter().rev() {
                self.views[change.cell] = change.from;
            }
        }
        self.at = step;
        passed.iter().map(|change| change.cell).collect()
    }

    /// At the head.
    pub fn view(&self, cell: Cell) -> CellView {
        self.views[cell]
    }

    /// What the player saw at the head.
    pub fn scene(&self) -> Scene {
        let (grid, mines) = (self.game.grid(), self.game.board().mine_count());
        let mut scene = Scene::unflagged(Position::covered(grid, mines));
        for (cell, &view) in self.views.iter().enumerate() {
            match view {
                CellView::Open(clue) => scene.position.set_clue(cell, Some(clue)),
                CellView::Flag | CellView::Found => scene.flags.push(cell),
                _ => {}
            }
        }
        let cell = |step| self.entry(step)?.1.action.cell();
        scene.near = (1..=self.at).rev().find_map(cell).unwrap_or(0);
        scene.flags_are_true = self.game.rules() == Rules::Seminar;
        scene
    }

    /// What to ask [`super::hindsight`] about a step: the scene before it and the cell that it
    /// chose. The last of the three says whether it lost the game. The head stays where it is.
    pub fn question(&mut self, step: usize) -> (Scene, Option<Cell>, bool) {
        let head = self.at;
        self.seek(step.saturating_sub(1));
        let mut scene = self.scene();
        self.seek(head);
        let action = self.entry(step).map(|(_, entry)| entry.action);
        let (cell, was_fatal) = match (self.step(step).map(|step| step.status), action) {
            (
                Some(Status::Lost(
                    Loss::OpenedMine(cell) | Loss::MarkedSafeCell(cell) | Loss::Unproved(cell),
                )),
                _,
            ) => (Some(cell), true),
            (_, Some(Move::Open(cell) | Move::Mark(cell, _))) => (Some(cell), false),
            _ => (None, false),
        };
        scene.near = action.and_then(Move::cell).unwrap_or(scene.near);
        (scene, cell, was_fatal)
    }
}
