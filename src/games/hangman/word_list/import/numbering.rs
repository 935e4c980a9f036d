//! Numbers and bullets before words.

use super::table::{Row, sample};

const BULLETS: [char; 12] = [
    '•', '◦', '▪', '■', '●', '○', '·', '☐', '□', '➢', '\u{f0b7}', '\u{f0a7}',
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

/// The number, its mark and the text after "12.", "12:" or "12 ", which may also be "1. Mai".
fn after_number(text: &str) -> Option<(u32, char, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let mark = rest
        .chars()
        .next()
        .filter(|mark| matches!(mark, '.' | ':' | ' '))?;
    let rest = rest[1..].trim_start();
    Some((
        digits.parse().ok()?,
        mark,
        after_bullet(rest).unwrap_or(rest),
    ))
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
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
        let rest = if numbered {
            without_marker(cell)
        } else {
            after_bullet(cell).unwrap_or(cell)
        };
        let bold = rest
            .strip_prefix("**")
            .and_then(|rest| rest.strip_suffix("**"));
        let rest = bold.unwrap_or(rest);
        if !rest.is_empty() && rest.len() < cell.len() {
            *cell = rest.to_owned();
        }
    }
}
