//! One word, guessed letter by letter.
//!
//! An ordinary game is a sly one in which the computer has only one word to choose from.

use serde::{Deserialize, Serialize};

use super::alphabet::{Alphabet, Slot, spell_for};
use super::letters::{capital, is_letter};
use super::puzzle::{Puzzle, Secret};
use super::settings::Settings;
use super::sly;
use super::word_list::{Entry, MAX_WORD_CHARS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Any character, in either case.
    Guess(char),
    AskForClue,
}

/// Why a move changed nothing. None of these costs a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Digit(char),
    Symbol(char),
    NotInAlphabet(char),
    AlreadyUsed(char),
    NoClue,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub key: char,
    /// How many places it uncovered.
    pub found: usize,
    /// How many words still fitted every answer.
    pub words_left: usize,
    /// The word that the computer held afterwards.
    held: usize,
}

/// One guess of a sly game, as told at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dodge<'a> {
    pub guess: Guess,
    pub before: &'a Entry,
    pub after: &'a Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    alphabet: Alphabet,
    /// The puzzle's words as they are played.
    words: Vec<Vec<Slot>>,
    /// Those that fit every answer so far; never empty. The computer holds the first.
    possible: Vec<usize>,
    guesses: Vec<Guess>,
    /// Lives lost to other things than letters.
    forfeits: usize,
    is_answered: bool,
    /// See [`Entry::hints`].
    hints: Entry,
    clue_shown: bool,
}

impl Game {
    /// `None` for a puzzle that cannot be played, such as one from a damaged save.
    pub fn new(puzzle: Puzzle) -> Option<Self> {
        Self::with_case(puzzle, false)
    }

    pub(super) fn with_case(puzzle: Puzzle, original_case: bool) -> Option<Self> {
        let entries = puzzle.candidates();
        let too_long = |entry: &Entry| entry.word.chars().count() > MAX_WORD_CHARS;
        if entries.len() > sly::MAX_WORDS || entries.iter().any(too_long) {
            return None;
        }
        let spelled = |entry: &Entry| {
            spell_for(
                &entry.word,
                &puzzle.list_letters,
                puzzle.settings,
                original_case,
            )
        };
        let words: Vec<Vec<Slot>> = entries.iter().map(spelled).collect();
        let needed: Vec<char> = words.iter().flatten().filter_map(|slot| slot.key).collect();
        if needed.is_empty() || !words.iter().all(|word| sly::agree(&words[0], word, None)) {
            return None;
        }
        Some(Self {
            alphabet: Alphabet::new(&needed, &puzzle.list_letters, puzzle.settings),
            possible: (0..words.len()).collect(),
            words,
            hints: entries[0].hints(),
            clue_shown: matches!(puzzle.secret, Secret::Clued(_)),
            puzzle,
            guesses: Vec::new(),
            forfeits: 0,
            is_answered: false,
        })
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match step {
            Move::Guess(typed) => self.guess(self.unused_key(typed)?),
            // Not `has_clue`, which is false for a clue that only repeats the word. A saved game
            // may have asked for such a clue, and must still replay.
            Move::AskForClue
                if !self.is_sly() && !self.entry().clue.is_empty() && !self.clue_shown =>
            {
                self.clue_shown = true;
            }
            Move::AskForClue => return Err(Refusal::NoClue),
        }
        Ok(())
    }

    /// The whole word was given, which wins or costs a life. Only while playing.
    pub(super) fn answer(&mut self, is_right: bool) {
        self.is_answered = is_right;
        self.forfeits += usize::from(!is_right);
    }

    pub(super) fn give_up(&mut self) {
        self.forfeits += self.lives_left();
    }

    fn unused_key(&self, typed: char) -> Result<char, Refusal> {
        match self.alphabet.key_for(typed) {
            Some(key) if self.guess_of(key).is_some() => Err(Refusal::AlreadyUsed(key)),
            Some(key) => Ok(key),
            None if is_letter(typed) => Err(Refusal::NotInAlphabet(capital(typed))),
            None if typed.is_ascii_digit() => Err(Refusal::Digit(typed)),
            None => Err(Refusal::Symbol(typed)),
        }
    }

    fn guess(&mut self, key: char) {
        self.possible = sly::dodge(&self.words, &self.possible, key, self.lives_left() == 1);
        let uncovered = self.slots().iter().filter(|slot| slot.key == Some(key));
        self.guesses.push(Guess {
            key,
            found: uncovered.count(),
            words_left: self.possible.len(),
            held: self.possible[0],
        });
    }

    pub fn status(&self) -> Status {
        if self.lives_left() == 0 {
            Status::Lost
        } else if self.slots().iter().all(|slot| self.is_uncovered(slot)) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    pub fn misses(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.found == 0).count() + self.forfeits
    }

    pub fn lives_left(&self) -> usize {
        self.settings().lives.count() - self.misses()
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guess_of(&self, key: char) -> Option<Guess> {
        self.guesses.iter().copied().find(|guess| guess.key == key)
    }

    /// The whole word, covered places included.
    pub fn slots(&self) -> &[Slot] {
        &self.words[self.possible[0]]
    }

    pub fn is_uncovered(&self, slot: &Slot) -> bool {
        self.is_answered || slot.key.is_none_or(|key| self.guess_of(key).is_some())
    }

    /// The word as its list has it. In a sly game it changes until the end.
    pub fn entry(&self) -> &Entry {
        &self.puzzle.candidates()[self.possible[0]]
    }

    /// The article, category and clue as they may be told while playing.
    pub fn hints(&self) -> Option<&Entry> {
        (!self.is_sly()).then_some(&self.hints)
    }

    pub fn has_clue(&self) -> bool {
        self.hints().is_some_and(|entry| !entry.clue.is_empty())
    }

    /// The clue, once it has been asked for.
    pub fn clue(&self) -> Option<&str> {
        (self.clue_shown && self.has_clue()).then_some(&self.hints.clue)
    }

    pub fn is_sly(&self) -> bool {
        matches!(self.puzzle.secret, Secret::Sly(_))
    }

    /// How many words the computer could choose from at the start.
    pub fn words_at_start(&self) -> usize {
        self.words.len()
    }

    /// For each guess, the word that the computer held before and after it.
    pub fn dodges(&self) -> impl Iterator<Item = Dodge<'_>> {
        let entries = self.puzzle.candidates();
        self.guesses.iter().scan(0, |held, &guess| {
            let before = &entries[std::mem::replace(held, guess.held)];
            let after = &entries[guess.held];
            Some(Dodge {
                guess,
                before,
                after,
            })
        })
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn settings(&self) -> Settings {
        self.puzzle.settings
    }
}
