//! Which column holds the words, and which their articles and clues.

use std::collections::HashSet;

use super::cell::headword;
use super::header::{Role, is_counted, is_grammar, is_sure_name, role};
use super::headings::is_heading;
use super::numbering::without_marker;
use super::table::{Row, sample, width};
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::Columns;
use crate::games::hangman::word_list::article::{is_article, is_german_article, with_article};

/// No more columns than these are looked at or offered.
pub const MAX_COLUMNS: usize = 52;

/// What a column's name and first cells are like.
#[derive(Default)]
struct Profile {
    column: usize,
    role: Option<Role>,
    has_sure_name: bool,
    filled: usize,
    with_letters: usize,
    articles: usize,
    /// Word classes, genders and pronunciations.
    notes: usize,
    distinct: usize,
    words: usize,
}

fn profiles(header: Option<&Row>, rows: &[Row]) -> Vec<Profile> {
    let body: Vec<&Row> = sample(rows).iter().filter(|row| !is_heading(row)).collect();
    let profile = |column| {
        let name = header.map_or("", |header| header.cell(column));
        let (mut own, mut seen) = (Profile::default(), HashSet::new());
        (own.column, own.role, own.has_sure_name) = (column, role(name), is_sure_name(name));
        let cells = body.iter().map(|row| row.cell(column));
        for cell in cells.filter(|cell| !matches!(*cell, "" | "-" | "–" | "—" | "/")) {
            let is_sound = cell.starts_with(['[', '/']) && cell.ends_with([']', '/']);
            own.filled += 1;
            own.with_letters += usize::from(has_letter(without_marker(cell)) && !is_label(cell));
            own.articles += usize::from(is_article(cell));
            own.notes += usize::from(is_grammar(cell) || is_sound);
            own.distinct += usize::from(seen.insert(cell));
            own.words += headword(without_marker(cell)).split(' ').count();
        }
        own
    };
    let count = width(sample(rows)).clamp(1, MAX_COLUMNS);
    (0..count).map(profile).collect()
}

impl Profile {
    /// Its name says that it holds neither words nor clues.
    fn is_aside(&self) -> bool {
        use Role::{Article, Category, Other};
        matches!(self.role, Some(Article | Category | Other))
    }

    fn is_articles(&self) -> bool {
        self.articles * 4 > self.filled * 3
    }

    fn is_text(&self) -> bool {
        self.with_letters * 2 >= self.filled.max(1) && !self.is_articles() && !self.is_aside()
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
        self.role.is_none() && is_coarser && next.distinct >= self.distinct + 2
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
    profiles(None, rows).iter().any(Profile::is_repetitive)
}

pub fn has_articles(rows: &[Row]) -> bool {
    profiles(None, rows).iter().any(Profile::is_articles)
}

/// In "fork;die;Gabel" the article is the next cell's, and moves there. A German article belongs
/// to the side that has capitals, and any other to the side that has none.
pub fn join_articles(rows: &mut [Row]) {
    let all = profiles(None, rows);
    let is_between = |pair: &&[Profile]| pair[0].is_text() && pair[1].is_articles();
    for at in all.windows(2).filter(is_between).map(|pair| pair[1].column) {
        let is_noun = |row: &&Row| is_article(row.cell(at)) && has_letter(row.cell(at + 1));
        let fits = |row: &Row, side| {
            is_german_article(row.cell(at)) == row.cell(side).starts_with(char::is_uppercase)
        };
        let nouns = || sample(rows).iter().filter(is_noun);
        let count = |side| nouns().filter(|row| fits(row, side)).count();
        if count(at + 1) > count(at - 1) {
            for row in rows.iter_mut().filter(|row| is_noun(&&**row)) {
                let article = std::mem::take(&mut row.cells[at]);
                row.cells[at + 1] = with_article(&article, &row.cells[at + 1]);
            }
        }
    }
}

/// A reading for each column that may hold the words, the best first. Never empty.
pub fn ranked(header: Option<&Row>, rows: &[Row]) -> Vec<Columns> {
    let all = profiles(header, rows);
    let texts: Vec<&Profile> = all.iter().filter(|own| own.is_text()).collect();
    let fullest = texts.iter().map(|own| own.filled).max().unwrap_or(0);
    let topics = match texts[..] {
        [first, second, ..] if first.groups(second, texts.len() > 2) => Some(first.column),
        _ => None,
    };
    // What speaks against a column, for words and for clues alike.
    let flaws = |own: &Profile| {
        2000 * i32::from(own.with_letters == 0)
            + 300 * i32::from(!own.is_text())
            + 100 * i32::from(own.notes * 4 > own.filled * 3)
            + 90 * i32::from(topics == Some(own.column))
            + 80 * i32::from(own.filled * 2 < fullest)
            + 60 * i32::from(own.is_repetitive())
    };
    let clue_for = |word: usize| {
        let cost = |own: &Profile| {
            let (at, is_named) = (own.column, own.role == Some(Role::Clue));
            // "eins;1" has a clue too.
            let is_placed = at == word + 1 || at > word && own.is_text() || flaws(own) == 0;
            let is_free = at != word && own.filled > 0 && !own.is_articles() && !own.is_aside();
            let cost = flaws(own) - 50 * i32::from(is_named) + 10 * i32::from(at < word);
            (is_free && (is_placed || is_named)).then_some((cost, at.abs_diff(word), at))
        };
        all.iter().filter_map(cost).min().map(|(.., at)| at)
    };
    let cost = |own: &&Profile| {
        // A crossword has the question first: whole sentences, and then single words.
        let asks = clue_for(own.column).is_some_and(|clue| own.asks_for(&all[clue]));
        let name = if own.has_sure_name { 1000 } else { 20 };
        let says = |role| i32::from(own.role == Some(role));
        flaws(own) + 55 * i32::from(asks) + name * (says(Role::Clue) - says(Role::Word))
    };
    let mut words: Vec<&Profile> = all.iter().collect();
    words.sort_by_cached_key(cost);
    let best = words[0].column;
    words.retain(|own| own.column == best || own.is_text());

    // A column of "m", "f" and "n" is no article to show.
    let is_short = |own: &Profile| own.notes == 0 && own.words == own.filled;
    let shows =
        |own: &Profile| own.is_articles() || own.role == Some(Role::Article) && is_short(own);
    let is_category = |own: &Profile| own.role == Some(Role::Category);
    let reading = |own: &Profile| Columns {
        word: own.column,
        article: all.iter().position(shows).filter(|_| own.column == best),
        category: all.iter().position(is_category),
        clue: clue_for(own.column),
    };
    words.into_iter().map(reading).collect()
}
