//! CSV, TSV and typed lists.

use csv::{ReaderBuilder, StringRecord};

use super::anki::Anki;
use super::separator::{self, is_tight};
use super::table::{Row, SAMPLE_ROWS, Table, sample};
use crate::games::hangman::word_list::Columns;
use crate::games::hangman::word_list::preview::{
    Refusal,
    Separator::{self, Mark},
};

/// After this many lines with stray quotes, the text is taken to have no quoting at all.
const MAX_STRAY_QUOTES: usize = 20;

/// The most rows that a spreadsheet has.
const SHEET_ROWS: usize = 1 << 20;

pub fn table(text: &str, chosen: Option<Separator>) -> Result<Table, Refusal> {
    let text = text.replace("\r\n", "\n").replace(
        ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'],
        "\n",
    );
    let (anki, body) = Anki::read_preamble(&text);
    let occurs = |own: &Separator| matches!(*own, Mark(mark) if body.contains(mark));
    let (declared, body) = match &anki {
        // A spreadsheet may have saved the file again, with its own separator.
        Some(anki) => (anki.separator.filter(occurs), body),
        None => declared_separator(body),
    };
    let first_line = 1 + text[..text.len() - body.len()].lines().count();
    let cards = (declared.is_none() && chosen != Some(Mark(';')))
        .then(|| quizlet_cards(body))
        .flatten();
    let body = cards.as_deref().unwrap_or(body);
    let separators = separator::ranked(body);
    let separator = chosen.or(declared).unwrap_or(separators[0].0);

    let mark = [',', ';'].into_iter().find(|&mark| separator == Mark(mark));
    let spaced = mark.filter(|&mark| {
        let mut lines = body.lines().take(SAMPLE_ROWS);
        !lines.any(|line| is_tight(line.trim_end_matches(mark), mark))
    });
    // CSV allows no space before an opening quote.
    let closed_up = spaced.map(|mark| body.replace(&format!("{mark} \""), &format!("{mark}\"")));
    let body = closed_up.as_deref().unwrap_or(body);

    let mut table = Table {
        separator: Some(separator),
        separators,
        typed_commas: spaced == Some(','),
        only_cards: anki.is_some() || cards.is_some(),
        ..Table::default()
    };
    let anki = anki.or_else(|| Anki::without_preamble(body, separator));
    let mut push = |line: usize, cells: &mut dyn Iterator<Item = &str>| match &anki {
        Some(anki) => table.push_row(first_line + line, anki.fields(cells)),
        None => table.push_row(first_line + line, cells),
    };
    match (separator, separator.byte()) {
        (_, Some(byte)) => split_quoted(body, byte, &mut push)?,
        (Separator::None, _) => split_quoted(body, 0, &mut push)?,
        (Mark(mark), _) if declared == Some(separator) && mark.is_ascii() => {
            split_quoted(body, mark as u8, &mut push)?;
        }
        _ => {
            for (number, line) in body.lines().enumerate() {
                let cells = separator::split(line, separator);
                push(number, &mut cells.iter().map(String::as_str))?;
            }
        }
    }
    if separator == Mark('\t') {
        close_up_pairs(&mut table.rows);
    }
    Ok(table)
}

/// Splits a sheet that has whole lines in one column, as after opening CSV in the wrong language.
pub fn split_sheet(sheet: Table, chosen: Option<Separator>) -> Result<Table, Refusal> {
    let top = sample(&sheet.rows);
    let mut lines: Vec<&str> = top.iter().flat_map(Row::filled).collect();
    let is_one_column = sheet.rows.iter().all(Row::is_lone);
    let (found, _) = separator::ranked(&lines.join("\n"))[0];
    // A cell holds "Ja, bitte" or "Hund, der" on purpose.
    lines.retain(|line| match found {
        Mark(',') => is_tight(line, ','),
        _ => separator::split(line, found).len() > 1,
    });
    let is_in_order = sheet.rows.is_sorted_by_key(|row| row.number)
        && sheet.rows.iter().all(|row| row.number <= SHEET_ROWS);
    if !is_one_column || !is_in_order || lines.len() * 2 <= top.len() {
        return Ok(sheet);
    }
    let (mut text, mut number) = (String::new(), 1);
    for row in &sheet.rows {
        text.push_str(&"\n".repeat(row.number - number));
        text.extend(row.filled());
        number = row.number;
    }
    table(&text, chosen)
}

