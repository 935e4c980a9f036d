//! Which character separates the cells of a text.

use super::table::SAMPLE_ROWS;
use crate::games::hangman::word_list::preview::Separator;

pub const DASHES: [&str; 3] = [" - ", " – ", " — "];

impl Separator {
    /// The separators that CSV's quoting goes with.
    pub(super) fn byte(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            Self::Bar => Some(b'|'),
            Self::Equals => Some(b'='),
            Self::Colon => Some(b':'),
            Self::Space => Some(b' '),
            Self::Dash | Self::None => None,
        }
    }

    /// How it is typed between two parts of a clue, if it is ever part of one.
    pub(super) fn in_prose(self) -> Option<&'static str> {
        match self {
            Self::Comma => Some(", "),
            Self::Semicolon => Some("; "),
            Self::Dash => Some(" - "),
            Self::Equals => Some(" = "),
            Self::Colon => Some(": "),
            Self::Space => Some(" "),
            Self::Tab | Self::Bar | Self::None => None,
        }
    }
}

/// Each line votes for the mark in it that is least likely to be punctuation.
pub fn guess(text: &str) -> Separator {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let votes: Vec<_> = lines.take(SAMPLE_ROWS).map(vote).collect();
    let support = |separator: Separator| {
        let own = || votes.iter().flatten().filter(|vote| vote.0 == separator);
        // One "Ja, bitte" among phrases does not make a table.
        let credible = own().any(|vote| vote.1) || own().count() * 2 > votes.len();
        if credible { own().count() } else { 0 }
    };
    // The last of equals wins, and a title's vote comes first.
    let candidates = votes.iter().flatten().map(|vote| vote.0);
    let best = candidates.max_by_key(|&separator| support(separator));
    best.filter(|&best| support(best) > 0)
        .unwrap_or(Separator::None)
}

/// A line's separator, and whether it would be odd as punctuation.
pub fn vote(line: &str) -> Option<(Separator, bool)> {
    let balanced = line.matches('"').count().is_multiple_of(2);
    let outside_quotes: Vec<_> = line
        .split('"')
        .step_by(if balanced { 2 } else { 1 })
        .collect();
    let line = outside_quotes.join("\"");
    let ranking = [
        (Separator::Tab, true, line.trim_matches('\t').contains('\t')),
        (Separator::Semicolon, true, is_tight(&line, ';')),
        (
            Separator::Comma,
            true,
            is_tight(line.trim_end_matches(','), ','),
        ),
        (Separator::Bar, true, line.contains('|')),
        (
            Separator::Dash,
            true,
            DASHES.iter().any(|dash| line.trim().contains(dash)),
        ),
        (Separator::Equals, false, line.contains('=')),
        (Separator::Semicolon, true, line.contains(';')),
        (
            Separator::Colon,
            false,
            line.split(',')
                .next()
                .is_some_and(|start| start.trim_end().contains(": ")),
        ),
        (
            Separator::Comma,
            true,
            line.matches(',').count() > 1 || line.trim_end().ends_with(','),
        ),
        (Separator::Comma, false, line.contains(',')),
        (Separator::Tab, true, line.contains('\t')),
    ];
    let (separator, sure, _) = ranking.into_iter().find(|rank| rank.2)?;
    Some((separator, sure))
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
