//! A list as a CSV file for Excel.

use csv::{Terminator, WriterBuilder};

use super::{Columns, WordList};

/// UTF-8 with a byte order mark, without which Excel garbles umlauts.
pub fn csv(list: &WordList, decimal_comma: bool) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(if decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rows = list.entries.iter().map(|entry| entry.fields());
    for row in std::iter::once(Columns::HEADER).chain(rows) {
        writer
            .write_record(row.map(disarm))
            .expect("writing to memory");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    String::from_utf8(bytes).expect("made of strings")
}

/// A spreadsheet set to the other separator starts a cell after any of these.
const CELL_STARTS: [char; 2] = [',', ';'];

/// Looks past apostrophes, so that text which starts with one of its own also reads back the same.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', '"'])
        .starts_with(['=', '+', '-', '@'])
}

/// Puts an apostrophe before whatever a spreadsheet would run.
fn disarm(cell: &str) -> String {
    cell.split_inclusive(CELL_STARTS)
        .flat_map(|part| [if is_formula(part) { "'" } else { "" }, part])
        .collect()
}

/// Undoes [`disarm`].
pub(super) fn restore(cell: &str) -> String {
    cell.split_inclusive(CELL_STARTS)
        .map(|part| {
            part.strip_prefix('\'')
                .filter(|rest| is_formula(rest))
                .unwrap_or(part)
        })
        .collect()
}
