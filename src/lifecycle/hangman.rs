//! Hangman's words and lessons in the lifecycle.

use super::{Playable, Source, Summary};
use crate::bytes::{self, fingerprint};
use crate::games::hangman::deck::Deck;
use crate::games::hangman::link::Link;
use crate::games::hangman::old_lesson::{OldLesson, Plan, Step};
use crate::games::hangman::{Difficulty, Game, Move, Puzzle, Record, Status, WordLanguage};
use crate::store::Store;
use crate::store::keys::{self, Key};
use crate::store::values::Ranked;
use serde::{Deserialize, Serialize};

/// A word to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub puzzle: Puzzle,
    /// The category and the difficulty that it was drawn from, where the player chose them.
    pub drawn_from: Option<(String, Difficulty)>,
}

impl From<Puzzle> for Word {
    fn from(puzzle: Puzzle) -> Self {
        let drawn_from = None;
        Self { puzzle, drawn_from }
    }
}

impl Playable for Game {
    const NAME: &str = "hangman";
    type Puzzle = Word;
    /// With its time in milliseconds since 1970.
    type Move = (Move, u64);

    fn set_up(word: &Word) -> Option<Self> {
        Self::new(word.puzzle.clone())
    }

    fn redo(&mut self, &(played, _): &Self::Move) -> bool {
        self.play(played).is_ok()
    }

    fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    fn starts_with(&self, &(played, _): &Self::Move) -> bool {
        played != Move::AskForClue
    }

    fn summary(&self, _: &Word, now: u64) -> Option<Summary> {
        Some(summary(&Record::of(self, now)))
    }
}

pub(super) fn summary(record: &Record) -> Summary {
    Summary {
        has_star: record.won && !record.used_clue,
        record: bytes::of(record),
        ..Summary::default()
    }
}

impl Playable for OldLesson {
    const NAME: &str = Game::NAME;
    type Puzzle = Plan;
    /// With its time in milliseconds since 1970.
    type Move = (Step, u64);

    fn set_up(plan: &Plan) -> Option<Self> {
        Self::new(plan.clone())
    }

    fn redo(&mut self, &(step, _): &Self::Move) -> bool {
        self.play(step).is_some()
    }

    fn is_over(&self) -> bool {
        self.game().is_none()
    }
}

/// Where the game of a secret word is saved, and where the first release saved a lesson.
pub fn shared(link: &Link) -> Source {
    // The 1 is part of the fingerprints under which saves are already stored.
    Source::Shared(fingerprint(&bytes::of(&(
        1u8,
        link.kind,
        link.settings,
        &link.list,
    ))))
}

pub fn deck_key(language: WordLanguage) -> Key<Ranked> {
    keys::notes(Game::NAME, "deck").key(language as u64)
}

pub fn deck(store: &Store, language: WordLanguage) -> Deck {
    let kept = store.get(&deck_key(language));
    kept.and_then(|kept| bytes::read(&kept.bytes))
        .unwrap_or_default()
}

/// A deck's rank counts how often it was saved, and is not the time. Otherwise an empty deck, begun
/// because the stored one could not be read, would replace it.
pub fn keep_deck(store: &mut Store, language: WordLanguage, deck: &Deck) {
    store.replace(&deck_key(language), bytes::of(deck), 0);
}
