//! Which column holds the words, and which their articles and clues.

use std::collections::HashSet;

use super::header::{Role, is_counted, is_grammar, is_sure_name, role};
use super::numbering::without_marker;
use super::table::{Row, sample, width};
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::Columns;

/// No more columns than these are looked at or offered.
pub const MAX_COLUMNS: usize = 52;

const ARTICLES: [&str; 19] = [
    "der", "die", "das", "ein", "eine", "the", "a", "an", "to", "le", "la", "les", "l'", "l’",
    "un", "une", "el", "il", "lo",
];

/// What the first cells of a column are like.
struct Profile {
    filled: usize,
    with_letters: usize,
    articles: usize,
    /// Word classes, genders and pronunciations.
    notes: usize,
    distinct: usize,
    words: usize,
}

impl Profile {
    fn of(rows: &[Row], column: usize) -> Self {
        let cells = || {
            rows.iter()
                .map(|row| row.cell(column))
                .filter(|cell| !matches!(*cell, "" | "-" | "–" | "—" | "/"))
        };
        let is_sound = |cell: &str| cell.starts_with(['[', '/']) && cell.ends_with([']', '/']);
        Self {
            filled: cells().count(),
            with_letters: cells()
                .filter(|cell| has_letter(without_marker(cell)) && !is_label(cell))
                .count(),
            articles: cells()
                .filter(|cell| ARTICLES.iter().any(|a| a.eq_ignore_ascii_case(cell)))
                .count(),
            notes: cells()
                .filter(|cell| is_grammar(cell) || is_sound(cell))
                .count(),
            distinct: cells().collect::<HashSet<_>>().len(),
            words: cells()
                .map(|cell| without_marker(cell).split(' ').count())
                .sum(),
        }
    }

    fn is_articles(&self) -> bool {
        self.articles * 4 > self.filled * 3
    }

    fn is_text(&self) -> bool {
        self.with_letters * 2 >= self.filled.max(1) && !self.is_articles()
    }

    /// As a column of topics or lessons is.
    fn is_repetitive(&self) -> bool {
        self.filled >= 3 && self.distinct * 2 <= self.filled
    }

    /// Whether it names groups of the next column's words, in each row or in merged cells.
    fn groups(&self, next: &Self, has_third: bool) -> bool {
        let is_coarser = match has_third {
            true => next.distinct * 2 >= self.distinct * 3,
            false => next.filled >= self.filled * 2,
        };
        is_coarser && next.distinct >= self.distinct + 2
    }

    /// Whole sentences, beside the single words of `other`.
    fn asks_for(&self, other: &Self) -> bool {
        self.words >= 4 * self.filled && other.filled > 0 && other.words * 2 <= 3 * other.filled
    }
}

/// "3a", "S. 12", "A1", "IV." or "Unit 2".
fn is_label(cell: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_number = cell.len() <= 4 && cell.starts_with(is_digit);
    let after_letter = cell.get(1..).unwrap_or("").trim_start_matches(['.', ' ']);
    let is_page = after_letter.contains(is_digit) && !has_letter(after_letter);
    let is_roman = cell.trim_start_matches(['I', 'V', 'X', 'i', 'v', 'x']) == ".";
    is_number || is_page || is_roman || is_counted(cell)
}

pub fn has_repetitive_column(rows: &[Row]) -> bool {
    (0..width(rows).min(MAX_COLUMNS)).any(|column| Profile::of(rows, column).is_repetitive())
}

pub fn has_articles(rows: &[Row]) -> bool {
    (0..width(rows).min(MAX_COLUMNS)).any(|column| Profile::of(rows, column).is_articles())
}

/// Goes by the header's names first, and by the cells where those say nothing.
pub fn guess(header: Option<&Row>, rows: &[Row]) -> Columns {
    let rows = sample(rows);
    let all = 0..width(rows)
        .max(header.map_or(0, |row| row.cells.len()))
        .min(MAX_COLUMNS);
    let profiles: Vec<_> = all
        .clone()
        .map(|column| Profile::of(rows, column))
        .collect();
    let role_of = |column: usize| header.and_then(|header| role(header.cell(column)));
    let named = |wanted: Role| all.clone().find(|&column| role_of(column) == Some(wanted));
    let is_free =
        |column: usize| matches!(role_of(column), None | Some(Role::Language | Role::Word));
    let mut texts: Vec<usize> = all
        .clone()
        .filter(|&column| is_free(column) && profiles[column].is_text())
        .collect();
    let is_notes = |&column: &usize| profiles[column].notes * 4 > profiles[column].filled * 3;
    if texts.iter().filter(|column| !is_notes(column)).count() >= 2 {
        texts.retain(|column| !is_notes(column));
    }
    if let [first, second, ..] = texts[..]
        && role_of(first).is_none()
        && profiles[first].groups(&profiles[second], texts.len() > 2)
    {
        texts.remove(0);
    }

    let fullest = texts
        .iter()
        .map(|&column| profiles[column].filled)
        .max()
        .unwrap_or(0);
    let mut candidates = texts.iter().copied().filter(|&column| {
        profiles[column].filled * 2 >= fullest && !profiles[column].is_repetitive()
    });
    let likely_word = match (candidates.next(), candidates.next()) {
        // A crossword has the question first: whole sentences, and then single words.
        (Some(first), Some(second)) if profiles[first].asks_for(&profiles[second]) => Some(second),
        (first, _) => first,
    };
    let named_clue = all
        .clone()
        .find(|&column| role_of(column) == Some(Role::Clue) && profiles[column].filled > 0);
    // Either side of a card, "Front" or "Answer", may be the one with the sentences.
    let (named_word, named_clue) = match (header, named(Role::Word), named_clue) {
        (Some(header), Some(word), Some(clue))
            if !is_sure_name(header.cell(word))
                && !is_sure_name(header.cell(clue))
                && profiles[word].asks_for(&profiles[clue]) =>
        {
            (Some(clue), Some(word))
        }
        (_, word, clue) => (word, clue),
    };
    let word = named_word
        .filter(|&column| profiles[column].with_letters > 0)
        .or(likely_word)
        .or(texts.first().copied())
        .or_else(|| {
            all.clone()
                .find(|&column| profiles[column].with_letters > 0)
        })
        .unwrap_or(0);

    let others = || {
        all.clone()
            .filter(|&column| column != word && is_free(column))
    };
    let best_filled = |column: &usize| profiles[*column].filled * 2 >= fullest;
    let after = || texts.iter().copied().filter(|&column| column > word);
    let before = texts
        .iter()
        .copied()
        .rfind(|&column| column < word && !profiles[column].is_repetitive());
    let clue = named_clue
        .or_else(|| {
            after()
                .filter(best_filled)
                .find(|&column| !profiles[column].is_repetitive())
        })
        .or(before.filter(best_filled))
        .or_else(|| after().next())
        // "eins;1" has a clue too.
        .or_else(|| {
            others().find(|&column| {
                column == word + 1 && profiles[column].filled > 0 && !profiles[column].is_articles()
            })
        });
    let other_than_word = |column: Option<usize>| column.filter(|&column| column != word);
    // A column of "m", "f" and "n" is no article to show.
    let named_article = named(Role::Article).filter(|&column| {
        let is_shown = |cell: &str| cell.len() <= "der/die/das".len() && !is_grammar(cell);
        rows.iter().all(|row| is_shown(row.cell(column)))
    });
    Columns {
        word,
        article: other_than_word(named_article)
            .or_else(|| others().find(|&column| profiles[column].is_articles())),
        category: other_than_word(named(Role::Category)),
        clue: other_than_word(clue),
    }
}
