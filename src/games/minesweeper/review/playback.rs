//! Winding a finished game back and forth.

use crate::games::minesweeper::hint::Scene;
use crate::games::minesweeper::{Cell, Entry, Game, Loss, Move, Status};

/// A game with a read head. Its steps are the moves that changed the board, counted from 1.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    log: Vec<Entry>,
    /// Each step's index in the log.
    steps: Vec<usize>,
}

impl Playback {
    /// Starts at the end of `game`.
    pub fn new(game: Game) -> Self {
        let log = game.log().to_vec();
        let shows = |action| !matches!(action, Move::Miss | Move::Assist | Move::Pause);
        let steps = (0..log.len()).filter(|&index| shows(log[index].action));
        Self {
            steps: steps.collect(),
            game,
            log,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_step(&self) -> usize {
        self.steps.len()
    }

    /// A step's index in the log, and its move. Step 0 is the untouched board.
    pub fn entry(&self, step: usize) -> Option<(usize, Entry)> {
        let index = *self.steps.get(step.checked_sub(1)?)?;
        Some((index, self.log[index]))
    }

    /// What to ask [`super::hindsight`] about a step: the scene before it and the cell that it
    /// chose. The last of the three says whether it lost the game.
    pub fn question(&mut self, step: usize) -> (Scene, Option<Cell>, bool) {
        self.seek(step.saturating_sub(1));
        let mut scene = Scene::of(&self.game);
        self.seek(step);
        let action = self.entry(step).map(|(_, entry)| entry.action);
        let (cell, was_fatal) = match (self.game.status(), action) {
            (Status::Lost(Loss::OpenedMine(cell) | Loss::MarkedSafeCell(cell)), _) => {
                (Some(cell), true)
            }
            (_, Some(Move::Open(cell) | Move::Mark(cell, _))) => (Some(cell), false),
            _ => (None, false),
        };
        scene.near = action.and_then(Move::cell).unwrap_or(scene.near);
        (scene, cell, was_fatal)
    }

    /// Goes to just after `step`.
    pub fn seek(&mut self, step: usize) {
        let played = self.entry(step).map_or(0, |(index, _)| index + 1);
        if played < self.game.log().len() {
            self.game = Game::new(self.game.board().clone(), self.game.rules());
        }
        for entry in &self.log[self.game.log().len()..played] {
            // The rules have accepted these moves before.
            let _ = self.game.play(entry.action, entry.millis);
        }
    }
}
