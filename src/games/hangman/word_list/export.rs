//! A list or a class's results as a CSV file for Excel.

use csv::{Terminator, WriterBuilder};

use super::{Columns, SavedList};
use crate::games::hangman::Settings;
use crate::games::hangman::assignment::PracticeOptions;

/// Starts the clue of the last row, which has no word, and has the list's name as its category.
const SETTINGS_MARK: &str = "Denkpause:";

/// A list with its settings, and with the teacher's options for practice if it has any.
pub fn csv(
    SavedList { list, settings }: &SavedList,
    options: Option<&PracticeOptions>,
    decimal_comma: bool,
) -> String {
    let Settings {
        lives,
        drawing,
        spelling,
        language,
    } = settings;
    let mut text = format!(
        "{SETTINGS_MARK} lives={lives} drawing={drawing} spelling={spelling} keys={language}"
    );
    if let Some(options) = options {
        let round = options
            .round_size
            .map_or("all".into(), |size| size.to_string());
        let voice = options.read_aloud.as_deref().unwrap_or_default();
        let PracticeOptions {
            strict,
            both_directions,
            original_case,
            ..
        } = options;
        text += &format!(
            " round={round} strict={strict} both={both_directions} case={original_case} voice={voice}"
        );
    }
    let entries = list.entries.iter().map(|entry| entry.fields());
    let last = ["", "", &list.name, &text];
    let rows: Vec<_> = [Columns::HEADER]
        .into_iter()
        .chain(entries)
        .chain([last])
        .collect();
    rows_as_csv(&rows, decimal_comma)
}

/// UTF-8 with a byte order mark, without which Excel garbles umlauts. No cell runs as a formula.
pub fn rows_as_csv<Cell: AsRef<str>>(rows: &[impl AsRef<[Cell]>], decimal_comma: bool) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(if decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        let cells = row.as_ref().iter().map(|cell| disarm(cell.as_ref()));
        writer.write_record(cells).expect("writing to memory");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    String::from_utf8(bytes).expect("made of strings")
}

/// The list's name and settings, if this is the row that holds them.
pub(super) fn read_settings(row: [&str; 4]) -> Option<(&str, Settings, Option<PracticeOptions>)> {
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
    let options = setting(text, "strict=").map(|strict| PracticeOptions {
        round_size: setting(text, "round=").filter(|&size| size > 0),
        strict,
        both_directions: setting(text, "both=").unwrap_or_default(),
        read_aloud: setting(text, "voice=").filter(|voice: &String| !voice.is_empty()),
        original_case: setting(text, "case=").unwrap_or_default(),
    });
    Some((name, settings, options))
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
