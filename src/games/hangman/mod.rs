//! Hangman: find a word letter by letter.
