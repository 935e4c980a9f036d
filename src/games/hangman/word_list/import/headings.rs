//! Tells titles and the header from the words below them.

use super::header::{COUNTED_WORDS, is_counted, is_header};
use super::numbering::{has_bullet, ordinal, without_marker};
use super::table::{Row, sample};
use crate::games::hangman::word_list::article::{is_among, is_german_article, split_article};

/// Titles and the header are looked for in this many rows.
pub const MAX_TOP_ROWS: usize = 10;

/// One odd word above fewer rows than these is more likely a word than a title.
const LONG_LIST_ROWS: usize = 6;

/// Keeps the refusal of one endless line quick.
const MAX_TITLE_WORDS: usize = 50;

/// Words that make a title of a line with several words.
const TITLE_WORDS: &str = "vokabeln vokabelliste vokabeltest vocabulary lernwörter merkwörter \
    wortliste wörterliste wortschatz grundwortschatz wörter words spellings hangman \
    galgenmännchen arbeitsblatt worksheet exported exportiert";
/// What a worksheet asks for or states before a colon.
pub const FORM_WORDS: &str = "name datum date klasse class thema topic fach subject schule school \
    lehrer lehrerin lehrkraft teacher titel title autor author quelle source stand";

/// After a colon or a slash these are part of the word, as in "Lehrer:in".
pub const GENDER_ENDINGS: &str = "in innen";

/// Marks the headings that only the rows below them give away.
pub fn mark(rows: &mut [Row]) {
    for index in 0..rows.len() {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        rows[index].is_marked |= opens_section(row, below) || index == 0 && opens_list(row, below);
    }
}

fn opens_section(row: &Row, below: &[Row]) -> bool {
    // "Unit 3 - Animals", split like the pairs below it.
    let is_split = row.filled().count() == 2 && is_counted(row.first()) && stands_out(row, below);
    is_split || row.is_lone() && heads_numbers(row, below)
}

fn opens_list(row: &Row, below: &[Row]) -> bool {
    if let (true, [next, _, ..]) = (row.is_lone(), below) {
        let is_underlined = next.is_lone() && next.first().trim_matches(['-', '=', '_']).is_empty();
        let is_bulleted = |row: &Row| has_bullet(row.first());
        return is_underlined || !is_bulleted(row) && sample(below).iter().all(is_bulleted);
    }
    let is_pair = row.filled().count() == 2;
    (is_pair && row.filled().any(is_counted)
        || is_title_phrase(row.first()) && split_label(row.first()).is_none())
        && stands_out(row, below)
}

/// Whether a row that looks like a title is one. It is not if the next row looks so too, or is
/// empty in that column: then the table has a column of lessons.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    below.first().is_some_and(|next| {
        let is_alike = |cell| is_counted(cell) || is_title_phrase(cell);
        !next.cell(row.first_column()).is_empty() && !next.filled().any(is_alike)
    })
}

/// The row has no number, and the rows below it count from 1.
fn heads_numbers(row: &Row, below: &[Row]) -> bool {
    let numbers = below.iter().take(2).map(|row| ordinal(row.first()));
    numbers.eq([Some(1), Some(2)]) && ordinal(row.first()).is_none()
}

/// A row such as "Lektion 2", "Tiere:" or "Name: | Datum:", wherever it stands.
pub fn is_heading(row: &Row) -> bool {
    let text = row.first();
    let form = text.split_once(':');
    let form =
        form.filter(|(word, rest)| is_among(FORM_WORDS, word) && !is_among(GENDER_ENDINGS, rest));
    if row.is_marked || form.is_some_and(|(_, value)| value.trim_matches([' ', '_']).is_empty()) {
        return true;
    }
    let starts = ["# ", "##", "```", "©", "http://", "https://", "www."];
    let is_numbered = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let unmarked = without_marker(text);
    row.is_lone()
        && (form.is_some()
            || text.ends_with(':')
            || starts.iter().any(|start| text.starts_with(start))
            || is_numbered(unmarked) && mentions(unmarked, COUNTED_WORDS))
}

/// "Woche 1: Sonne" as the heading, with its colon, and what follows it.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(": ")?;
    let is_label =
        is_counted(label) || is_among(TITLE_WORDS, label) || mentions(label, TITLE_WORDS);
    is_label.then(|| (&text[..=label.len()], rest))
}

fn mentions(text: &str, names: &str) -> bool {
    let mut words = text
        .split(|c: char| !c.is_alphabetic())
        .take(MAX_TITLE_WORDS);
    text.contains(' ') && words.any(|word| is_among(names, word))
}

/// More than a word and its article. "La famille", with a capital, is written like a title.
pub fn is_phrase(text: &str) -> bool {
    let (article, rest) = split_article(without_marker(text));
    rest.contains(' ') || article.starts_with(char::is_uppercase) && !is_german_article(article)
}

pub fn is_title_phrase(text: &str) -> bool {
    mentions(text, TITLE_WORDS) && is_phrase(text)
}

/// How many rows at the top hold no words.
pub fn top_rows(rows: &[Row]) -> usize {
    let rows = sample(rows);
    let lone = Row::is_lone;
    let is_table = rows.iter().filter(|row| !lone(row)).count() * 2 >= rows.len();
    let is_long = rows.len() > LONG_LIST_ROWS;
    let gap_below = |index: usize| {
        rows.get(index + 1)
            .is_some_and(|next| next.number > rows[index].number + 1)
    };

    // Titles stand alone, or in a block of their own with a gap below it.
    let block = (0..rows.len().min(4))
        .find(|&index| gap_below(index))
        .map_or(0, |index| index + 1);
    let gaps = (0..rows.len()).filter(|&index| gap_below(index)).count();
    let is_title = |index: usize, row: &Row| {
        let text = row.first();
        let is_bare = !text.contains(' ');
        let set_apart = index < block && gaps == 1 && rows.len() > 2 * block;
        let all_paired = || {
            rows[index + 1..]
                .iter()
                .skip_while(|row| lone(row))
                .all(|row| !lone(row))
        };
        is_heading(row)
            || lone(row)
                && index + 1 < rows.len()
                && (text.starts_with('#')
                    || is_title_phrase(text)
                    || set_apart && is_phrase(text)
                    || set_apart && is_bare && block == 1 && (is_table || is_long)
                    || is_table && (is_phrase(text) || is_bare && is_long) && all_paired())
    };
    let titles = rows.iter().enumerate().take(MAX_TOP_ROWS);
    let titles = titles
        .take_while(|&(index, row)| is_title(index, row))
        .count();

    let mut top = rows.iter().enumerate().take(MAX_TOP_ROWS);
    let header = top.rfind(|&(index, row)| {
        let may_precede = |(place, above): (usize, &Row)| {
            // Merged cells may name groups of the header's columns.
            let is_upper_half = is_header(above) && above.filled().count() < row.filled().count();
            place < block || lone(above) || is_label(above) || is_upper_half
        };
        let below_titles =
            index <= titles || !lone(row) && rows[..index].iter().enumerate().all(may_precede);
        below_titles
            && (is_header(row) || heads_numbers(row, &rows[index + 1..]))
            && rows[..index].iter().all(|above| above.cells != row.cells)
    });
    header.map_or(titles, |(index, _)| titles.max(index + 1))
}

/// Whether a row may be a title. This is weaker than [`is_heading`], and counts only above a header.
fn is_label(row: &Row) -> bool {
    let cell = row.first();
    is_heading(row)
        || cell.ends_with(':')
        || mentions(cell, TITLE_WORDS)
        || mentions(cell, COUNTED_WORDS)
}
