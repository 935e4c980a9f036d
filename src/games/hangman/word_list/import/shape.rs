//! Whether the words run down a table, along it, or fill it.

use super::columns::{MAX_COLUMNS, has_articles, has_repetitive_column};
use super::header::{Role, is_header, names_groups, role};
use super::headings::{self, split_label};
use super::numbering::without_marker;
use super::table::{MAX_ROWS, Row, Table, sample, width};
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::article::{
    is_article, is_german_article, split_article, with_article,
};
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
    let is_noun = |cell: &str| is_german_article(split_article(cell).0);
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
    let top = &rows[..rows.len().min(MAX_COLUMNS)];
    let cells = |column| top.iter().map(|row| row.cell(column).into()).collect();
    let turned = (0..width(top)).map(|column| Row::new(column + 1, cells(column)));
    let filled = turned.filter(|row| !row.cells.is_empty());
    filled.take(MAX_ROWS + 1).collect()
}

/// Under a header of "der | die | das", each word takes its column's article. Stops past the limit.
pub fn one_cell_a_row(rows: Vec<Row>, header: Option<&Row>) -> Vec<Row> {
    let words = |row: &Row, column: usize| {
        let (cell, above) = (row.cell(column), header.map_or("", |row| row.cell(column)));
        let texts = match split_label(cell).filter(|_| !row.is_lone()) {
            Some((label, word)) => vec![label.into(), word.into()],
            None if cell.is_empty() => Vec::new(),
            None if is_article(above) && !cell.contains(' ') => vec![with_article(above, cell)],
            None => vec![cell.into()],
        };
        let (number, is_marked) = (row.number, row.is_marked);
        texts.into_iter().map(move |text| Row {
            number,
            cells: vec![text],
            is_marked,
        })
    };
    let all = rows
        .iter()
        .flat_map(|row| (0..row.cells.len()).flat_map(move |at| words(row, at)));
    all.take(MAX_ROWS + 1).collect()
}

/// Where the header comes again further right, moves the table under it below the first one.
pub fn stack_blocks(rows: Vec<Row>, header: &Row) -> Vec<Row> {
    let start = header.first_column();
    let names = &header.cells[start..];
    let repeats_after = |&step: &usize| names.starts_with(&names[step..]);
    let mut steps = 2..names.len().min(MAX_COLUMNS.saturating_sub(start));
    let Some(step) = steps.find(repeats_after) else {
        return rows;
    };
    let blocks = names.len().div_ceil(step).min(MAX_COLUMNS);
    let mut stacked = Vec::new();
    for block in 0..blocks {
        // What stands to the left of the first block or to the right of the last stays with it.
        let from = if block == 0 { 0 } else { start + block * step };
        let to = (block + 1 < blocks).then_some(start + (block + 1) * step);
        let cut = |row: &Row| {
            let own = row.cells.iter().take(to.unwrap_or(usize::MAX)).skip(from);
            let indent = std::iter::repeat_n(String::new(), from.min(start));
            let mut cut = Row::new(row.number, indent.chain(own.cloned()).collect());
            cut.is_marked = row.is_marked;
            Some(cut).filter(|cut| !cut.cells.is_empty())
        };
        let room = MAX_ROWS + 1 - stacked.len();
        stacked.extend(rows.iter().filter_map(cut).take(room));
    }
    stacked
}
