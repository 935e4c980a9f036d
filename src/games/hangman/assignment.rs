//! What makes a list something that a class practises: its identity and the teacher's options.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::capitals;
use super::link::Link;
use super::practice::spelling::distance;
use super::word_list::{Entry, MAX_WORDS};
use crate::bytes;

/// Progress and results are kept by this number, so they outlive changes to the word and the list.
pub type WordId = u32;

/// Leaves room for a list to be replaced twice over at its largest.
pub(crate) const MAX_WORD_IDS: usize = 3 * MAX_WORDS;
/// A typo is looked for among this many of the words that an edit has removed.
const MAX_TYPO_CANDIDATES: usize = 200;

/// Stored beside a list, and carried by its links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// Stays the same through edits. A colleague's copy gets a new one.
    pub id: u64,
    pub options: PracticeOptions,
    /// One for each entry, in the list's order.
    pub(super) word_ids: Vec<WordId>,
    /// A removed word's ID is never given again.
    pub(super) next_word_id: WordId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeOptions {
    /// `None` for the whole list. The page offers 5 to 20.
    pub round_size: Option<u8>,
    /// Accents and capitals count.
    pub strict: bool,
    /// The clues are translations, so pupils may be asked for them too.
    pub both_directions: bool,
    /// The language to read the word aloud in, such as "fr".
    pub read_aloud: Option<String>,
    /// Letters appear as the list spells them, not as capitals.
    pub original_case: bool,
}

impl Default for PracticeOptions {
    fn default() -> Self {
        Self {
            round_size: Some(10),
            strict: true,
            both_directions: false,
            read_aloud: None,
            original_case: false,
        }
    }
}

impl Assignment {
    pub fn new(id: u64, entries: &[Entry]) -> Self {
        let next_word_id = entries.len() as WordId;
        Self {
            id,
            options: PracticeOptions::default(),
            word_ids: (0..next_word_id).collect(),
            next_word_id,
        }
    }

    /// For a link of version 1, which carries no assignment. The same link always gives the same one.
    pub fn for_link(link: &Link) -> Self {
        Self::new(bytes::fingerprint(&bytes::of(link)), &link.list.entries)
    }

    pub fn word_ids(&self) -> &[WordId] {
        &self.word_ids
    }

    /// Whether each of the entries has an ID of its own.
    pub fn fits(&self, entries: &[Entry]) -> bool {
        // Before the copy is made: a short link can unpack to a hundred million IDs.
        if self.word_ids.len() != entries.len() {
            return false;
        }
        let mut ids = self.word_ids.clone();
        ids.sort_unstable();
        self.next_word_id as usize <= MAX_WORD_IDS
            && ids.is_sorted_by(|one, next| one < next)
            && ids.last().is_some_and(|&last| last < self.next_word_id)
    }

    /// The assignment after its list has changed. An entry keeps its ID if its word is the same, or
    /// else its clue, or else if it differs from a removed word as a typo does.
    pub fn edited(&self, before: &[Entry], after: &[Entry]) -> Self {
        let mut left: Vec<(&Entry, WordId)> =
            before.iter().zip(self.word_ids.iter().copied()).collect();
        let mut ids: Vec<Option<WordId>> = vec![None; after.len()];
        let keys: [fn(&Entry) -> String; 4] = [
            |entry| entry.fields().join("\t"),
            Entry::with_article,
            |entry| capitals(&entry.word),
            |entry| entry.clue.clone(),
        ];
        for key in keys {
            let mut by_key: BTreeMap<String, Vec<(&Entry, WordId)>> = BTreeMap::new();
            for old in left.into_iter().rev() {
                by_key.entry(key(old.0)).or_default().push(old);
            }
            for (entry, id) in after.iter().zip(&mut ids).filter(|(_, id)| id.is_none()) {
                let key = Some(key(entry)).filter(|key| !key.is_empty());
                *id = key.and_then(|key| Some(by_key.get_mut(&key)?.pop()?.1));
            }
            left = by_key.into_values().flatten().collect();
        }
        left.truncate(MAX_TYPO_CANDIDATES);
        let mut next_word_id = self.next_word_id;
        let mut id_for = |new: &Entry| match left.iter().position(|(old, _)| is_typo(old, new)) {
            Some(at) => left.remove(at).1,
            None => {
                let id = next_word_id;
                next_word_id = id.saturating_add(1);
                id
            }
        };
        let word_ids = after
            .iter()
            .zip(ids)
            .map(|(new, id)| id.unwrap_or_else(|| id_for(new)))
            .collect();
        Self {
            word_ids,
            next_word_id,
            ..self.clone()
        }
    }
}

/// Whether `new` is `old` with its spelling mended. If `old` has a clue, the clues must be close
/// too, and the word not short: "Maus" in place of "Haus" is a new word.
fn is_typo(old: &Entry, new: &Entry) -> bool {
    let allowed = if new.word.chars().count() < 5 { 1 } else { 2 };
    let is_close =
        |old: &str, new: &str| old.len().abs_diff(new.len()) <= 4 && distance(old, new) <= allowed;
    let has_both_mended = || allowed > 1 && is_close(&old.clue, &new.clue);
    is_close(&old.word, &new.word) && (old.clue.is_empty() || has_both_mended())
}
