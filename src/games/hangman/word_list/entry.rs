//! A word of a list, and what may be told about it.

use serde::{Deserialize, Serialize};

use super::MAX_WORD_CHARS;
use super::article::{split_article, with_article};
use crate::games::hangman::letters::{base_letter, capital, has_letter, is_letter};

/// A shorter word is inside many others by chance, and so is hidden only where it stands alone.
const TELLING_CHARS: usize = 4;

/// A word and what is known about it. A field that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// In its original spelling, without the article.
    pub word: String,
    pub article: String,
    pub category: String,
    pub clue: String,
}

/// Which cell of a row holds which field, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub word: usize,
    pub article: Option<usize>,
    pub category: Option<usize>,
    pub clue: Option<usize>,
}

impl Columns {
    /// The header of the shipped lists and of exports.
    pub const HEADER: [&str; 4] = ["word", "article", "category", "clue"];
    /// The columns under [`Self::HEADER`].
    pub const STANDARD: Self = Self {
        word: 0,
        article: Some(1),
        category: Some(2),
        clue: Some(3),
    };

    /// A row's fields in the order of [`Self::HEADER`]. The word's column gives no other field.
    pub fn fields(self, row: &[impl AsRef<str>]) -> [&str; 4] {
        let others = [self.article, self.category, self.clue];
        let [article, category, clue] = others.map(|other| other.filter(|&at| at != self.word));
        [Some(self.word), article, category, clue]
            .map(|column| column.and_then(|at| row.get(at)).map_or("", AsRef::as_ref))
    }
}

/// Why a row gives no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skip {
    /// The word's cell is empty.
    NoWord,
    /// There is nothing to guess, as in "2024".
    NoLetter,
    /// Over [`MAX_WORD_CHARS`].
    TooLong,
    /// An earlier row has the same word, article and clue.
    Duplicate,
    /// The row names the columns.
    Header,
    /// The row is a title or a note on the list.
    Title,
}

impl Entry {
    /// Tidies the four fields and checks the word. An entry's own fields give the same entry.
    pub fn new(word: &str, article: &str, category: &str, clue: &str) -> Result<Self, Skip> {
        let (word, article) = (tidy(word), tidy(article));
        if word.is_empty() {
            Err(Skip::NoWord)
        } else if word.chars().count() > MAX_WORD_CHARS {
            Err(Skip::TooLong)
        } else if !has_letter(&word) {
            Err(Skip::NoLetter)
        } else {
            Ok(Self {
                word,
                article,
                category: tidy(category),
                clue: tidy(clue),
            })
        }
    }

    /// For fields that a person has filled in, who may have typed "die Tür" as the word. "Die Hard"
    /// stays whole, so that there is a way to write it.
    pub fn typed([word, article, category, clue]: [&str; 4]) -> Result<Self, Skip> {
        let (word, article) = (tidy(word), tidy(article));
        let may_split = article.is_empty() && word.starts_with(char::is_lowercase);
        let (article, word) = if may_split {
            split_article(&word)
        } else {
            (&*article, &*word)
        };
        Self::new(word, article, category, clue)
    }

    /// In the order of [`Columns::HEADER`].
    pub fn fields(&self) -> [&str; 4] {
        [&self.word, &self.article, &self.category, &self.clue]
    }

    /// The word as a dictionary has it: "der Fuß", "l’eau".
    pub fn with_article(&self) -> String {
        with_article(&self.article, &self.word)
    }

    /// What a player may see before the word is found: a clue has "…" in the word's place, and a
    /// category that holds the word is left out.
    pub fn hints(&self) -> Self {
        let clue = hide(&self.word, &self.clue);
        let is_safe = hide(&self.word, &self.category) == self.category;
        Self {
            category: if is_safe {
                self.category.clone()
            } else {
                String::new()
            },
            clue: if clue == "…" { String::new() } else { clue },
            ..self.clone()
        }
    }
}

/// `text` with "…" for `word`, in any letter case and with any accents.
fn hide(word: &str, text: &str) -> String {
    let plain = |letter| base_letter(capital(letter));
    let word: Vec<char> = word.chars().map(plain).collect();
    let letters: Vec<char> = text.chars().map(plain).collect();
    let is_edge = |at: usize| !letters.get(at).copied().is_some_and(is_letter);
    let (mut hidden, mut shown_from) = (String::new(), 0);
    for (at, character) in text.chars().enumerate() {
        let stands_alone = is_edge(at.wrapping_sub(1)) && is_edge(at + word.len());
        if at < shown_from {
            continue;
        } else if letters[at..].starts_with(&word) && (stands_alone || word.len() >= TELLING_CHARS)
        {
            hidden.push('…');
            shown_from = at + word.len();
        } else {
            hidden.push(character);
        }
    }
    hidden
}

/// One line with single spaces, free of the invisible characters that copying leaves behind.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut gap = false;
    for character in text.chars() {
        if character.is_whitespace() {
            gap = !tidied.is_empty();
        } else if !is_invisible(character) {
            if std::mem::take(&mut gap) {
                tidied.push(' ');
            }
            tidied.push(character);
        }
    }
    tidied
}

/// Controls, the soft hyphen, zero-width spaces, direction marks and the byte order mark.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}
