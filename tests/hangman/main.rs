//! Hangman's rules.

mod alphabet;
mod built_in;
mod choosing;
#[path = "../common/damage.rs"]
mod damage;
mod drawing;
mod practice;
#[path = "../common/pupil.rs"]
mod pupil;
mod rules;
mod saves;
mod secrecy;
mod sly;

use denkpause::games::hangman::word_list::{Entry, read_shipped};
use denkpause::games::hangman::{Game, Move, Puzzle, Settings, WordLanguage};

/// Words separated by commas.
fn list(words: &str) -> Vec<Entry> {
    read_shipped(&words.replace(',', "\n"))
}

fn german() -> Settings {
    Settings {
        language: WordLanguage::German,
        ..Settings::default()
    }
}

/// A game for the first word of a list.
fn game(words: &str, settings: Settings) -> Game {
    let list = list(words);
    Game::new(Puzzle::new(&list[0], &list, settings)).unwrap()
}

fn guess(game: &mut Game, letters: &str) {
    for letter in letters.chars() {
        game.play(Move::Guess(letter)).unwrap();
    }
}

/// The word as the player sees it.
fn shown(game: &Game) -> String {
    let slots = game.slots().iter();
    slots
        .map(|slot| {
            if game.is_uncovered(slot) {
                &slot.text
            } else {
                "_"
            }
        })
        .collect()
}
