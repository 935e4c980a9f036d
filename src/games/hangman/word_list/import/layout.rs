//! Finds the words in a table, and accounts for every row that is not one.

use std::collections::HashSet;

use super::columns::{self, MAX_COLUMNS};
use super::headings::{self, MAX_TOP_ROWS, Role, is_header, is_heading};
use super::numbering;
use super::table::{Row, Table, excerpt, sample, width};
use crate::games::hangman::word_list::export::restore;
use crate::games::hangman::word_list::preview::{
    Choices, Preview, Refusal, Separator, Shape, Skipped,
};
use crate::games::hangman::word_list::{Columns, MAX_WORDS, Skip, entries};
use crate::games::hangman::{capitals, has_letter};

const MAX_TITLE_CHARS: usize = 60;

pub fn preview(mut table: Table, choices: Choices) -> Result<Preview, Refusal> {
    let exported = table
        .rows
        .first()
        .is_some_and(|row| row.cells == Columns::HEADER)
        && !table.only_cards
        && table.known_columns.is_none();
    if exported {
        for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = restore(cell);
        }
        table.known_columns = Some(Columns::STANDARD);
    }
    let verbatim = table.known_columns.is_some();
    let regular = verbatim || table.only_cards;

    let shape = choices.shape.unwrap_or_else(|| {
        if regular {
            Shape::WordPerRow
        } else {
            guess_shape(&table)
        }
    });
    let mut rows = std::mem::take(&mut table.rows);
    if shape == Shape::WordPerColumn {
        rows = transposed(rows);
    }
    let guess_top = || {
        if regular {
            usize::from(exported)
        } else {
            titles_and_header(&rows, shape)
        }
    };
    let top_rows = choices.top_rows.unwrap_or_else(guess_top).min(rows.len());
    let first_rows = rows
        .iter()
        .take(MAX_TOP_ROWS)
        .map(|row| excerpt(row.filled(), 40))
        .collect();
    let mut body = rows.split_off(top_rows);
    let header = rows
        .last()
        .filter(|row| is_header(row) || row.filled().nth(1).is_some());

    let columns = if shape == Shape::WordPerCell {
        body = one_cell_a_row(body);
        Columns::default()
    } else {
        if let Some(joint) = table
            .separator
            .and_then(Separator::in_prose)
            .filter(|_| !regular && shape == Shape::WordPerRow)
        {
            rejoin_clues(&mut body, header, joint);
        }
        let known = choices.columns.or(table.known_columns);
        known.unwrap_or_else(|| columns::guess(header, &body))
    };

    let mut preview = Preview {
        choices: Choices {
            sheet: None,
            separator: table.separator,
            shape: Some(shape),
            top_rows: Some(top_rows),
            columns: (shape != Shape::WordPerCell).then_some(columns),
        },
        first_rows,
        columns: column_samples(header, &body),
        ..Preview::default()
    };
    let titles = &rows[..rows.len() - usize::from(header.is_some())];
    preview.list.name = name(&table.title, titles);
    preview
        .skipped
        .extend(titles.iter().map(|row| skipped(row, Skip::Title)));
    preview
        .skipped
        .extend(header.map(|row| skipped(row, Skip::Header)));

    if !verbatim {
        numbering::strip(&mut body, columns.word);
    }
    let mut seen = HashSet::new();
    for (row, entry) in body.iter().zip(entries(&body, columns)) {
        let entry = match entry {
            _ if !regular && header.is_some_and(|header| header.cells == row.cells) => {
                Err(Skip::Header)
            }
            _ if !regular && is_heading(row) => Err(Skip::Title),
            Ok(entry) if !seen.insert(capitals(&entry.word)) => Err(Skip::Duplicate),
            entry => entry,
        };
        match entry {
            Ok(_) if preview.list.entries.len() == MAX_WORDS => return Err(Refusal::TooManyWords),
            Ok(entry) => preview.list.entries.push(entry),
            Err(reason) => preview.skipped.push(skipped(row, reason)),
        }
    }
    Ok(preview)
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
    let is_words = |row: &Row| shape == Shape::WordPerCell && row.filled().nth(2).is_some();
    rows[..top].iter().take_while(|row| !is_words(row)).count()
}

