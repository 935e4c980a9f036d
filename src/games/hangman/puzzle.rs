//! What a game starts from. A save holds this and the moves.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::alphabet::{list_letters, spell, untelling_letters};
use super::settings::Settings;
use super::sly;
use super::word_list::Entry;
use crate::games::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub secret: Secret,
    /// See [`list_letters`].
    pub list_letters: String,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Secret {
    Word(Entry),
    /// Words of one shape, between which the computer dodges.
    Sly(Vec<Entry>),
    /// A word whose clue is shown from the start.
    Clued(Entry),
}

impl Puzzle {
    /// `entry` is to be found, on the keyboard that `list` calls for.
    pub fn new(entry: &Entry, list: &[Entry], settings: Settings) -> Self {
        Self {
            secret: Secret::Word(entry.clone()),
            list_letters: letters_of(list),
            settings,
        }
    }

    /// The computer starts from `entry` and may move to any word of `list` with the same blanks.
    pub fn sly(entry: &Entry, list: &[Entry], settings: Settings, random: &mut Random) -> Self {
        let shape = spell(&entry.word, settings);
        let fits = |other: &&Entry| {
            other.word != entry.word && sly::agree(&shape, &spell(&other.word, settings), None)
        };
        let mut others: Vec<&Entry> = list.iter().filter(fits).collect();
        others.shuffle(random);
        let words = [entry].into_iter().chain(others).take(sly::MAX_WORDS);
        Self {
            secret: Secret::Sly(words.cloned().collect()),
            list_letters: letters_of(list),
            settings,
        }
    }

    /// The same puzzle with its clue shown from the start. A sly one has no clue.
    pub fn with_clue_shown(self) -> Self {
        let secret = match self.secret {
            Secret::Word(entry) => Secret::Clued(entry),
            other => other,
        };
        Self { secret, ..self }
    }

    pub(super) fn candidates(&self) -> &[Entry] {
        match &self.secret {
            Secret::Word(entry) | Secret::Clued(entry) => std::slice::from_ref(entry),
            Secret::Sly(entries) => entries,
        }
    }
}

pub(super) fn letters_of(list: &[Entry]) -> String {
    match list {
        [only] => untelling_letters(&only.word),
        _ => list_letters(list.iter().map(|entry| entry.word.as_str())),
    }
}
