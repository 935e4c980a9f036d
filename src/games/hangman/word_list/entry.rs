//! From rows of text to entries.

use serde::{Deserialize, Serialize};

use super::MAX_WORD_CHARS;
use crate::games::hangman::has_letter;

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
    /// An earlier row has the same word.
    Duplicate,
    /// The row names the columns.
    Header,
    /// The row is a title or a note on the list.
    Title,
}

/// Turns each row into an entry, or into the reason why it gives none.
pub fn entries<Cell: AsRef<str>>(
    rows: impl IntoIterator<Item = impl AsRef<[Cell]>>,
    columns: Columns,
) -> impl Iterator<Item = Result<Entry, Skip>> {
    rows.into_iter().map(move |row| {
        let cell = |column: Option<usize>| {
            let cell = column.and_then(|column| row.as_ref().get(column));
            cell.map_or("", AsRef::as_ref)
        };
        Entry::new(
            cell(Some(columns.word)),
            cell(columns.article),
            cell(columns.category),
            cell(columns.clue),
        )
    })
}

impl Entry {
    /// Tidies the four fields and checks the word. An entry's own fields give the same entry.
    pub fn new(word: &str, article: &str, category: &str, clue: &str) -> Result<Self, Skip> {
        let (mut word, mut article) = (tidy(word), tidy(article));
        if let Some((leading, noun)) = split_article(&word) {
            (word, article) = (noun.to_owned(), leading.to_owned());
        }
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

    /// In the order of [`Columns::HEADER`].
    pub fn fields(&self) -> [&str; 4] {
        [&self.word, &self.article, &self.category, &self.clue]
    }

    /// The word as a dictionary has it: "der Fuß", "l’eau".
    pub fn with_article(&self) -> String {
        let joined = self.article.is_empty() || self.article.ends_with(['\'', '’']);
        let mut text = self.article.clone();
        if !joined {
            text.push(' ');
        }
        text + &self.word
    }
}

/// "der Hund" is an article and a noun; "der kleine Prinz" and "die out" are phrases.
fn split_article(text: &str) -> Option<(&'static str, &str)> {
    let (first, noun) = (text.get(..3)?, text.get(3..)?.strip_prefix(' ')?);
    let article = ["der", "die", "das"]
        .into_iter()
        .find(|article| article.eq_ignore_ascii_case(first))?;
    (noun.starts_with(char::is_uppercase) && !noun.contains(' ')).then_some((article, noun))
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
