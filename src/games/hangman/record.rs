//! What is kept of a game for the records page.

use serde::{Deserialize, Serialize};

use super::game::{Game, Status};
use super::settings::{Lives, WordLanguage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub language: WordLanguage,
    pub lives: Lives,
    pub sly: bool,
    pub won: bool,
    pub misses: usize,
    pub used_clue: bool,
    /// As a dictionary has it: "der Fuß".
    pub word: String,
}

impl Record {
    /// An unfinished game counts as lost.
    pub fn of(game: &Game, finished_at: u64) -> Self {
        Self {
            finished_at,
            language: game.settings().language,
            lives: game.settings().lives,
            sly: game.is_sly(),
            won: game.status() == Status::Won,
            misses: game.misses(),
            used_clue: game.clue().is_some(),
            word: game.entry().with_article(),
        }
    }
}
