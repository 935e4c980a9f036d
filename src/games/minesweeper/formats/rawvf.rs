//! RAWVF replays: a header, the board, and what the mouse did.

use super::{FormatError, Header, checked, grid};
use crate::games::minesweeper::{
    Board, Button, Buttons, Cell, Game, Grid, Move, Recording, Rules, Status,
};

const DEFAULT_SQUARE_SIZE: usize = 16;

/// A line's number and its text, trimmed.
type Line<'a> = (usize, &'a str);

/// Plays the file's mouse events under the standard rules.
pub fn read(text: &str) -> Result<Recording, FormatError> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = (1..).zip(lines.flat_map(|line| line.split('\r')).map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let head = Head::read(&mut lines)?;
    let board = read_board(&mut lines, head.grid)?;
    let mut game = Game::new(checked(board, Some(head.mines))?, Rules::Standard);
    play_events(&mut game, lines, &head)?;
    Ok(game.recording())
}

struct Head {
    grid: Grid,
    mines: usize,
    square_size: usize,
    question_marks: bool,
}

impl Head {
    /// Reads up to and including the `Board:` line.
    fn read<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self, FormatError> {
        let (mut width, mut height, mut mines) = (None, None, None);
        let (mut square_size, mut question_marks) = (DEFAULT_SQUARE_SIZE, false);
        for (line, text) in lines {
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
                "marks" => question_marks = value.eq_ignore_ascii_case("on"),
                "board" => {
                    let width = width.ok_or(FormatError::Missing(Header::Width))?;
                    let height = height.ok_or(FormatError::Missing(Header::Height))?;
                    return Ok(Self {
                        grid: grid(width, height)?,
                        mines: mines.ok_or(FormatError::Missing(Header::Mines))?,
                        square_size,
                        question_marks,
                    });
                }
                _ => {}
            }
        }
        Err(match width.or(height).or(mines) {
            Some(_) => FormatError::Missing(Header::Board),
            None => FormatError::UnknownFile,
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
    game: &mut Game,
    lines: impl Iterator<Item = Line<'a>>,
    head: &Head,
) -> Result<(), FormatError> {
    let mut buttons = Buttons::default();
    let mut last_millis = 0;
    for (line, text) in lines {
        if game.log().is_empty() && is_board_row(text) {
            return Err(FormatError::BoardRow(line));
        }
        let mut words = text.splitn(2, char::is_whitespace);
        let (time, rest) = (
            words.next().unwrap_or(""),
            words.next().unwrap_or("").trim(),
        );
        let (name, place) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let Some((button, pressed)) = button_event(name) else {
            continue;
        };
        last_millis = read_millis(time).ok_or(FormatError::BadLine(line))?;
        let at = read_place(place, head).ok_or(FormatError::BadLine(line))?;
        // Some programs start recording only when the first click is released.
        if !pressed && button == Button::Left && game.log().is_empty() && !buttons.any_held() {
            buttons.press(button, at);
        }
        let gesture = if pressed {
            buttons.press(button, at)
        } else {
            buttons.release(button, at)
        };
        if let Some(action) = gesture.and_then(|asked| game.interpret(asked, head.question_marks)) {
            // A click that does nothing is part of a replay, not a fault in it.
            let _ = game.click(action, last_millis);
        }
        if game.status() != Status::Playing {
            return Ok(());
        }
    }
    if game.log().is_empty() {
        return Err(FormatError::NoMoves);
    }
    game.play(Move::Pause, last_millis)
        .expect("the game is not over");
    Ok(())
}

/// The button, and whether it went down.
fn button_event(name: &str) -> Option<(Button, bool)> {
    let &[button, edge] = name.as_bytes() else {
        return None;
    };
    let button = match button.to_ascii_lowercase() {
        b'l' => Button::Left,
        b's' => Button::ShiftLeft,
        b'm' => Button::Middle,
        b'r' => Button::Right,
        _ => return None,
    };
    match edge.to_ascii_lowercase() {
        b'c' => Some((button, true)),
        b'r' => Some((button, false)),
        _ => None,
    }
}

/// Times before the start count as 0.
fn read_millis(seconds: &str) -> Option<u32> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    seconds
        .is_finite()
        .then(|| (seconds * 1000.0).round() as u32)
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
