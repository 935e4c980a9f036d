//! AVF, RMV, EVF and MVF replays, as `ms_toollib` reads them.
//!
//! That crate panics on some damaged files, so call this only in a worker whose crash is reported.

use super::mouse::{self, Controls, Event, Mouse};
use super::{BinaryFormat, FormatError, MAX_FILE_BYTES, checked, grid};
use crate::games::minesweeper::{Board, Button, Game, Mark, Move, Recording, Rules};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, ErrReadVideoReason, EvfVideo, MvfVideo, RmvVideo};

type Video = BaseVideo<Vec<Vec<i32>>>;

/// How the crate writes a mine.
const MINE: i32 = -1;

pub fn read(format: BinaryFormat, bytes: Vec<u8>) -> Result<Recording, FormatError> {
    match bytes.len() {
        0 => return Err(FormatError::Damaged(format)),
        length if length > MAX_FILE_BYTES => return Err(FormatError::TooLarge),
        _ => {}
    }
    // The four readers have the same shape, but no trait for it.
    macro_rules! parsed {
        ($reader:ident) => {{
            let mut reader = <$reader as NewSomeVideo2<_, _>>::new(bytes, "");
            reader.parse().map(|()| reader.data)
        }};
    }
    let video = match format {
        BinaryFormat::Avf => parsed!(AvfVideo),
        BinaryFormat::Rmv => parsed!(RmvVideo),
        BinaryFormat::Evf => parsed!(EvfVideo),
        BinaryFormat::Mvf => parsed!(MvfVideo),
    };
    match video {
        Err(ErrReadVideoReason::VersionBackward) => Err(FormatError::OtherVersion(format)),
        Err(_) => Err(FormatError::Damaged(format)),
        // The crate reads one version of MVF, and returns any other as an empty replay.
        Ok(video) if format == BinaryFormat::Mvf && video.software.is_empty() => {
            Err(FormatError::OtherVersion(format))
        }
        Ok(video) if video.cell_pixel_size == 0 => Err(FormatError::Damaged(format)),
        Ok(video) => play(&video),
    }
}

fn play(video: &Video) -> Result<Recording, FormatError> {
    let (grid, symbols) = (grid(video.width, video.height)?, video.board.concat());
    let board = Board::new(grid, grid.cells().filter(|&cell| symbols[cell] == MINE));
    let board = checked(
        board.expect("each cell has one symbol"),
        Some(video.mine_num),
    )?;
    let controls = Controls {
        question_marks: video.use_question,
        super_click: false,
    };
    let mut mouse = Mouse::new(Game::new(board, Rules::Standard), controls);
    let index = |pixel: u16| usize::from(pixel / u16::from(video.cell_pixel_size));
    // Some programs record from the first press, but time the game from the first cell that opens.
    let mut start = 0.0;
    for record in &video.video_action_state_recorder {
        let Some(ms_toollib::Event::Mouse(event)) = &record.event else {
            continue;
        };
        if mouse.game.opened() == 0 {
            start = record.time;
        }
        let at = grid.cell(index(event.x), index(event.y));
        let toggle = |button| match mouse.buttons.is_held(button) {
            true => Event::Release(button),
            false => Event::Press(button),
        };
        let event = match (event.mouse.as_str(), at) {
            // A flag that was set before the recording began.
            ("pf", Some(cell)) => {
                let _ = mouse.game.play(Move::Mark(cell, Mark::Flag), 0);
                None
            }
            // The second button of a chord goes down.
            ("cc", _) if mouse.buttons.is_held(Button::Left) => Some(Event::Press(Button::Right)),
            ("cc", _) => Some(Event::Press(Button::Left)),
            ("l", _) => Some(toggle(Button::Left)),
            ("m", _) => Some(toggle(Button::Middle)),
            ("r", _) => Some(toggle(Button::Right)),
            (name, _) => Event::named(name),
        };
        if let Some(event) = event {
            mouse.play(event, at, mouse::millis(record.time - start));
        }
        if mouse.is_done() {
            break;
        }
    }
    mouse.finish()
}
