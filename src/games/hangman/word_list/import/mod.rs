//! Reads the files and the pasted text that teachers have.
//!
//! Each format only produces a [`Table`], and [`layout`] finds the words in it. Two ideas do most
//! of the work: a [`cell`] is an article, a headword and notes; and candidate readings are scored,
//! by [`separator`] and by [`columns`], so that the best wins and the others can be offered.

mod anki;
mod bounds;
mod columns;
mod docx;
mod encoding;
mod header;
mod headings;
mod kvtml;
mod layout;
mod numbering;
mod separator;
mod shape;
mod table;
mod text;
mod workbook;

use super::preview::{Choices, Preview, Reading, Refusal, Source};
use super::{Columns, Entry, MAX_FILE_BYTES, Skip, cell};
use table::Table;

/// A runner-up means reading the source again, which is quick only for the lists that classes have.
const MAX_REREAD_BYTES: usize = 256 << 10;
const MAX_REREAD_WORDS: usize = 2_000;
const MAX_RUNNERS_UP: usize = 3;

/// A source without words is refused only if nothing was chosen. Otherwise the preview stays, so
/// that a poor choice can be undone.
pub fn read(source: &Source, choices: Choices) -> Result<Preview, Refusal> {
    let preview = match source {
        Source::Bytes(bytes) => with_runners_up(bytes, choices)?,
        Source::Edited(entries) => return read_edited(entries),
    };
    let mut reasons = preview.skipped.iter().map(|row| row.reason);
    if !preview.list.entries.is_empty() || choices != Choices::default() {
        Ok(preview)
    } else if reasons.any(|reason| reason == Skip::TooLong) {
        Err(Refusal::WordsTooLong)
    } else {
        Err(Refusal::NoWords)
    }
}

fn with_runners_up(bytes: &[u8], choices: Choices) -> Result<Preview, Refusal> {
    let (mut preview, mut others) = read_bytes(bytes, choices)?;
    let best = &preview.list.entries;
    let is_small = bytes.len() <= MAX_REREAD_BYTES && best.len() <= MAX_REREAD_WORDS;
    others.truncate(if is_small { MAX_RUNNERS_UP } else { 0 });
    let reading = |choices| {
        let entries = read_bytes(bytes, choices).ok()?.0.list.entries;
        let word_count = entries.len();
        let example = entries.into_iter().find(|entry| !best.contains(entry))?;
        Some(Reading {
            choices,
            word_count,
            example,
        })
    };
    preview.runners_up = others.into_iter().filter_map(reading).collect();
    Ok(preview)
}

fn read_bytes(bytes: &[u8], choices: Choices) -> Result<layout::Ranked, Refusal> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::FileTooLarge);
    }
    if let Some(read) = workbook::read(bytes, choices) {
        return read;
    }
    let (text, encodings) = encoding::decode(bytes, choices.encoding);
    let encoding = (!encodings.is_empty()).then(|| choices.encoding.unwrap_or(0));
    let table = text_table(&text, choices)?;
    let mut ranked = layout::preview(
        table,
        Choices {
            encoding,
            ..choices
        },
    )?;
    ranked.0.encodings = encodings;
    Ok(ranked)
}

fn text_table(text: &str, choices: Choices) -> Result<Table, Refusal> {
    let starts = |marks: &[&str]| {
        let start = |mark: &str| text.trim_start().get(..mark.len()).unwrap_or("");
        marks.iter().any(|one| start(one).eq_ignore_ascii_case(one))
    };
    if starts(&["%PDF", "{\\rtf", "<!doctype html", "<html", "<table"]) {
        Err(Refusal::Document)
    } else if starts(&["<?xml", "<!doctype", "<!--", "<kvtml"]) {
        kvtml::table(text)
    } else if starts(&["{\"", "{\n", "{\r", "[{", "[\"", "[\n", "[\r", "<svg"]) || is_binary(text) {
        Err(Refusal::NotAWordList)
    } else {
        text::table(text, choices.separator)
    }
}

/// A stray control character is forgiven. Pictures and programs are full of them.
fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25));
    controls.count() * 50 > start.len()
}

fn read_edited(entries: &[Entry]) -> Result<Preview, Refusal> {
    let mut table = Table {
        known_columns: Some(Columns::STANDARD),
        ..Table::default()
    };
    for (number, entry) in (1..).zip(entries) {
        table.push_row(number, entry.fields())?;
    }
    Ok(layout::preview(table, Choices::default())?.0)
}
