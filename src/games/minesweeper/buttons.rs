//! Turns the presses and releases of a mouse into gestures, for live play and for replays.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    /// The left button with Shift held: a chord for those with one button.
    ShiftLeft,
    Middle,
    Right,
}

/// What the player asks of a cell, with whatever device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
}

impl Gesture {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// `at` is the cell under the pointer, or `None` off the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buttons {
    left: bool,
    middle: bool,
    right: bool,
    /// What the next release does. The first release spends it, so the second does nothing.
    armed: Option<fn(Cell) -> Gesture>,
}

impl Buttons {
    pub fn press(&mut self, button: Button, at: Option<Cell>) -> Option<Gesture> {
        *self.held(button) = true;
        if self.middle || (self.left && self.right) || button == Button::ShiftLeft {
            self.armed = Some(Gesture::Chord);
        } else if self.left {
            self.armed = Some(Gesture::Open);
        } else {
            return at.map(Gesture::Flag);
        }
        None
    }

    pub fn release(&mut self, button: Button, at: Option<Cell>) -> Option<Gesture> {
        if !std::mem::take(self.held(button)) {
            return None;
        }
        let gesture = self.preview(at);
        self.armed = None;
        gesture
    }

    /// What a release would do now.
    pub fn preview(&self, at: Option<Cell>) -> Option<Gesture> {
        Some(self.armed?(at?))
    }

    pub fn is_held(mut self, button: Button) -> bool {
        *self.held(button)
    }

    pub fn any_held(&self) -> bool {
        self.left || self.middle || self.right
    }

    fn held(&mut self, button: Button) -> &mut bool {
        match button {
            Button::Left | Button::ShiftLeft => &mut self.left,
            Button::Middle => &mut self.middle,
            Button::Right => &mut self.right,
        }
    }
}