fn guess_shape(table: &Table) -> Shape {
    let (top, rows) = table.rows.split_at(headings::top_rows(&table.rows));
    let rows = sample(rows);
    let counts = || rows.iter().map(|row| row.filled().count());
    let is_short = |cell: &str| numbering::without_marker(cell).split(' ').count() <= 2;
    let all_short = |row: &Row| row.filled().all(is_short);
    let mostly_short =
        |row: &Row| row.filled().filter(|cell| is_short(cell)).count() * 2 > row.filled().count();

    if let [first, second, ..] = &table.rows[..]
        && table.rows.len() <= 4
        && first.cells.len() > 2
        && !first
            .filled()
            .skip(1)
            .any(|cell| headings::role(cell).is_some())
        && headings::role(first.cell(0)) == Some(Role::Word)
        && headings::role(second.cell(0)).is_some()
    {
        return Shape::WordPerColumn;
    }
    let names = |row: &Row| row.filled().filter_map(headings::role).count();
    match (top.last().filter(|row| row.filled().nth(1).is_some()), rows) {
        // "Wort, Satz, Text, Buch" on its own is a row of words, and no header.
        (Some(only), []) if names(only) * 2 <= only.filled().count() && only.cells.len() > 2 => {
            Shape::WordPerCell
        }
        (Some(_), _) | (_, []) => Shape::WordPerRow,
        (_, [only]) => match only.filled().count() {
            2 if table.typed_commas && all_short(only) => Shape::WordPerCell,
            3 if columns::has_articles(rows) => Shape::WordPerRow,
            3.. => Shape::WordPerCell,
            _ => Shape::WordPerRow,
        },
        (_, [words, clues])
            if words.cells.len() > 2
                && all_short(words)
                && !is_short(clues.cell(0))
                && !mostly_short(clues) =>
        {
            Shape::WordPerColumn
        }
        _ => {
            let (fewest, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
            let wrapped = table.typed_commas
                && counts().sum::<usize>() >= 3 * rows.len() - 1
                && fewest != most;
            let is_text = |row: &Row| row.filled().all(has_letter) && mostly_short(row);
            let grid = counts()
                .take(rows.len() - 1)
                .all(|count| count >= if table.typed_commas { 3 } else { 5 });
            if (wrapped && rows.iter().all(is_text)
                || grid && rows.iter().all(|row| is_text(row) && all_short(row)))
                && !columns::has_articles(rows)
            {
                Shape::WordPerCell
            } else {
                Shape::WordPerRow
            }
        }
    }
}

/// Each column becomes a row, which takes the column's number and as many cells as are offered.
fn transposed(rows: Vec<Row>) -> Vec<Row> {
    let mut turned: Vec<Row> = (1..=width(&rows))
        .map(|number| Row {
            number,
            cells: Vec::new(),
        })
        .collect();
    for (index, row) in rows.into_iter().take(MAX_COLUMNS).enumerate() {
        for (target, cell) in turned
            .iter_mut()
            .zip(row.cells)
            .filter(|(_, cell)| !cell.is_empty())
        {
            target.cells.resize(index, String::new());
            target.cells.push(cell);
        }
    }
    turned.retain(|row| !row.cells.is_empty());
    turned
}

fn one_cell_a_row(rows: Vec<Row>) -> Vec<Row> {
    let cells = rows.into_iter().flat_map(|Row { number, cells }| {
        let filled = cells.into_iter().filter(|cell| !cell.is_empty());
        filled.map(move |cell| Row {
            number,
            cells: vec![cell],
        })
    });
    cells.collect()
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
