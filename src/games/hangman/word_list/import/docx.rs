//! Word documents: their tables, or else their paragraphs as typed lines.

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::columns::MAX_COLUMNS;
use super::table::{MAX_ROWS, Table};
use super::text;
use crate::games::hangman::word_list::preview::{Refusal, Separator};

/// How the IDs of heading styles start. Word drops the Ü of "Überschrift".
const HEADING_STYLES: [&str; 7] = [
    "Heading",
    "Title",
    "Subtitle",
    "berschrift",
    "Titel",
    "Titre",
    "Ttulo",
];

pub fn table(xml: &str, chosen: Option<Separator>) -> Result<Table, Refusal> {
    let lines = lines(xml)?;
    let is_filled = |cells: &&Vec<String>| cells.iter().any(|cell| !cell.trim().is_empty());
    let filled = || lines.iter().filter(is_filled);
    let is_prose =
        |line: &str| line.starts_with("# ") || line.trim_end().ends_with(['.', '!', ':']);
    let rows = filled().filter(|cells| cells.len() > 1).count();
    if rows == 0
        || rows
            < filled()
                .filter(|cells| cells.len() == 1 && !is_prose(&cells[0]))
                .count()
    {
        let joined = |cells: &Vec<String>| cells.join("\t").replace('\n', " ");
        return text::table(
            &lines.iter().map(joined).collect::<Vec<_>>().join("\n"),
            chosen,
        );
    }
    let mut table = Table::default();
    for (number, cells) in (1..).zip(&lines) {
        let is_paragraph = cells.len() == 1;
        table.push_row(
            number,
            cells.iter().map(|cell| cell.trim_start_matches("# ")),
        )?;
        if let Some(row) = table.rows.last_mut().filter(|row| row.number == number) {
            // What stands around the tables is a title or an instruction.
            row.is_marked = is_paragraph;
        }
    }
    Ok(table)
}

/// The cells of each table row, and each line outside the tables as one cell. Headings start with "# ".
fn lines(xml: &str) -> Result<Vec<Vec<String>>, Refusal> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut lines, mut cells, mut text) = (Vec::new(), Vec::new(), String::new());
    let (mut open_rows, mut span, mut in_text) = (0_usize, 1, false);
    loop {
        match reader.read_event().or(Err(Refusal::Damaged))? {
            Event::Start(element) => match element.local_name().as_ref() {
                // Tab stops, moved text's old place, and a second copy of each text box.
                "tabs" | "moveFrom" | "Fallback" => {
                    reader
                        .read_to_end(element.name())
                        .or(Err(Refusal::Damaged))?;
                }
                "t" => in_text = true,
                "tab" => text.push('\t'),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                "pStyle"
                    if HEADING_STYLES
                        .iter()
                        .any(|style| value(&element).starts_with(style)) =>
                {
                    text.push_str("# ");
                }
                "gridSpan" => span = value(&element).parse().unwrap_or(1).clamp(1, MAX_COLUMNS),
                "tr" => open_rows += 1,
                _ => {}
            },
            Event::End(element) => match element.local_name().as_ref() {
                "t" => in_text = false,
                "p" if open_rows == 0 => push_lines(&mut lines, &std::mem::take(&mut text)),
                "p" => text.push('\n'),
                "tc" => cells.push((std::mem::take(&mut text), std::mem::replace(&mut span, 1))),
                "tr" => {
                    open_rows = open_rows.saturating_sub(1);
                    match &std::mem::take(&mut cells)[..] {
                        [(only, _)] => push_lines(&mut lines, only.trim_end()),
                        row => lines.push(
                            row.iter()
                                .take(MAX_COLUMNS)
                                .flat_map(spread)
                                .take(MAX_COLUMNS)
                                .collect(),
                        ),
                    }
                }
                _ => {}
            },
            Event::Text(characters) if in_text => text.push_str(&characters),
            Event::GeneralRef(entity) if in_text => match entity.resolve_char_ref() {
                Ok(Some(character)) => text.push(character),
                _ => text.push_str(resolve_xml_entity(&entity).ok_or(Refusal::Damaged)?),
            },
            Event::Eof => return Ok(lines),
            _ => {}
        }
        if lines.len() > MAX_ROWS {
            return Err(Refusal::TooManyWords);
        }
    }
}

fn push_lines(lines: &mut Vec<Vec<String>>, text: &str) {
    lines.extend(
        text.split('\n')
            .take(MAX_ROWS + 1)
            .map(|line| vec![line.to_owned()]),
    );
}

/// A cell, and an empty one for each further column that it spans.
fn spread((text, span): &(String, usize)) -> impl Iterator<Item = String> {
    std::iter::once(text.clone()).chain(std::iter::repeat_n(String::new(), span - 1))
}

fn value(element: &BytesStart) -> String {
    let attribute = element.try_get_attribute("w:val").ok().flatten();
    attribute
        .map(|found| found.value.to_string())
        .unwrap_or_default()
}
