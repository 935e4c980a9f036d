//! Whether the words run down a table, along it, or fill it.

use super::columns::{MAX_COLUMNS, has_articles, has_repetitive_column};
use super::header::{Role, is_german_article, is_header, names_groups, role};
use super::headings::{self, split_label};
use super::numbering::without_marker;
use super::table::{MAX_ROWS, Row, Table, sample, width};
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::preview::Shape;

pub fn guess(table: &Table) -> Shape {
    if table.is_regular() {
        return Shape::WordPerRow;
    }
    if has_header_column(&table.rows) {
        return Shape::WordPerColumn;
    }
    let (top, rows) = table.rows.split_at(headings::top_rows(&table.rows));
    let header = top
        .last()
        .filter(|row| !row.is_lone() && (is_header(row) || !row.is_marked));
    let is_all_words = match (header, sample(rows)) {
        (Some(header), [_, ..]) if names_groups(header) => true,
        // "Wort, Satz, Text, Buch" with nothing below it is no header.
        (Some(only), []) => {
            only.cells.len() > 2
                && only.filled().filter_map(role).count() * 2 <= only.filled().count()
        }
        (Some(_), _) | (_, []) => false,
        (_, [only]) => match only.filled().count() {
            1 => false,
            2 => table.typed_commas && only.filled().all(is_short),
            3 => !has_articles(rows),
            _ => true,
        },
        (_, [words, clues]) if are_words_over_clues(words, clues) => return Shape::WordPerColumn,
        (_, rows) => is_block_of_words(rows, table.typed_commas),
    };
    if is_all_words {
        Shape::WordPerCell
    } else {
        Shape::WordPerRow
    }
}

/// More like a word than like a clue.
fn is_short(cell: &str) -> bool {
    let cell = split_label(cell).map_or(cell, |(_, word)| word);
    without_marker(cell).split(' ').count() <= 2
}

fn is_mostly_short(row: &Row) -> bool {
    row.filled().filter(|cell| is_short(cell)).count() * 2 > row.filled().count()
}

fn has_header_column(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else {
        return false;
    };
    rows.len() <= 4
        && first.cells.len() > 2
        && role(first.cell(0)) == Some(Role::Word)
        && role(second.cell(0)).is_some()
        && first.filled().skip(1).all(|cell| role(cell).is_none())
}

fn are_words_over_clues(words: &Row, clues: &Row) -> bool {
    words.cells.len() > 2
        && words.filled().all(is_short)
        && !is_short(clues.cell(0))
        && !is_mostly_short(clues)
}

/// Words typed with commas over several lines, or a grid too wide for "go;went;gone;gehen".
fn is_block_of_words(rows: &[Row], typed_commas: bool) -> bool {
    let counts: Vec<usize> = rows.iter().map(|row| row.filled().count()).collect();
    let is_wrapped = typed_commas
        && counts.iter().sum::<usize>() + 1 >= 3 * rows.len()
        && counts.iter().any(|&count| count != counts[0])
        && rows.iter().all(is_mostly_short);
    let is_noun = |cell: &str| {
        cell.split_once(' ')
            .is_some_and(|(first, _)| is_german_article(first))
    };
    let all_nouns = rows.iter().flat_map(Row::filled).all(is_noun);
    let narrowest = if typed_commas || all_nouns { 3 } else { 5 };
    let is_grid = counts[..rows.len() - 1]
        .iter()
        .all(|&count| count >= narrowest)
        && rows.iter().flat_map(Row::filled).all(is_short);
    (is_wrapped || is_grid)
        && rows.iter().flat_map(Row::filled).all(has_letter)
        && !has_articles(rows)
        && !has_repetitive_column(rows)
}

/// Each column becomes a row, which takes the column's number and as many cells as are offered.
pub fn transposed(rows: Vec<Row>) -> Vec<Row> {
    let mut turned: Vec<Row> = (1..=width(&rows))
        .map(|number| Row {
            number,
            ..Row::default()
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

/// Under a header of "der | die | das", each word takes its column's article. Stops past the limit.
pub fn one_cell_a_row(rows: Vec<Row>, header: Option<&Row>) -> Vec<Row> {
    let mut single = Vec::new();
    for row in &rows {
        for (column, cell) in row.cells.iter().enumerate() {
            if single.len() > MAX_ROWS {
                return single;
            }
            let mut push = |cell: String| {
                single.push(Row {
                    cells: vec![cell],
                    ..*row
                })
            };
            let above = header.map_or("", |header| header.cell(column));
            match split_label(cell).filter(|_| !row.is_lone()) {
                Some((label, word)) => [label, word]
                    .map(String::from)
                    .into_iter()
                    .for_each(&mut push),
                None if cell.is_empty() => {}
                None if is_german_article(above) && !cell.contains(' ') => {
                    push(format!("{above} {cell}"))
                }
                None => push(cell.clone()),
            }
        }
    }
    single
}

/// Where the header comes again further right, moves the table under it below the first one.
pub fn stack_blocks(rows: Vec<Row>, header: &Row) -> Vec<Row> {
    let start = header.first_column();
    let names = &header.cells[start..];
    let repeats_after = |&step: &usize| {
        names
            .iter()
            .zip(&names[step..])
            .all(|(left, right)| left == right)
    };
    let Some(step) = (2..names.len().min(MAX_COLUMNS.saturating_sub(start))).find(repeats_after)
    else {
        return rows;
    };
    let blocks = names.len().div_ceil(step).min(MAX_COLUMNS);
    let mut stacked = Vec::new();
    for block in 0..blocks {
        if stacked.len() > MAX_ROWS {
            break;
        }
        for row in rows
            .iter()
            .filter(|row| block == 0 || row.cells.len() > start + block * step)
        {
            // What stands to the left of the first block or to the right of the last stays with it.
            let from = if block == 0 { 0 } else { start + block * step };
            let to = if block + 1 == blocks {
                usize::MAX
            } else {
                start + (block + 1) * step
            };
            let mut cells = vec![String::new(); from.min(start)];
            cells.extend(row.cells.iter().take(to).skip(from).cloned());
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if !cells.is_empty() {
                stacked.push(Row { cells, ..*row });
            }
        }
    }
    stacked
}
