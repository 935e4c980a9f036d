//! The lists in `words/`. The page reads them itself, so that a first game needs no worker.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Columns, Entry, entries};

/// Reads CSV under the header `word,article,category,clue`, or else one word a line.
pub fn read_shipped(text: &str) -> Vec<Entry> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let rows = match text.as_bytes() {
        // Excel saves with semicolons where the comma is the decimal mark.
        [b'w', b'o', b'r', b'd', separator @ (b',' | b';'), ..] => {
            records_below_header(text, *separator)
        }
        _ => text.lines().map(|line| vec![line.to_owned()]).collect(),
    };
    entries(rows, Columns::STANDARD).flatten().collect()
}

fn records_below_header(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut input = text.as_bytes();
    let (mut field, mut length) = (vec![0; input.len()], 0);
    let (mut records, mut record) = (Vec::new(), Vec::new());
    let mut below_header = false;
    loop {
        let (result, read, written) = reader.read_field(input, &mut field[length..]);
        input = &input[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                record.push(str::from_utf8(&field[..length]).unwrap_or("").to_owned());
                length = 0;
                if record_end {
                    let record = std::mem::take(&mut record);
                    if std::mem::replace(&mut below_header, true) {
                        records.push(record);
                    }
                }
            }
            // A field is never longer than the text that holds it.
            ReadFieldResult::OutputFull | ReadFieldResult::End => return records,
        }
    }
}
