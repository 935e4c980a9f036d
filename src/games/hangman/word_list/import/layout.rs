//! Finds the words in a table, and accounts for every row that is not one.

use std::collections::HashSet;

use super::columns::{self, MAX_COLUMNS};
use super::header::{is_header, names_groups};
use super::headings::{self, MAX_TOP_ROWS, is_heading};
use super::table::{MAX_ROWS, Row, Table, excerpt, sample, width};
use super::{dictionary, numbering, shape};
use crate::games::hangman::word_list::export::restore;
use crate::games::hangman::word_list::preview::{
    Choices, Preview, Refusal, Separator, Shape, Skipped,
};
use crate::games::hangman::word_list::{Columns, Entry, MAX_WORDS, Skip, entries};
use crate::games::hangman::{capitals, has_letter};

const MAX_TITLE_CHARS: usize = 60;

pub fn preview(mut table: Table, choices: Choices) -> Result<Preview, Refusal> {
    let exported = recognise_export(&mut table);
    let regular = table.is_regular();
    if !regular {
        headings::mark(&mut table.rows);
    }
    let shape = choices.shape.unwrap_or_else(|| shape::guess(&table));
    let mut rows = std::mem::take(&mut table.rows);
    if shape == Shape::WordPerColumn {
        rows = shape::transposed(rows);
    }

    let top_rows = match choices.top_rows {
        Some(chosen) => chosen.min(rows.len()),
        None if regular => usize::from(exported),
        None => titles_and_header(&rows, shape),
    };
    let first_rows = rows.iter().take(MAX_TOP_ROWS);
    let first_rows = first_rows.map(|row| excerpt(row.filled(), 40)).collect();
    let mut body = rows.split_off(top_rows);
    let header = rows.pop_if(|row| is_header(row) || !row.is_lone() && !is_heading(row));
    let (titles, header) = (rows, header.as_ref());

    let joint = table.separator.and_then(Separator::in_prose);
    match (shape, joint) {
        (Shape::WordPerCell, _) => body = shape::one_cell_a_row(body, header),
        (Shape::WordPerRow, Some(joint)) if !regular => rejoin_clues(&mut body, header, joint),
        _ => {}
    }
    if let (Shape::WordPerRow, Some(header)) = (shape, header) {
        body = shape::stack_blocks(body, header);
    }
    if body.len() > MAX_ROWS {
        return Err(Refusal::TooManyWords);
    }
    let columns = (shape != Shape::WordPerCell).then(|| {
        let known = choices.columns.or(table.known_columns);
        known.unwrap_or_else(|| columns::guess(header, &body))
    });

    let mut preview = Preview {
        choices: Choices {
            sheet: None,
            separator: table.separator,
            shape: Some(shape),
            top_rows: Some(top_rows),
            columns,
        },
        first_rows,
        columns: column_samples(header, &body),
        ..Preview::default()
    };
    preview.list.name = name(&table.title, &titles);
    preview.skipped = titles.iter().map(|row| skipped(row, Skip::Title)).collect();
    preview
        .skipped
        .extend(header.map(|row| skipped(row, Skip::Header)));
    let is_verbatim = table.known_columns.is_some();
    if !is_verbatim {
        numbering::strip(&mut body, columns.unwrap_or_default().word);
    }
    let judge = |row: &Row, entry: Result<Entry, Skip>| match header {
        _ if is_verbatim => entry,
        Some(header) if header.cells == row.cells => Err(Skip::Header),
        _ if !regular && is_heading(row) => Err(Skip::Title),
        _ => entry.and_then(dictionary::without_notes),
    };
    sort_out(&mut preview, &body, judge)?;
    Ok(preview)
}

/// Our own exports are taken as they stand, so that they read back the same.
fn recognise_export(table: &mut Table) -> bool {
    let has_our_header = table
        .rows
        .first()
        .is_some_and(|row| row.cells == Columns::HEADER);
    if table.is_regular() || !has_our_header {
        return false;
    }
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = restore(cell);
    }
    table.known_columns = Some(Columns::STANDARD);
    true
}

/// Adds each row to the entries or to the skipped rows.
fn sort_out(
    preview: &mut Preview,
    rows: &[Row],
    judge: impl Fn(&Row, Result<Entry, Skip>) -> Result<Entry, Skip>,
) -> Result<(), Refusal> {
    let columns = preview.choices.columns.unwrap_or_default();
    let mut seen = HashSet::with_capacity(rows.len());
    for (row, entry) in rows.iter().zip(entries(rows, columns)) {
        match judge(row, entry) {
            Ok(entry) if !seen.insert(capitals(&entry.word)) => {
                preview.skipped.push(skipped(row, Skip::Duplicate));
            }
            Ok(_) if seen.len() > MAX_WORDS => return Err(Refusal::TooManyWords),
            Ok(entry) => preview.list.entries.push(entry),
            Err(reason) => preview.skipped.push(skipped(row, reason)),
        }
    }
    Ok(())
}

fn skipped(row: &Row, reason: Skip) -> Skipped {
    Skipped {
        row: row.number,
        text: excerpt(row.filled(), 100),
        reason,
    }
}

fn name(title: &str, titles: &[Row]) -> String {
    let mut candidates = std::iter::once(title).chain(titles.iter().flat_map(Row::filled));
    let name = candidates.find(|text| has_letter(text)).unwrap_or_default();
    name.trim_matches(['#', ':', ' '])
        .chars()
        .take(MAX_TITLE_CHARS)
        .collect()
}

fn column_samples(header: Option<&Row>, body: &[Row]) -> Vec<String> {
    let cells = |column| {
        header
            .into_iter()
            .chain(sample(body))
            .map(move |row| row.cell(column))
    };
    (0..width(body).min(MAX_COLUMNS))
        .map(|column| excerpt(cells(column).filter(|cell| !cell.is_empty()), 28))
        .collect()
}

/// Among words in every cell, only a row that stands alone can be a heading.
fn titles_and_header(rows: &[Row], shape: Shape) -> usize {
    let top = headings::top_rows(rows);
    let is_words = |row: &Row| {
        shape == Shape::WordPerCell
            && row.filled().nth(2).is_some()
            && !(names_groups(row) && top < rows.len())
    };
    rows[..top].iter().take_while(|row| !is_words(row)).count()
}

/// In "Hund, bellt, beißt" among rows of two cells, the second comma belongs to the clue.
fn rejoin_clues(rows: &mut [Row], header: Option<&Row>, joint: &str) {
    let lengths = || {
        sample(rows)
            .iter()
            .map(|row| row.cells.len())
            .filter(|&length| length > 1)
    };
    let usual = |&length: &usize| {
        (
            lengths().filter(|&other| other == length).count(),
            usize::MAX - length,
        )
    };
    let Some(usual) = lengths().max_by_key(usual) else {
        return;
    };
    let width = match header {
        Some(header) if header.cells.len() > 1 => header.cells.len(),
        // Beside numbers or articles, a row of two cells is a word without a clue.
        _ if columns::guess(None, rows).clue != Some(usual - 1) => return,
        _ => usual,
    };
    for row in rows.iter_mut().filter(|row| row.cells.len() > width) {
        let mut parts = row.cells.split_off(width - 1);
        parts.retain(|part| !part.is_empty());
        row.cells.push(parts.join(joint));
    }
}
