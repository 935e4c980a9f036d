//! The rows that every format is read into, held within the limits.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::games::hangman::word_list::preview::{Refusal, Separator};
use crate::games::hangman::word_list::{Columns, MAX_UNPACKED_BYTES, MAX_WORDS, tidy};

/// Leaves room for as many skipped rows as words.
pub const MAX_ROWS: usize = 2 * MAX_WORDS + 100;
/// What a cell costs before its text. Fixed, so that the page and the tool refuse the same files.
pub const CELL_BYTES: usize = 32;
/// Guesses look at this many rows.
pub const SAMPLE_ROWS: usize = 200;

#[derive(Default)]
pub struct Table {
    /// Only filled rows.
    pub rows: Vec<Row>,
    pub title: String,
    /// What text was split at.
    pub separator: Option<Separator>,
    /// Each separator on offer with its score, the best first.
    pub separators: Vec<(Separator, usize)>,
    /// The commas have spaces after them, as when a person types them.
    pub typed_commas: bool,
    /// The format has a word in every row, and neither titles nor a header.
    pub only_cards: bool,
    /// The format also says which column is which, and has no numbering.
    pub known_columns: Option<Columns>,
    pub bytes: usize,
}

/// Its cells are tidy and composed, and the last one is filled.
#[derive(Clone, Default)]
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
    /// Known to be a heading from more than its own text.
    pub is_marked: bool,
}

impl Table {
    /// Whether the format leaves nothing to guess about titles, the header and the shape.
    pub fn is_regular(&self) -> bool {
        self.only_cards || self.known_columns.is_some()
    }

    pub fn push_row(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Refusal> {
        let mut cells = cells.into_iter().enumerate();
        cells.try_for_each(|(column, cell)| self.set(number, column, cell.as_ref()))
    }

    /// Rows come in order. Empty cells cost nothing unless a filled one follows in their row.
    pub fn set(&mut self, number: usize, column: usize, text: &str) -> Result<(), Refusal> {
        let mut cell = tidy(text);
        if cell.is_empty() {
            self.bytes += text.len();
            return self.check();
        }
        if column > MAX_ROWS {
            return Err(Refusal::TooManyWords);
        }
        if !cell.is_ascii() && !is_nfc(&cell) {
            cell = cell.nfc().collect();
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row::new(number, Vec::new()));
        }
        let last = self.rows.len() - 1;
        let length = column.saturating_add(1);
        let added = length.saturating_sub(self.rows[last].cells.len());
        let cost = added.saturating_mul(CELL_BYTES).saturating_add(text.len());
        self.bytes = self.bytes.saturating_add(cost);
        self.check()?;
        let cells = &mut self.rows[last].cells;
        cells.resize(cells.len() + added, String::new());
        cells[column] = cell;
        Ok(())
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.rows.len() > MAX_ROWS {
            Err(Refusal::TooManyWords)
        } else if self.bytes > MAX_UNPACKED_BYTES {
            Err(Refusal::UnpacksTooLarge)
        } else {
            Ok(())
        }
    }
}

impl Row {
    pub fn new(number: usize, mut cells: Vec<String>) -> Self {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            number,
            cells,
            is_marked: false,
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn first_column(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }

    /// The first filled cell.
    pub fn first(&self) -> &str {
        self.cell(self.first_column())
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }
}

pub fn sample(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(SAMPLE_ROWS)]
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Cells on one line of at most `limit` characters and an ellipsis.
pub fn excerpt<'a>(cells: impl Iterator<Item = &'a str>, limit: usize) -> String {
    let mut characters = cells
        .flat_map(|cell| " · ".chars().chain(cell.chars()))
        .skip(3);
    let mut text: String = characters.by_ref().take(limit).collect();
    text.extend(characters.next().map(|_| '…'));
    text
}
