//! A list as the first release played and saved it: every word once. Practice takes such a save over.

use serde::{Deserialize, Serialize};

use super::game::{Game, Move, Status};
use super::letters::has_letter;
use super::puzzle::{Puzzle, Secret};
use super::settings::Settings;
use super::word_list::{Entry, MAX_WORD_CHARS};

/// What a lesson starts from. A save holds this and the steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// In the order of play.
    entries: Vec<Entry>,
    /// Those of the whole list, also when only its missed words are practised.
    list_letters: String,
    settings: Settings,
}

impl Plan {
    fn game(&self, index: usize) -> Option<Game> {
        Game::new(Puzzle {
            secret: Secret::Word(self.entries.get(index)?.clone()),
            list_letters: self.list_letters.clone(),
            settings: self.settings,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Play(Move),
    /// From a finished word to the next one, or to the summary.
    Next,
    /// Straight to the summary of the words finished so far, for when the bell rings.
    Stop,
}

/// How one word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub solved: bool,
    pub misses: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldLesson {
    plan: Plan,
    marks: Vec<Mark>,
    game: Option<Game>,
}

impl OldLesson {
    /// `None` for a plan that is empty or has a word that cannot be played.
    pub fn new(plan: Plan) -> Option<Self> {
        let playable =
            |entry: &Entry| has_letter(&entry.word) && entry.word.chars().count() <= MAX_WORD_CHARS;
        let game = plan.game(0)?;
        plan.entries.iter().all(playable).then_some(Self {
            plan,
            marks: Vec::new(),
            game: Some(game),
        })
    }

    /// `None` if the rules refuse the step.
    pub fn play(&mut self, step: Step) -> Option<()> {
        let game = self.game.as_mut()?;
        match (step, game.status()) {
            (Step::Play(step), _) => return game.play(step).ok(),
            (Step::Next, Status::Playing) => return None,
            (Step::Stop, Status::Playing) => {}
            (Step::Next | Step::Stop, status) => self.marks.push(Mark {
                solved: status == Status::Won,
                misses: game.misses(),
            }),
        }
        self.game = self
            .plan
            .game(self.marks.len())
            .filter(|_| step == Step::Next);
        Some(())
    }

    /// The word being played; `None` at the summary.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// In the order of play.
    pub fn entries(&self) -> &[Entry] {
        &self.plan.entries
    }

    /// One for each word finished so far.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }
}
