//! How hard a word is to guess: the lives it costs someone who tries the commonest letters first.
//!
//! Length alone says little. JAZZ is hard and STRAWBERRIES is easy, but so is TREE.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::alphabet::spell;
use super::settings::Settings;
use super::word_list::Entry;

/// A longer run of misses says nothing more about a word.
const MAX_MISSES: usize = 31;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Difficulty {
    #[default]
    Mixed,
    Easy,
    Medium,
    Hard,
}

/// Short words of the built-in lists that a seven-year-old knows, sorted. Model-chosen.
const EASY_WORDS: &str = include_str!("easy_words.txt");
/// A host's own list has a few of them by chance, and is graded by its letters alone.
const MIN_EASY_WORDS: usize = 100;

/// The easy words, sorted, if `list` is made like the built-in ones. Otherwise none.
pub(super) fn easy_words(list: &[Entry]) -> Vec<&'static str> {
    let easy: Vec<&str> = EASY_WORDS.split_ascii_whitespace().collect();
    let is_easy = |entry: &&Entry| easy.binary_search(&entry.word.as_str()).is_ok();
    if list.iter().filter(is_easy).count() < MIN_EASY_WORDS {
        Vec::new()
    } else {
        easy
    }
}

/// A player who knows how common each letter is in a list, and nothing else.
pub struct Guesser {
    /// Commonest first.
    order: Vec<char>,
    settings: Settings,
}

impl Guesser {
    pub fn new(list: &[Entry], settings: Settings) -> Self {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for key in list.iter().flat_map(|entry| keys(&entry.word, settings)) {
            let known = counts.iter().position(|&(other, _)| other == key);
            let mut place = known.unwrap_or_else(|| {
                counts.push((key, 0));
                counts.len() - 1
            });
            counts[place].1 += 1;
            while place > 0 && counts[place - 1].1 < counts[place].1 {
                counts.swap(place - 1, place);
                place -= 1;
            }
        }
        let order = counts.into_iter().map(|(key, _)| key).collect();
        Self { order, settings }
    }

    /// The misses until two thirds of the word show, which is about when people recognise it,
    /// counted twice, plus the misses until all of it shows.
    pub fn hardness(&self, word: &str) -> usize {
        let keys = keys(word, self.settings);
        let (mut shown, mut misses, mut misses_unrecognised) = (0, 0, 0);
        for letter in &self.order {
            if shown == keys.len() || misses == MAX_MISSES {
                break;
            }
            let found = keys.iter().filter(|key| *key == letter).count();
            shown += found;
            misses += usize::from(found == 0);
            if 3 * shown < 2 * keys.len() {
                misses_unrecognised = misses;
            }
        }
        2 * misses_unrecognised + misses
    }

    /// The easiest, middle or hardest third of `words`, in their order.
    pub fn third<'a>(&self, words: &[&'a Entry], third: usize) -> Vec<&'a Entry> {
        let hardness: Vec<usize> = words.iter().map(|e| self.hardness(&e.word)).collect();
        // A counting sort: for each hardness, the rank of the next word that has it.
        let mut next_rank = [0; 3 * MAX_MISSES + 2];
        for &value in &hardness {
            next_rank[value + 1] += 1;
        }
        for value in 1..next_rank.len() {
            next_rank[value] += next_rank[value - 1];
        }
        let in_third = |(&entry, &value): (&&'a Entry, &usize)| {
            next_rank[value] += 1;
            (3 * (next_rank[value] - 1) / words.len() == third).then_some(entry)
        };
        words.iter().zip(&hardness).filter_map(in_third).collect()
    }
}

fn keys(word: &str, settings: Settings) -> Vec<char> {
    let slots = spell(word, settings);
    slots.iter().filter_map(|slot| slot.key).collect()
}
