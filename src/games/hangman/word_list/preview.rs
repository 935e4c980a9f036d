//! What goes into an import and what comes out of it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Columns, Entry, Skip, WordList};
use crate::games::hangman::Settings;
use crate::games::hangman::assignment::PracticeOptions;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A file of any kind, or pasted text as UTF-8. The content decides the kind, not the name.
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
    /// The editor's rows, as typed.
    Edited(Vec<Entry>),
}

/// How a source is read. What is left open is guessed, and each choice shapes the guesses below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// A place in [`Preview::encodings`].
    pub encoding: Option<usize>,
    pub sheet: Option<usize>,
    pub separator: Option<Separator>,
    pub shape: Option<Shape>,
    /// How many of the filled rows at the top are titles or the header.
    pub top_rows: Option<usize>,
    pub columns: Option<Columns>,
}

impl Choices {
    /// With another separator, and with all that depends on it left open.
    pub fn split_at(self, separator: Separator) -> Self {
        Self {
            encoding: self.encoding,
            sheet: self.sheet,
            separator: Some(separator),
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// A hyphen stands for dashes and arrows too.
    Mark(char),
    /// The mark twice or more in a row.
    Run(char),
    /// The whole line is the word.
    None,
}

/// Where the words stand in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Shape {
    WordPerRow,
    WordPerColumn,
    WordPerCell,
}

/// A source as it was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// Named after the source's title, if it has one.
    pub list: WordList,
    /// Every filled row that gave no entry.
    pub skipped: Vec<Skipped>,
    /// The choices as made or guessed. Those that do not apply to the source stay open.
    pub choices: Choices,
    /// What an exported file says that its class plays by.
    pub settings: Option<Settings>,
    pub options: Option<PracticeOptions>,
    /// The next best ways to read the source, the best first.
    pub runners_up: Vec<Reading>,
    /// Empty unless the source is text that is not Unicode.
    pub encodings: Vec<Encoding>,
    /// Empty unless the source is text.
    pub separators: Vec<Separator>,
    pub sheets: Vec<String>,
    /// The start of the first filled rows, to choose the header from.
    pub first_rows: Vec<String>,
    /// The first cells of each column, to choose the columns from.
    pub columns: Vec<String>,
}

/// Another way to read a source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub choices: Choices,
    pub word_count: usize,
    /// The first entry that comes out differently.
    pub example: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encoding {
    pub name: String,
    /// A word of the source that depends on the encoding, as this one reads it.
    pub example: String,
}

impl Preview {
    pub fn encoding(&self) -> Option<&Encoding> {
        self.encodings.get(self.choices.encoding?)
    }

    pub fn unused_sheets(&self) -> impl Iterator<Item = &str> {
        let all = self.sheets.iter().enumerate();
        all.filter(|(sheet, _)| Some(*sheet) != self.choices.sheet)
            .map(|(_, name)| name.as_str())
    }

    /// The first cells of each filled column that no entry takes anything from.
    pub fn unused_columns(&self) -> impl Iterator<Item = &str> {
        let columns = self.choices.columns.unwrap_or_default();
        let used = [
            Some(columns.word),
            columns.article,
            columns.category,
            columns.clue,
        ];
        let all = self.columns.iter().enumerate();
        all.filter(move |(column, cells)| !cells.is_empty() && !used.contains(&Some(*column)))
            .map(|(_, cells)| cells.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// As an editor or a spreadsheet numbers it.
    pub row: usize,
    pub text: String,
    pub reason: Skip,
}

/// Why a source gives no list at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Over [`super::MAX_FILE_BYTES`].
    FileTooLarge,
    /// Over [`super::MAX_UNPACKED_BYTES`].
    UnpacksTooLarge,
    /// Over [`super::MAX_WORDS`].
    TooManyWords,
    /// Every word is over [`super::MAX_WORD_CHARS`].
    WordsTooLong,
    NoWords,
    /// Word’s old format, Numbers, Pages, PDF and the like: their words can be copied and pasted.
    Document,
    /// Anki's own package, as opposed to its text export.
    AnkiPackage,
    Password,
    Damaged,
    /// A picture, a program, an archive.
    NotAWordList,
}
