//! Which column holds the words, and which their articles and clues.

use std::collections::HashSet;

use super::headings::{Role, role};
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
    distinct: usize,
    words: usize,
}

impl Profile {
    fn of(rows: &[Row], column: usize) -> Self {
        let cells = || {
            rows.iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let is_label =
            |cell: &str| cell.len() <= 4 && cell.starts_with(|c: char| c.is_ascii_digit());
        Self {
            filled: cells().count(),
            with_letters: cells()
                .filter(|cell| has_letter(without_marker(cell)) && !is_label(cell))
                .count(),
            articles: cells()
                .filter(|cell| ARTICLES.iter().any(|a| a.eq_ignore_ascii_case(cell)))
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
    let texts: Vec<usize> = all
        .clone()
        .filter(|&column| is_free(column) && profiles[column].is_text())
        .collect();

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
        (Some(first), Some(second))
            if profiles[first].words >= 4 * profiles[first].filled
                && profiles[second].words * 2 <= 3 * profiles[second].filled =>
        {
            Some(second)
        }
        (first, _) => first,
    };
    let word = named(Role::Word)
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
    let clue = named(Role::Clue)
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
        rows.iter()
            .all(|row| !matches!(row.cell(column), "m" | "f" | "n"))
    });
    Columns {
        word,
        article: other_than_word(named_article)
            .or_else(|| others().find(|&column| profiles[column].is_articles())),
        category: other_than_word(named(Role::Category)),
        clue: other_than_word(clue),
    }
}
