//! Finds the words in a table, and accounts for every row that is not one.

use std::collections::HashSet;

use super::columns::{self, MAX_COLUMNS};
use super::header::{is_header, names_groups};
use super::headings::{self, MAX_TOP_ROWS, is_heading};
use super::table::{MAX_ROWS, Row, Table, excerpt, sample, width};
use super::{cell, numbering, shape};
use crate::games::hangman::word_list::export::{read_settings, restore};
use crate::games::hangman::word_list::preview::{
    Choices, Preview, Refusal, Separator, Shape, Skipped,
};
use crate::games::hangman::word_list::{Columns, Entry, MAX_WORDS, Skip};
use crate::games::hangman::{capitals, has_letter};

const MAX_TITLE_CHARS: usize = 60;

/// The best reading, and the choices that give the next best ones.
pub type Ranked = (Preview, Vec<Choices>);

pub fn preview(mut table: Table, choices: Choices) -> Result<Ranked, Refusal> {
    let mut preview = Preview::default();
    let exported = recognise_export(&mut table, &mut preview);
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
    preview.first_rows = first_rows.map(|row| excerpt(row.filled(), 40)).collect();
    let mut body = rows.split_off(top_rows);
    let header = rows.pop_if(|row| is_header(row) || !row.is_lone() && !is_heading(row));
    let (titles, header) = (rows, header.as_ref());

    let joint = table.separator.and_then(Separator::in_prose);
    match (shape, joint) {
        (Shape::WordPerCell, _) => body = shape::one_cell_a_row(body, header),
        (Shape::WordPerRow, Some(joint)) if !regular => rejoin_clues(&mut body, header, &joint),
        _ => {}
    }
    if let (Shape::WordPerRow, Some(header)) = (shape, header) {
        body = shape::stack_blocks(body, header);
    }
    if body.len() > MAX_ROWS {
        return Err(Refusal::TooManyWords);
    }
    let is_verbatim = table.known_columns.is_some();
    if !is_verbatim {
        columns::join_articles(&mut body);
    }
    let ranked = columns::ranked(header, &body);
    let chosen = choices.columns.or(table.known_columns);
    let columns = (shape != Shape::WordPerCell).then(|| chosen.unwrap_or(ranked[0]));
    preview.choices = Choices {
        separator: table.separator,
        shape: Some(shape),
        top_rows: Some(top_rows),
        columns,
        ..choices
    };
    preview.separators = table.separators.iter().map(|scored| scored.0).collect();
    preview.columns = column_samples(header, &body);
    preview.list.name = name(&table.title, &titles);
    let above = titles.iter().map(|row| skipped(row, Skip::Title));
    preview.skipped = above
        .chain(header.map(|row| skipped(row, Skip::Header)))
        .collect();
    if !is_verbatim {
        numbering::strip(&mut body, columns.unwrap_or_default().word);
    }
    let judge = |row: &Row| match (header, columns.unwrap_or_default().fields(&row.cells)) {
        (_, fields) if is_verbatim => Entry::typed(fields),
        (Some(header), _) if header.cells == row.cells => Err(Skip::Header),
        _ if !regular && is_heading(row) => Err(Skip::Title),
        (_, fields) => cell::entry(fields),
    };
    sort_out(&mut preview, &body, judge)?;
    let others = runners_up(preview.choices, &ranked, &table).filter(|_| !is_verbatim);
    Ok((preview, others.collect()))
}

/// The next best columns, and then the other separators that scored, or none at all.
fn runners_up(taken: Choices, ranked: &[Columns], table: &Table) -> impl Iterator<Item = Choices> {
    let is_other = |other: &Columns| taken.columns.is_some_and(|own| own.word != other.word);
    let columns = ranked.iter().copied().find(is_other);
    let turned = columns.map(|_| Choices { columns, ..taken });
    // No word holds a tab or a program's semicolon, but one may hold a dash or a typed comma.
    let is_typed = table.typed_commas || table.separator.and_then(Separator::byte).is_none();
    let splits = table.separators.iter().filter_map(move |&(other, score)| {
        let is_likely = score > 0 || other == Separator::None && is_typed;
        (is_likely && Some(other) != taken.separator).then(|| taken.split_at(other))
    });
    turned.into_iter().chain(splits)
}

/// Our own exports are taken as they stand, so that they read back the same.
fn recognise_export(table: &mut Table, preview: &mut Preview) -> bool {
    let is_ours = |row: &Row| row.cells == Columns::HEADER;
    if table.is_regular() || !table.rows.first().is_some_and(is_ours) {
        return false;
    }
    table.rows.retain_mut(|row| {
        row.cells.iter_mut().for_each(|cell| *cell = restore(cell));
        let found = read_settings(Columns::STANDARD.fields(&row.cells));
        if let Some((name, settings, options)) = &found {
            (table.title, preview.settings) = ((*name).into(), Some(*settings));
            preview.options.clone_from(options);
        }
        found.is_none()
    });
    table.known_columns = Some(Columns::STANDARD);
    true
}

/// Adds each row to the entries or to the skipped rows.
fn sort_out(
    preview: &mut Preview,
    rows: &[Row],
    judge: impl Fn(&Row) -> Result<Entry, Skip>,
) -> Result<(), Refusal> {
    // "der See" and "die See" are two entries, and so are two meanings of "Bank".
    let key = |entry: &Entry, clue: &str| capitals(&[&entry.word, &entry.article, clue].join("\t"));
    let mut seen = HashSet::with_capacity(rows.len());
    for row in rows {
        match judge(row) {
            Ok(entry) if !seen.insert(key(&entry, &entry.clue)) => {
                preview.skipped.push(skipped(row, Skip::Duplicate));
            }
            Ok(_) if preview.list.entries.len() == MAX_WORDS => return Err(Refusal::TooManyWords),
            Ok(entry) => {
                // A later row with the same word and no clue adds nothing.
                seen.insert(key(&entry, ""));
                preview.list.entries.push(entry);
            }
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
    let name = name.trim_matches(['#', ':', ' ']);
    name.chars().take(MAX_TITLE_CHARS).collect()
}

fn column_samples(header: Option<&Row>, body: &[Row]) -> Vec<String> {
    let rows = || header.into_iter().chain(sample(body));
    let cells = |column| rows().map(move |row| row.cell(column));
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
    let mut lengths: Vec<usize> = sample(rows).iter().map(|row| row.cells.len()).collect();
    lengths.retain(|&length| length > 1);
    // Longest first, because `max_by_key` takes the last of equals and a tie goes to the shortest.
    lengths.sort_by_key(|&length| std::cmp::Reverse(length));
    let commonest = lengths.chunk_by(usize::eq).max_by_key(|same| same.len());
    let Some(&[usual, ..]) = commonest else {
        return;
    };
    let width = match header {
        Some(header) if header.cells.len() > 1 => header.cells.len(),
        // Beside numbers or articles, a row of two cells is a word without a clue.
        _ if columns::ranked(None, rows)[0].clue != Some(usual - 1) => return,
        _ => usual,
    };
    for row in rows.iter_mut().filter(|row| row.cells.len() > width) {
        let mut parts = row.cells.split_off(width - 1);
        parts.retain(|part| !part.is_empty());
        row.cells.push(parts.join(joint));
    }
}
