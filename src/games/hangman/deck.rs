//! Choosing the next word from a list.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::difficulty::{Difficulty, Guesser, easy_words};
use super::settings::Settings;
use super::word_list::Entry;
use crate::games::random::{Random, seeded};

/// A list's categories, in the order in which they first appear.
pub fn categories(list: &[Entry]) -> Vec<&str> {
    let mut found = Vec::new();
    for category in list.iter().map(|entry| entry.category.as_str()) {
        if !category.is_empty() && !found.contains(&category) {
            found.push(category);
        }
    }
    found
}

/// The words of a category and difficulty. A choice that would leave no word is ignored, since a
/// host may have replaced the list.
pub fn select<'a>(
    list: &'a [Entry],
    category: &str,
    difficulty: Difficulty,
    settings: Settings,
) -> Vec<&'a Entry> {
    let known = !category.is_empty() && list.iter().any(|entry| entry.category == category);
    let chosen = |entry: &&Entry| !known || entry.category == category;
    let words: Vec<&Entry> = list.iter().filter(chosen).collect();
    if words.len() < 3 || difficulty == Difficulty::Mixed {
        return words;
    }
    let guesser = Guesser::new(list, settings);
    let easy = easy_words(list);
    let is_easy = |entry: &&Entry| easy.binary_search(&entry.word.as_str()).is_ok();
    let (known, others): (Vec<&Entry>, Vec<&Entry>) = words.iter().copied().partition(is_easy);
    let third = |words: &[&'a Entry], third| guesser.third(words, third);
    let has_both = !known.is_empty() && others.len() >= 3;
    match (difficulty, has_both) {
        (Difficulty::Easy, true) => known,
        (Difficulty::Medium, true) => [third(&others, 0), third(&others, 1)].concat(),
        (_, true) => third(&others, 2),
        (_, false) => third(&words, difficulty as usize - Difficulty::Easy as usize),
    }
}

/// Remembers the words drawn, so that none repeats until its selection is used up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    /// Sorted.
    drawn: Vec<String>,
    last: String,
}

impl Deck {
    /// `None` only for an empty selection.
    pub fn draw<'a>(&mut self, selection: &[&'a Entry], random: &mut Random) -> Option<&'a Entry> {
        let mut fresh = selection.to_vec();
        fresh.retain(|entry| self.drawn.binary_search(&entry.word).is_err());
        if fresh.is_empty() {
            for entry in selection {
                if let Ok(place) = self.drawn.binary_search(&entry.word) {
                    self.drawn.remove(place);
                }
            }
            fresh.extend(selection.iter().filter(|entry| entry.word != self.last));
        }
        let entry = *fresh.choose(random).or(selection.first())?;
        if let Err(place) = self.drawn.binary_search(&entry.word) {
            self.drawn.insert(place, entry.word.clone());
        }
        self.last.clone_from(&entry.word);
        Some(entry)
    }
}

/// The word of a day, the same for everyone with this list. The days go through the whole list in
/// a shuffled order before it is shuffled again.
pub fn daily_word(list: &[Entry], day: u32) -> Option<&Entry> {
    let round = (day as usize).checked_div(list.len())?;
    let mut order: Vec<&Entry> = list.iter().collect();
    order.shuffle(&mut seeded(round as u64));
    Some(order[day as usize % list.len()])
}