/// People line up pairs with as many tabs as each row needs.
fn close_up_pairs(rows: &mut [Row]) {
    let is_pair = |row: &Row| !row.cell(0).is_empty() && row.filled().nth(2).is_none();
    if rows.iter().all(is_pair) {
        for row in rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
}

/// The separator that the first line declares, by being Excel's `sep=;` or our own header.
fn declared_separator(text: &str) -> (Option<Separator>, &str) {
    let (line, body) = text.split_once('\n').unwrap_or((text, ""));
    for mark in [',', ';'] {
        if line == Columns::HEADER.join(&mark.to_string()) {
            return (Some(Mark(mark)), text);
        }
    }
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    let declared = line.strip_prefix("sep=").unwrap_or_default();
    match declared.chars().next() {
        Some(mark) => (Some(Mark(mark)), body),
        None => (None, text),
    }
}

/// Quizlet can end each card with a semicolon or a comma in place of a new line.
fn quizlet_cards(text: &str) -> Option<String> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    // A semicolon within a card has a space after it, and Quizlet's own has none.
    let at_tight = line
        .replace("; ", "\r")
        .replace(';', "\n")
        .replace('\r', "; ");
    let ways = [at_tight, line.replace(';', "\n"), line.replace(',', "\n")];
    ways.into_iter().find(|cards| {
        let cards = cards.trim_end_matches('\n');
        let all_pairs = |mark| cards.lines().all(|card| card.contains(mark));
        cards.contains('\n') && ["\t", ",", " - ", " – ", "="].into_iter().any(all_pairs)
    })
}

type Push<'a> = dyn FnMut(usize, &mut dyn Iterator<Item = &str>) -> Result<(), Refusal> + 'a;

/// Reads CSV, but takes a line as typed where its quotes are not CSV's. Otherwise `"Hallo" sagen`
/// would lose its quotes, and one unclosed quote would swallow the rows below it.
fn split_quoted(mut text: &str, separator: u8, push: &mut Push) -> Result<(), Refusal> {
    let mut line = 0;
    let mut record = StringRecord::new();
    for stray_quotes in 0.. {
        let quoting = stray_quotes < MAX_STRAY_QUOTES;
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .quoting(quoting)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut start = 0;
        loop {
            if !reader.read_record(&mut record).or(Err(Refusal::Damaged))? {
                return Ok(());
            }
            let end = reader.position().byte() as usize;
            let with_gap = text.get(start..end).ok_or(Refusal::Damaged)?;
            let raw = with_gap.trim_start_matches('\n');
            line += with_gap.len() - raw.len();
            if quoting && raw.contains('"') && !is_well_quoted(raw, &record) {
                let typed = raw.split_inclusive('\n').next().unwrap_or(raw);
                push(line, &mut typed.split(char::from(separator)))?;
                text = &text[end - raw.len() + typed.len()..];
                line += 1;
                break;
            }
            push(line, &mut record.iter())?;
            line += raw.matches('\n').count();
            start = end;
        }
    }
    Ok(())
}

/// Whether writing the fields again, quoted where `raw` quotes them, gives `raw`.
fn is_well_quoted(raw: &str, record: &StringRecord) -> bool {
    let rest = record.iter().try_fold(raw, |rest, field| {
        let rest = if rest.starts_with('"') {
            let quoted = field.trim_end_matches(' ');
            let closed =
                |field: &str| rest.strip_prefix(&format!("\"{}\"", field.replace('"', "\"\"")));
            closed(field).or_else(|| Some(closed(quoted)?.trim_start_matches(' ')))?
        } else {
            rest.strip_prefix(field)?
        };
        Some(rest.get(1..).unwrap_or(""))
    });
    rest.is_some()
}
