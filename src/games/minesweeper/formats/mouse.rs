//! Plays a replay's mouse events. All replay formats name them as RAWVF does.

use super::FormatError;
use crate::games::minesweeper::{Button, Buttons, Cell, Game, Gesture, Move, Recording, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Press(Button),
    Release(Button),
    /// Switches question marks on or off.
    ToggleMarks,
}

impl Event {
    /// `None` for a movement, and for anything else that changes no cell.
    pub fn named(name: &str) -> Option<Self> {
        let &[first, second] = name.as_bytes() else {
            return None;
        };
        let button = match first.to_ascii_lowercase() {
            b'l' => Button::Left,
            b's' => Button::ShiftLeft,
            b'm' => Button::Middle,
            b'r' => Button::Right,
            _ => return None,
        };
        match (button, second.to_ascii_lowercase()) {
            (_, b'c') => Some(Self::Press(button)),
            (_, b'r') => Some(Self::Release(button)),
            (Button::Middle, b't') => Some(Self::ToggleMarks),
            _ => None,
        }
    }
}

/// The options of the program that recorded the game.
#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub question_marks: bool,
    /// A left click on a number chords.
    pub super_click: bool,
}

pub struct Mouse {
    pub game: Game,
    controls: Controls,
    pub buttons: Buttons,
    millis: u32,
}

impl Mouse {
    pub fn new(game: Game, controls: Controls) -> Self {
        Self {
            game,
            controls,
            buttons: Buttons::default(),
            millis: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// `at` is `None` off the board.
    pub fn play(&mut self, event: Event, at: Option<Cell>, millis: u32) {
        self.millis = millis;
        // Some programs start recording only when the first click is released.
        let is_first = self.game.log().is_empty() && !self.buttons.any_held();
        if is_first && event == Event::Release(Button::Left) {
            self.buttons.press(Button::Left, at);
        }
        let gesture = match event {
            Event::Press(button) => self.buttons.press(button, at),
            Event::Release(button) => self.buttons.release(button, at),
            Event::ToggleMarks => {
                self.controls.question_marks ^= true;
                None
            }
        };
        let gesture = match gesture {
            Some(Gesture::Open(cell))
                if self.controls.super_click && self.game.is_cleared(cell) =>
            {
                Gesture::Chord(cell)
            }
            Some(gesture) => gesture,
            None => return,
        };
        if let Some(action) = self.game.interpret(gesture, self.controls.question_marks) {
            // A click that does nothing is part of a replay, not a fault in it.
            let _ = self.game.click(action, millis);
        }
    }

    /// An unfinished game lasts until its last event.
    pub fn finish(mut self) -> Result<Recording, FormatError> {
        if self.game.log().is_empty() {
            return Err(FormatError::NoMoves);
        }
        // A game that is over refuses this.
        let _ = self.game.play(Move::Pause, self.millis);
        Ok(self.game.recording())
    }
}

/// Times before the start count as 0.
pub fn millis(seconds: f64) -> u32 {
    (seconds * 1000.0).round() as u32
}
