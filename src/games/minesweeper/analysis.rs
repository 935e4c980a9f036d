//! Positions from other Minesweepers: reading them as people paste them, and checking them.

use super::formats::position::{self, PositionError};
use super::hint::Scene;
use super::solver::{Reason, SolveError, Solver};
use super::{Cell, Grid, Position};
use serde::{Deserialize, Serialize};

/// Several times the largest board, with a separator after each cell.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

const FLAGS: &str = "Ff*MmPp!ð⚑🚩";
const COVERED: &str = "#?HhUuXx▓■□";
/// Covered in some programs, and empty in those that have another sign for covered and no 0.
const DOTS: &str = ".-_·";
const TABLE_SEPARATORS: [char; 3] = ['\t', ',', ';'];
const SEPARATORS: [char; 8] = [' ', '\t', ',', ';', '|', '"', '[', ']'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    Empty,
    /// Longer than [`MAX_TEXT_BYTES`].
    TooLong,
    /// Neither the text nor the player gives the number of mines.
    NoMineCount,
    Position(PositionError),
}

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// This number is larger than the count of its covered neighbours.
    NoRoom(Cell),
    /// The numbers contradict each other.
    Clues,
    /// The numbers fit each other, but not the number of mines.
    MineCount,
}

/// Reads rows of cells, parted by line breaks or slashes. A first word such as `30x16n99` or
/// `30x16x99` gives the size and the mines; without one, the rows and `mines` do. Titles, notes
/// and a forum's code marks are passed over.
pub fn read(text: &str, mines: Option<usize>) -> Result<Scene, PasteError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(PasteError::TooLong);
    }
    let text: String = text.chars().filter_map(plain_sign).collect();
    // Only a stated height would show up a damaged row that was taken for a note.
    let lines = text.split('\n');
    let has_header = (lines.clone()).any(|line| header(first_word(line).0).is_some());
    let has_digit = |line: &str| line.contains(|sign: char| sign.is_ascii_digit());
    let lines = lines.filter(|line| !is_prose(line) || (has_digit(line) && !has_header));
    let text = lines.collect::<Vec<_>>().join("\n");
    let (first, rest) = first_word(&text);
    // A row such as `1x2x1` reads like a header, but is as long as the row below it.
    let is_row = first.len() == 5 && !first.contains(['n', 'N']) && !first.starts_with('5');
    let is_row = is_row && rows(rest, None).first().is_some_and(|row| row.len() == 5);
    let stated = header(first).filter(|_| !is_row);
    let size = stated.map(|(width, height, _)| (width as usize, height as usize));
    let body = if stated.is_some() { rest } else { &text };
    let rows = sheet_rows(body, size).unwrap_or_else(|| rows(body, size.map(|size| size.0)));
    let mut plain = match (stated, rows.first(), mines) {
        (Some((width, height, mines)), _, _) => format!("{width}x{height}n{mines}"),
        (None, None, _) => return Err(PasteError::Empty),
        (None, _, None) => return Err(PasteError::NoMineCount),
        (None, Some(row), Some(mines)) => format!("{}x{}n{mines}", row.len(), rows.len()),
    };
    let has = |signs: &str| rows.iter().flatten().any(|&sign| signs.contains(sign));
    let dots_are_empty = has(COVERED) && !has("0 ");
    let mut flags = Vec::new();
    let mut cell = 0;
    for row in &rows {
        plain.push('/');
        for &sign in row {
            if FLAGS.contains(sign) {
                flags.push(cell);
            }
            plain.push(match sign {
                _ if sign == ' ' || (dots_are_empty && DOTS.contains(sign)) => '0',
                _ if [FLAGS, COVERED, DOTS]
                    .iter()
                    .any(|signs| signs.contains(sign)) =>
                {
                    '.'
                }
                _ => sign,
            });
            cell += 1;
        }
    }
    let position = position::read(&plain).map_err(PasteError::Position)?;
    Ok(Scene {
        flags,
        ..Scene::unflagged(position)
    })
}

/// Leaves no white space but tabs, spaces and line feeds, so that none is counted as a cell.
fn plain_sign(sign: char) -> Option<char> {
    match sign {
        '\u{feff}' | '`' => None,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if sign != '\t' && sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    }
}

/// A title or a note has three different letters that are no cells. A mistyped row has fewer.
fn is_prose(line: &str) -> bool {
    let is_foreign =
        |&sign: &char| sign.is_alphabetic() && !FLAGS.contains(sign) && !COVERED.contains(sign);
    let mut letters = line.chars().filter(is_foreign);
    let first = letters.next();
    let second = letters.find(|&letter| Some(letter) != first);
    letters.any(|letter| ![first, second].contains(&Some(letter)))
}

/// And the rest of the text.
fn first_word(text: &str) -> (&str, &str) {
    let is_gap = |sign: char| sign == '\n' || SEPARATORS.contains(&sign);
    let text = text.trim_start_matches(is_gap);
    let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    // A spreadsheet fills the first word's line with empty cells.
    let filler = text[word.len()..].trim_start_matches(SEPARATORS);
    (word, filler.strip_prefix('\n').unwrap_or(rest))
}

/// The width, the height and the mines.
fn header(word: &str) -> Option<(u32, u32, u32)> {
    let mut parts = word.splitn(3, ['x', 'X', '×', 'n', 'N', '/']);
    let mut number = || parts.next()?.parse::<u32>().ok();
    Some((number()?, number()?, number()?))
}

