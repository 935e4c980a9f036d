//! The form of `words/de.csv` and `words/en.csv`.

use std::collections::BTreeSet;

use denkpause::games::hangman::deck::{categories, select};
use denkpause::games::hangman::difficulty::Difficulty;
use denkpause::games::hangman::word_list::{Entry, read_shipped};
use denkpause::games::hangman::{Settings, capitals};

const GERMAN: &str = include_str!("../../words/de.csv");
const ENGLISH: &str = include_str!("../../words/en.csv");

fn assert_all(list: &[Entry], rule: &str, holds: impl Fn(&Entry) -> bool) {
    let broken: Vec<_> = list.iter().filter(|entry| !holds(entry)).collect();
    assert!(broken.is_empty(), "{rule}: {broken:#?}");
}

#[test]
fn every_row_is_a_word_of_its_own_in_a_well_filled_category() {
    for text in [GERMAN, ENGLISH] {
        assert_eq!(text.lines().next(), Some("word,article,category,clue"));
        let list = read_shipped(text);
        assert!(list.len() >= 1200);
        assert_eq!(list.len(), text.lines().count() - 1);
        let words: BTreeSet<_> = list.iter().map(|entry| capitals(&entry.word)).collect();
        assert_eq!(words.len(), list.len());

        assert_all(&list, "has a category", |entry| !entry.category.is_empty());
        assert!(categories(&list).len() >= 20);
        for category in categories(&list) {
            let hard = select(&list, category, Difficulty::Hard, Settings::default());
            assert!(hard.len() >= 6, "{category}");
        }
    }
}

#[test]
fn every_word_has_a_short_clue_of_its_own_that_does_not_contain_it() {
    for list in [GERMAN, ENGLISH].map(read_shipped) {
        assert_all(&list, "clue is short", |entry| {
            (5..=70).contains(&entry.clue.chars().count())
        });
        assert_all(&list, "clue keeps the secret", |entry| {
            !capitals(&entry.clue).contains(&capitals(&entry.word))
        });
        assert_all(&list, "category keeps the secret", |entry| {
            let mut names = entry.category.split(' ');
            names.all(|name| capitals(name) != capitals(&entry.word))
        });
        let clues: BTreeSet<_> = list.iter().map(|entry| &entry.clue).collect();
        assert_eq!(clues.len(), list.len());
    }
}

#[test]
fn german_nouns_have_their_article_and_about_a_tenth_of_the_words_an_umlaut() {
    let list = read_shipped(GERMAN);
    assert_all(&list, "nouns, and only they, have an article", |entry| {
        if entry.word.starts_with(char::is_uppercase) {
            ["der", "die", "das"].contains(&entry.article.as_str())
        } else {
            entry.article.is_empty()
        }
    });
    assert_all(&list, "German letters only", |entry| {
        capitals(&entry.word)
            .chars()
            .all(|c| c.is_ascii_uppercase() || "ÄÖÜẞ".contains(c))
    });
    let with_umlaut = list.iter().filter(|entry| !entry.word.is_ascii()).count();
    assert!(
        (7..=16).contains(&(100 * with_umlaut / list.len())),
        "{with_umlaut}"
    );
}

#[test]
fn english_words_are_plain() {
    assert_all(&read_shipped(ENGLISH), "A to Z and no article", |entry| {
        entry.article.is_empty() && entry.word.chars().all(|c| c.is_ascii_alphabetic())
    });
}

#[test]
fn easy_words_are_short_and_known_to_children_in_every_category() {
    for (text, known, unknown) in [(GERMAN, "Hund", "Elektrikerin"), (ENGLISH, "dog", "anvil")] {
        let list = read_shipped(text);
        let easy = |category| select(&list, category, Difficulty::Easy, Settings::default());
        let has = |word| easy("").iter().any(|entry| entry.word == word);
        assert!(has(known) && !has(unknown) && easy("").len() > 150);
        for category in categories(&list) {
            let is_short = |entry: &&Entry| entry.word.chars().count() <= 6;
            assert!(
                easy(category).len() >= 4 && easy(category).iter().all(is_short),
                "{category}"
            );
        }
    }
}

/// A guesser who knows the order of letters in print, and not this list, agrees with the grading.
#[test]
fn hard_words_cost_more_lives_than_medium_ones() {
    for (text, order, settings) in [
        (GERMAN, "ENISRATDHULCGMOBWFKZPVÜÄẞÖJYXQ", crate::german()),
        (ENGLISH, "ETAOINSHRDLCUMWFGYPBVKJXQZ", Settings::default()),
    ] {
        let list = read_shipped(text);
        let [medium, hard] = [Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let misses = |entry: &&Entry| {
                let word = capitals(&entry.word);
                let needed = order.trim_end_matches(|letter| !word.contains(letter));
                needed
                    .chars()
                    .filter(|&letter| !word.contains(letter))
                    .count()
            };
            let words = select(&list, "", difficulty, settings);
            100 * words.iter().map(misses).sum::<usize>() / words.len()
        });
        assert!(medium < hard, "{medium} {hard}");
    }
}
