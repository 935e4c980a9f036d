//! A list as a CSV file for Excel.

use csv::{Terminator, WriterBuilder};

use super::{Columns, SavedList};
use crate::games::hangman::Settings;

/// Starts the clue of the last row, which has no word, and has the list's name as its category.
const SETTINGS_MARK: &str = "Denkpause:";

/// UTF-8 with a byte order mark, without which Excel garbles umlauts.
pub fn csv(SavedList { list, settings }: &SavedList, decimal_comma: bool) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(if decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rows = list.entries.iter().map(|entry| entry.fields());
    let Settings {
        lives,
        drawing,
        spelling,
        language,
    } = settings;
    let settings = format!(
        "{SETTINGS_MARK} lives={lives} drawing={drawing} spelling={spelling} keys={language}"
    );
    let last = ["", "", &list.name, &settings];
    for row in [Columns::HEADER].into_iter().chain(rows).chain([last]) {
        writer
            .write_record(row.map(disarm))
            .expect("writing to memory");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    String::from_utf8(bytes).expect("made of strings")
}

/// The list's name and settings, if this is the row that holds them.
pub(super) fn read_settings(row: [&str; 4]) -> Option<(&str, Settings)> {
    let ["", "", name, text] = row else {
        return None;
    };
    let text = text.strip_prefix(SETTINGS_MARK)?;
    let settings = Settings {
        lives: setting(text, "lives=").unwrap_or_default(),
        drawing: setting(text, "drawing=").unwrap_or_default(),
        spelling: setting(text, "spelling=").unwrap_or_default(),
        language: setting(text, "keys=").unwrap_or_default(),
    };
    Some((name, settings))
}

fn setting<T: std::str::FromStr>(text: &str, key: &str) -> Option<T> {
    text.split(' ')
        .find_map(|pair| pair.strip_prefix(key))?
        .parse()
        .ok()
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
