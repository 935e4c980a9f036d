//! Reads the files and the pasted text that teachers have.
//!
//! Each format only produces a [`Table`]. [`layout`] then finds the words in it.

mod anki;
mod bounds;
mod columns;
mod dictionary;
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

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::preview::{Choices, Preview, Refusal, Source};
use super::{Columns, Entry, MAX_FILE_BYTES, Skip};
use table::Table;

/// Counted from the first byte beyond ASCII. The detector takes seconds over a whole large file.
const ENCODING_SAMPLE_BYTES: usize = 16 << 10;

/// No words are a refusal only if nothing was chosen, so that a poor choice can be undone.
pub fn read(source: &Source, choices: Choices) -> Result<Preview, Refusal> {
    let preview = match source {
        Source::Bytes(bytes) => read_bytes(bytes, choices)?,
        Source::Edited(entries) => return read_edited(entries),
    };
    if !preview.list.entries.is_empty() || choices != Choices::default() {
        Ok(preview)
    } else if preview
        .skipped
        .iter()
        .any(|row| row.reason == Skip::TooLong)
    {
        Err(Refusal::WordsTooLong)
    } else {
        Err(Refusal::NoWords)
    }
}

fn read_bytes(bytes: &[u8], choices: Choices) -> Result<Preview, Refusal> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::FileTooLarge);
    }
    if let Some(workbook) = workbook::open(bytes)? {
        return workbook.preview(choices);
    }
    let text = decode(bytes);
    let starts = |marks: &[&str]| {
        let start = |mark: &str| text.trim_start().get(..mark.len());
        marks
            .iter()
            .any(|mark| start(mark).is_some_and(|start| start.eq_ignore_ascii_case(mark)))
    };
    if starts(&["%PDF", "{\\rtf", "<!doctype html", "<html", "<table"]) {
        Err(Refusal::Document)
    } else if starts(&["<?xml", "<!doctype", "<!--", "<kvtml"]) {
        layout::preview(kvtml::table(&text)?, choices)
    } else if starts(&["{\"", "{\n", "{\r", "[{", "[\"", "[\n", "[\r", "<svg"]) || is_binary(&text)
    {
        Err(Refusal::NotAWordList)
    } else {
        layout::preview(text::table(&text, choices.separator)?, choices)
    }
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // The domain tips a close call towards Windows-1252.
    detector
        .guess(Some(b"de"), Utf8Detection::Allow)
        .decode(bytes)
        .0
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
    layout::preview(table, Choices::default())
}
