//! Numbers and bullets before words.

use super::table::{Row, sample};

const BULLETS: [char; 19] = [
    '•', '◦', '▪', '■', '●', '○', '·', '‣', '◆', '☐', '□', '✓', '➢', '►', '→', '\u{f0b7}',
    '\u{f0a7}', '\u{f0d8}', '\u{f0fc}',
];

/// The text after a bullet, "a)" or "12)". None of these ever starts a word.
fn after_bullet(text: &str) -> Option<&str> {
    let dashed = || text.strip_prefix(['-', '–', '—', '*'])?.strip_prefix(' ');
    let bracketed = || {
        let (label, rest) = text.strip_prefix('(').unwrap_or(text).split_once(')')?;
        let is_letter = label.len() == 1 && (rest.is_empty() || rest.starts_with(' '));
        (is_letter || label.trim_end_matches('.').parse::<u32>().is_ok()).then_some(rest)
    };
    text.strip_prefix(BULLETS)
        .or_else(dashed)
        .or_else(bracketed)
        .map(str::trim_start)
}

pub fn has_bullet(text: &str) -> bool {
    after_bullet(text).is_some()
}

/// The number, its mark and the text after "12.", "1.2 ", "12:" or "b.", which may also be "1. Mai".
fn after_number(text: &str) -> Option<(u32, char, &str)> {
    let (number, rest) = match text.as_bytes() {
        [letter @ (b'a'..=b'z' | b'A'..=b'Z'), b'.', ..]
            if matches!(text.as_bytes().get(2), None | Some(b' ')) =>
        {
            (
                u32::from(letter.to_ascii_lowercase() - b'a') + 1,
                &text[1..],
            )
        }
        _ => {
            let end = text.find(|c: char| !c.is_ascii_digit() && c != '.');
            let digits = text[..end.unwrap_or(text.len())].trim_end_matches('.');
            (
                digits.rsplit('.').next()?.parse().ok()?,
                &text[digits.len()..],
            )
        }
    };
    let mark = rest
        .chars()
        .next()
        .filter(|mark| matches!(mark, '.' | ':' | '-' | ' '))?;
    let rest = rest[1..].trim_start();
    Some((number, mark, after_bullet(rest).unwrap_or(rest)))
}

/// The number that a cell is or starts with.
pub fn ordinal(text: &str) -> Option<u32> {
    let bare = text.trim_start_matches('(').split([')', '.']).next()?;
    let marked = || Some(after_number(text)?.0);
    bare.parse().ok().or_else(marked)
}

pub fn without_marker(text: &str) -> &str {
    after_bullet(text)
        .or_else(|| after_number(text).map(|(.., rest)| rest))
        .unwrap_or(text)
}

/// Removes bullets and Markdown's bold marks from a column, and numbers if they count its rows.
pub fn strip(rows: &mut [Row], column: usize) {
    let top = sample(rows);
    let numbers: Vec<_> = top
        .iter()
        .filter_map(|row| after_number(row.cell(column)))
        .collect();
    let dotted = numbers.iter().filter(|number| number.1 == '.').count();
    let steps = numbers
        .windows(2)
        .filter(|pair| pair[1].0.checked_sub(pair[0].0) == Some(1))
        .count();
    let numbered = dotted * 2 > top.len() || (steps > 0 && (steps + 1) * 2 >= top.len());
    // Without a space, a dash or a star is a bullet only if every row has it.
    let starts_all =
        |mark| top.len() > 1 && top.iter().all(|row| row.cell(column).starts_with(mark));
    let bullet = ['-', '*'].into_iter().find(|&mark| starts_all(mark));
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
        let rest = if numbered {
            without_marker(cell)
        } else {
            after_bullet(cell).unwrap_or(cell)
        };
        let bold = rest
            .strip_prefix("**")
            .and_then(|rest| rest.strip_suffix("**"));
        let rest = bold.or_else(|| rest.strip_prefix(bullet?)).unwrap_or(rest);
        if !rest.is_empty() && rest.len() < cell.len() {
            *cell = rest.to_owned();
        }
    }
}
