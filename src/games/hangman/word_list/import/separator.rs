//! A separator is any mark that most lines repeat. Each one is scored, and the best wins.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::cell::{is_exclaimed, without_brackets};
use super::headings::{GENDER_ENDINGS, is_phrase, is_title_phrase, split_label};
use super::numbering::without_marker;
use super::table::SAMPLE_ROWS;
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::MAX_WORD_CHARS;
use crate::games::hangman::word_list::article::is_among;
use crate::games::hangman::word_list::preview::Separator::{self, Mark, Run};

/// All of these count as a hyphen between spaces.
const DASHES: [&str; 6] = [" -- ", " -> ", " => ", "–", "—", "→"];
/// Marks that belong to words and sentences, however many lines have them.
const PUNCTUATION: &str = "!?¿¡'’‘\"„“”«»()[]{}…&";
/// These are always offered.
const USUAL_MARKS: &str = "\t;,-=|:/ ";
/// Scoring looks at no more of a line, and at no more marks.
const SAMPLE_BYTES: usize = 1000;
const MAX_MARKS: usize = 20;

/// In how many lines a mark must be used in some way before it separates.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    /// One line is enough, since the mark would be odd as punctuation.
    One,
    Most,
    All,
}

/// Every separator on offer with its score, the best first. Those that score 0 follow `None`.
pub fn ranked(text: &str) -> Vec<(Separator, usize)> {
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<String> = filled.take(SAMPLE_ROWS).map(unquoted).collect();
    let is_heading = |line: &String| line.trim_end().ends_with(':') || is_title_phrase(line);
    let headings: Vec<bool> = lines.iter().map(is_heading).collect();
    let mut found: BTreeSet<char> = lines.iter().flat_map(|line| line.chars()).collect();
    // The range holds the accents and signs that other scripts put inside their words.
    found.retain(|c| !c.is_alphanumeric() && !('\u{300}'..'\u{2000}').contains(c));
    found.retain(|&c| !PUNCTUATION.contains(c) && !USUAL_MARKS.contains(c));
    let marks = USUAL_MARKS.chars().chain(found.into_iter().take(MAX_MARKS));
    let scored = |one| (one, score(one, &lines, &headings));
    let mut ranked = vec![(Separator::None, 0)];
    ranked.extend(marks.flat_map(|mark| [Mark(mark), Run(mark)]).map(scored));
    ranked.retain(|&(one, score)| match one {
        Mark(mark) => score > 0 || USUAL_MARKS.contains(mark),
        _ => score > 0 || matches!(one, Run(' ') | Separator::None),
    });
    ranked.sort_by_key(|&(_, score)| Reverse(score));
    ranked
}

/// Marks within quotes or brackets say nothing about the separator.
fn unquoted(line: &str) -> String {
    let line = &line[..line.floor_char_boundary(SAMPLE_BYTES)];
    let step = 2 - line.matches('"').count() % 2;
    let mut line = line.split('"').step_by(step).collect::<Vec<_>>().join("\"");
    for note in without_brackets(&line).1 {
        line = line.replacen(&note, "()", 1);
    }
    plain(&line, '-')
}

/// With ordinary spaces and, if that is the mark, hyphens for dashes and arrows.
fn plain(line: &str, mark: char) -> String {
    let mut line = line.replace(|c: char| c.is_whitespace() && c != '\t', " ");
    for dash in DASHES.into_iter().filter(|_| mark == '-') {
        line = line.replace(dash, if dash.starts_with(' ') { " - " } else { "-" });
    }
    line
}

fn score(separator: Separator, lines: &[String], headings: &[bool]) -> usize {
    let (mut uses, mut words, mut count) = (Vec::new(), HashSet::new(), 0);
    for (line, is_heading) in lines.iter().zip(headings) {
        let used = usage(separator, line);
        count += usize::from(used.is_some() || !is_heading);
        uses.extend(used);
        words.extend(used.and_then(|_| split(line, separator).into_iter().next()));
    }
    let needing = |needs| uses.iter().filter(|used| used.1 == needs).count();
    // The halves of "twenty-one" and "twenty-two" would give the same word twice.
    let is_unanimous = words.len() == count && count > 1;
    let separates = needing(Needs::One) > 0 || needing(Needs::Most) + uses.len() > count;
    usize::from(separates || is_unanimous) * uses.iter().map(|used| used.0).sum::<usize>()
}

