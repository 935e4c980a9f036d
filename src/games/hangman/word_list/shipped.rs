//! The lists in `words/`. The page reads them itself, so that a first game needs no worker.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Columns, Entry};

/// Reads CSV under a header such as `word,article,category,clue`, or else one word a line.
pub fn read_shipped(text: &str) -> Vec<Entry> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let (header, rows) = match text.as_bytes() {
        // Excel saves with semicolons where the comma is the decimal mark.
        [b'w', b'o', b'r', b'd', separator @ (b',' | b';'), ..]
        | [
            b'"',
            b'w',
            b'o',
            b'r',
            b'd',
            b'"',
            separator @ (b',' | b';'),
            ..,
        ] => {
            let mut rows = records(text, *separator);
            (rows.remove(0), rows)
        }
        _ => (
            Vec::new(),
            text.split(['\n', '\r'])
                .map(|line| vec![line.to_owned()])
                .collect(),
        ),
    };
    let [_, article, category, clue] =
        Columns::HEADER.map(|name| header.iter().position(|cell| cell == name));
    let columns = Columns {
        word: 0,
        article,
        category,
        clue,
    };
    rows.iter()
        .flat_map(|row| Entry::typed(columns.fields(row)))
        .collect()
}

fn records(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut input = text.as_bytes();
    let (mut field, mut length) = (vec![0; input.len()], 0);
    let (mut records, mut record) = (Vec::new(), Vec::new());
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
                    records.push(std::mem::take(&mut record));
                }
            }
            // A field is never longer than the text that holds it.
            ReadFieldResult::OutputFull | ReadFieldResult::End => return records,
        }
    }
}
