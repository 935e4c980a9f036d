//! Hangman: find a word letter by letter.

pub mod alphabet;
pub mod letters;
pub mod settings;
pub mod word_list;

pub use letters::{capitals, has_letter};
pub use settings::{Drawing, Lives, Settings, Spelling, WordLanguage};