/// The points for a separator in one line: the less it looks like punctuation there, the more.
fn usage(separator: Separator, line: &str) -> Option<(usize, Needs)> {
    // Word puts a tab after the numbers and bullets of its lists.
    let (marker, rest) = line.trim_start().split_once('\t').unwrap_or_default();
    let is_item = !marker.is_empty() && !has_letter(without_marker(marker));
    let text = if is_item { rest } else { line }.trim();
    let cells = split(text, separator);
    let has = |mark: &str| text.contains(mark);
    Some(match separator {
        Mark('\t') if has("\t") => (24, Needs::One),
        Mark('\t') if line.contains('\t') => (1, Needs::One),
        Mark(';') if is_tight(text, ';') => (22, Needs::One),
        Mark(',') if is_tight(text.trim_end_matches(','), ',') => (20, Needs::One),
        _ if cells.len() < 2 => return None,
        Mark('|') => (18, Needs::One),
        Mark(';') => (12, Needs::One),
        Mark(',') => (6, typed_commas(text)?),
        Mark('-') if has(" - ") => (16, Needs::One),
        Mark('-') if has(" -") || has("- ") => (7, Needs::Most),
        Mark('-') => (2, Needs::All),
        Mark('=') => (14, Needs::Most),
        Mark(':') if split_label(text).is_some() && has(",") => return None,
        Mark(':') if has(": ") && !cells[0].contains(',') => (10, Needs::Most),
        // Only a line that is too long for one phrase is a row of words.
        Mark(' ') if text.len() > MAX_WORD_CHARS => {
            let is_word = |cell: &String| cell.chars().all(|c| c.is_alphabetic() || c == '-');
            cells.iter().all(is_word).then_some((1, Needs::Most))?
        }
        Mark(' ' | '.') | Separator::None => return None,
        Mark(_) => (4, Needs::Most),
        Run('\t' | ';' | ',' | '|') => return None,
        Run(' ') if cells[0].ends_with(',') || !has_letter(&cells[0]) => return None,
        Run(' ') => (8, if has("    ") { Needs::Most } else { Needs::All }),
        Run(_) => (19, Needs::Most),
    })
}

/// Commas with spaces after them may separate, or be part of a phrase.
fn typed_commas(line: &str) -> Option<Needs> {
    let (head, tail) = line.split_once(',')?;
    match line.split(',').count() {
        _ if line.ends_with(',') => Some(Needs::One),
        4.. => Some(Needs::Most),
        _ if is_exclaimed(head, tail) => None,
        2 if is_phrase(head) => Some(Needs::All),
        _ => Some(Needs::Most),
    }
}

/// The cells of a typed line, in which quotes mean nothing.
pub fn split(line: &str, separator: Separator) -> Vec<String> {
    let (Mark(mark) | Run(mark)) = separator else {
        return vec![line.into()];
    };
    let (line, spaced) = (plain(line, mark) + " ", format!(" {mark} "));
    let cells: Vec<&str> = if separator == Run(mark) {
        let twice = format!("{mark}{mark}");
        let cells = line.split(&twice).map(|cell| cell.trim_matches(mark));
        cells.filter(|cell| !cell.trim().is_empty()).collect()
    } else if separator.byte().is_some() || " =".contains(mark) {
        line.split(mark).collect()
    } else if line.contains(&spaced) {
        line.split(&spaced).collect()
    } else {
        let around = |(at, found): (usize, &str)| [&line[..at], &line[at + found.len()..]];
        let halves = || line.match_indices(mark).take(MAX_MARKS).map(around);
        let gapped = halves().filter(|[word, clue]| word.ends_with(' ') || clue.starts_with(' '));
        let found = gapped.chain(halves()).find(are_apart);
        found.map_or(vec![&line], Vec::from)
    };
    cells.into_iter().map(|cell| cell.trim().into()).collect()
}

/// "Hund/dog", but not "Lehrer/in", "km/h", "T-Shirt", "Ein- und Ausgang" or "der Hund, -e".
fn are_apart([word, clue]: &[&str; 2]) -> bool {
    let mut words = clue.trim_start().split(|c: char| !c.is_alphabetic());
    let (word, next) = (without_marker(word).trim_end(), words.next().unwrap_or(""));
    if clue.starts_with(' ') {
        return has_letter(word) && clue.len() > 1 && !is_among("und oder and or", next);
    }
    let is_whole = |half: &str| half.chars().nth(1).is_some();
    let has_ended = word.ends_with(|c: char| c.is_alphabetic() || ")?!".contains(c));
    has_ended && is_whole(word) && is_whole(next) && !is_among(GENDER_ENDINGS, next)
}

/// Programs write no space after a separator; people do, except in "1,5".
pub fn is_tight(line: &str, mark: char) -> bool {
    line.match_indices(mark).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let digit = |c: char| c.is_ascii_digit();
        let decimal = mark == ',' && before.ends_with(digit) && after.starts_with(digit);
        !decimal && !after.starts_with(char::is_whitespace)
    })
}

impl Separator {
    /// The separators that CSV's quoting goes with.
    pub(super) fn byte(self) -> Option<u8> {
        match self {
            Self::Mark(mark @ ('\t' | ';' | ',' | '|')) => Some(mark as u8),
            _ => None,
        }
    }

    /// How it is typed between two parts of a clue, if it is ever part of one.
    pub(super) fn in_prose(self) -> Option<String> {
        match self {
            Self::Mark('\t' | '|') | Self::Run(_) | Self::None => None,
            Self::Mark(mark @ (',' | ';' | ':')) => Some(format!("{mark} ")),
            Self::Mark(mark) => Some(format!(" {mark} ")),
        }
    }
}