/// The rows of a spreadsheet whose empty cells mean something: they are covered, or they are open
/// if there is another sign for covered. `None` for any other text.
fn sheet_rows(text: &str, size: Option<(usize, usize)>) -> Option<Vec<Vec<char>>> {
    let cell = |field: &str| {
        let mut signs = without_decimals(field.trim_matches(SEPARATORS)).chars();
        let sign = signs.next();
        signs.next().is_none().then_some(sign)
    };
    let lines = text.split(['\n', '/']).filter(|line| !line.is_empty());
    let row = |line: &str| line.split(TABLE_SEPARATORS).map(cell).collect();
    let mut rows: Vec<Vec<Option<char>>> = lines.map(row).collect::<Option<_>>()?;
    let uses = |signs: &str| (rows.iter().flatten().flatten()).any(|&sign| signs.contains(sign));
    let empty = match (uses(COVERED) || uses(DOTS), uses("0")) {
        (true, true) => return None,
        (true, false) => ' ',
        (false, _) => '.',
    };
    let longest = rows.iter().map(Vec::len).max()?;
    let has_gap = |row: &Vec<Option<char>>| !row.is_sorted_by_key(Option::is_none);
    // Without a gap, rows of uneven length are a list with a comma after each item.
    let is_sheet = rows.iter().any(has_gap) || rows.iter().all(|row| row.len() == longest);
    if !is_sheet
        || !text.contains(TABLE_SEPARATORS)
        || !uses("012345678")
        || longest.max(rows.len()) > 2 * Grid::MAX_SIDE
    {
        return None;
    }
    // Empty cells past the stated size are not part of the board.
    let (width, height) = size.unwrap_or((longest, rows.len()));
    while rows.len() > height && rows.pop_if(|row| row.iter().all(Option::is_none)).is_some() {}
    let filled = |mut row: Vec<Option<char>>| {
        let used = row
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1);
        row.resize(used.max(width.min(longest)), None);
        row.iter().map(|sign| sign.unwrap_or(empty)).collect()
    };
    Some(rows.into_iter().map(filled).collect())
}

/// Spaces part cells, unless the rows have one length, the stated `width` if there is one, only if
/// each space is an empty cell.
fn rows(text: &str, width: Option<usize>) -> Vec<Vec<char>> {
    let cut = |separators: &[char]| {
        let row = |line: &str| {
            let fields = line.split(TABLE_SEPARATORS).map(without_decimals);
            let text = if line.contains(TABLE_SEPARATORS) {
                &String::from_iter(fields)
            } else {
                line
            };
            text.chars()
                .filter(|sign| !separators.contains(sign))
                .collect()
        };
        let mut rows: Vec<Vec<char>> = text.split(['\n', '/']).map(row).collect();
        rows.retain(|row| !row.is_empty());
        rows
    };
    let fits = |rows: &[Vec<char>]| {
        rows.iter()
            .all(|row| row.len() == width.unwrap_or(rows[0].len()))
    };
    let (packed, spaced) = (cut(&SEPARATORS), cut(&SEPARATORS[1..]));
    if !fits(&packed) && fits(&spaced) {
        spaced
    } else {
        packed
    }
}

/// Programs that export tables write a 1 as `1.0`, which is not three cells.
fn without_decimals(field: &str) -> &str {
    match field.trim().as_bytes() {
        [b'0'..=b'9', b'.', b'0'] => &field.trim()[..1],
        _ => field,
    }
}

/// The header, and a line for each row with `F` for a flag.
pub fn write(scene: &Scene) -> String {
    let mut cells = 0..;
    let plain = position::write(&scene.position);
    let mut lines = plain.split([' ', '/']);
    let mut text = String::from(lines.next().unwrap_or_default());
    for row in lines {
        text.push('\n');
        for (sign, cell) in row.chars().zip(&mut cells) {
            text.push(if scene.is_flagged(cell) { 'F' } else { sign });
        }
    }
    text
}

/// Keeps the cells that fit, counted from the top left.
pub fn resized(
    scene: &Scene,
    width: usize,
    height: usize,
    mines: Option<usize>,
) -> Result<Scene, PasteError> {
    let grid = Grid::new(width, height).ok_or(PasteError::Position(PositionError::Size))?;
    let mines = mines.ok_or(PasteError::NoMineCount)?;
    if mines > grid.area() {
        return Err(PasteError::Position(PositionError::TooManyMines));
    }
    let mut resized = Scene::unflagged(Position::covered(grid, mines));
    for cell in grid.cells() {
        let (column, row) = grid.column_and_row(cell);
        if let Some(old) = scene.position.grid().cell(column, row) {
            resized.position.set_clue(cell, scene.position.clue(old));
            resized.flags.extend(scene.is_flagged(old).then_some(cell));
        }
    }
    Ok(resized)
}

/// `None` if the position is possible, or too complex to tell.
pub fn flaw(position: &Position) -> Option<Flaw> {
    if Solver::new(position).err() != Some(SolveError::Contradiction) {
        return None;
    }
    let grid = position.grid();
    let mut solver = Solver::new(&Position::covered(grid, 0)).ok()?;
    for cell in grid.cells() {
        let Some(clue) = position.clue(cell) else {
            continue;
        };
        let covered = grid
            .neighbours(cell)
            .filter(|&next| position.clue(next).is_none());
        if covered.count() < usize::from(clue) {
            return Some(Flaw::NoRoom(cell));
        }
        solver.open(cell, clue);
    }
    Some(match solver.prove_all(Reason::Group) {
        Err(SolveError::Contradiction) => Flaw::Clues,
        _ => Flaw::MineCount,
    })
}
