//! RAWVF replays: a header, the board, and what the mouse did.

pub use super::rawvf_export::write;

use super::mouse::{self, Controls, Event, Mouse};
use super::{FormatError, Header, checked, grid};
use crate::games::minesweeper::{Board, Cell, Game, Grid, Recording, Rules};
use std::iter::Peekable;

const DEFAULT_SQUARE_SIZE: usize = 16;

/// A line's number and its text, trimmed.
type Line<'a> = (usize, &'a str);

/// Plays the file's mouse events.
pub fn read(text: &str) -> Result<Recording, FormatError> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = (1..).zip(lines.flat_map(|line| line.split('\r')).map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    let head = Head::read(&mut lines)?;
    let board = read_board(&mut lines, head.grid)?;
    let game = Game::new(checked(board, Some(head.mines))?, head.rules);
    play_events(Mouse::new(game, head.controls), lines, &head)
}

struct Head {
    grid: Grid,
    mines: usize,
    square_size: usize,
    controls: Controls,
    rules: Rules,
}

impl Head {
    /// Reads up to the board's first row, which need not have a `Board:` line above it.
    fn read<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Result<Self, FormatError> {
        let (mut width, mut height, mut mines) = (None, None, None);
        let (mut square_size, mut controls) = (DEFAULT_SQUARE_SIZE, Controls::default());
        let mut rules = Rules::Standard;
        let has_board = loop {
            let is_row = |text: &str| Some(text.len()) == width && is_board_row(text);
            let Some((line, text)) = lines.next_if(|(_, text)| !is_row(text)) else {
                break lines.peek().is_some();
            };
            let Some((key, value)) = text.split_once(':') else {
                continue;
            };
            let value = value.trim();
            let number = || value.parse().map_err(|_| FormatError::BadLine(line));
            match key.trim().to_ascii_lowercase().as_str() {
                "width" => width = Some(number()?),
                "height" => height = Some(number()?),
                "mines" => mines = Some(number()?),
                "squaresize" if number()? == 0 => return Err(FormatError::BadLine(line)),
                "squaresize" => square_size = number()?,
                "marks" => controls.question_marks = value.eq_ignore_ascii_case("on"),
                "superclick" => controls.super_click = value.eq_ignore_ascii_case("on"),
                "rules" if value.eq_ignore_ascii_case("seminar") => rules = Rules::Seminar,
                "board" => break true,
                _ => {}
            }
        };
        if !has_board && width.or(height).or(mines).is_none() {
            return Err(FormatError::UnknownFile);
        }
        let width = width.ok_or(FormatError::Missing(Header::Width))?;
        let height = height.ok_or(FormatError::Missing(Header::Height))?;
        if !has_board {
            return Err(FormatError::Missing(Header::Board));
        }
        Ok(Self {
            grid: grid(width, height)?,
            mines: mines.ok_or(FormatError::Missing(Header::Mines))?,
            square_size,
            controls,
            rules,
        })
    }
}

fn read_board<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    grid: Grid,
) -> Result<Board, FormatError> {
    let mut symbols = Vec::new();
    for _ in 0..grid.height() {
        let (line, row) = lines.next().ok_or(FormatError::CutShort)?;
        if row.len() != grid.width() || !is_board_row(row) {
            return Err(FormatError::BoardRow(line));
        }
        symbols.extend(row.bytes());
    }
    let mines = grid.cells().filter(|&cell| symbols[cell] == b'*');
    Ok(Board::new(grid, mines).expect("each cell has one symbol"))
}

fn is_board_row(text: &str) -> bool {
    text.bytes().all(|symbol| matches!(symbol, b'*' | b'0'))
}

fn play_events<'a>(
    mut mouse: Mouse,
    lines: impl Iterator<Item = Line<'a>>,
    head: &Head,
) -> Result<Recording, FormatError> {
    for (line, text) in lines {
        if mouse.game.log().is_empty() && is_board_row(text) {
            return Err(FormatError::BoardRow(line));
        }
        let mut words = text.splitn(2, char::is_whitespace);
        let (time, rest) = (
            words.next().unwrap_or(""),
            words.next().unwrap_or("").trim(),
        );
        let (name, place) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let Some(event) = Event::named(name) else {
            continue;
        };
        let millis = read_millis(time).ok_or(FormatError::BadLine(line))?;
        let at = match event {
            Event::ToggleMarks => None,
            _ => read_place(place, head).ok_or(FormatError::BadLine(line))?,
        };
        mouse.play(event, at, millis);
        if mouse.is_done() {
            break;
        }
    }
    mouse.finish()
}

fn read_millis(seconds: &str) -> Option<u32> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    seconds.is_finite().then(|| mouse::millis(seconds))
}

/// Reads `7 5 (99 67)` or `(99 67)`. The inner `None` is a place off the board.
fn read_place(text: &str, head: &Head) -> Option<Option<Cell>> {
    let pair = |text: &str| {
        let mut numbers = text
            .split_whitespace()
            .map(|word| word.parse::<isize>().ok());
        Some((numbers.next()??, numbers.next()??))
    };
    let (square, pixels) = text.split_once('(')?;
    let (x, y) = pair(pixels.split_once(')')?.0)?;
    let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else {
        return Some(None);
    };
    if square.trim().is_empty() {
        return Some(head.grid.cell(x / head.square_size, y / head.square_size));
    }
    let (column, row) = pair(square)?;
    // Numbers below 1 wrap around, to far off the board.
    let index = |number: isize| (number as usize).wrapping_sub(1);
    Some(head.grid.cell(index(column), index(row)))
}
