//! The buttons.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Clockwise from the top left. A game with fewer buttons has the first ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Pad {
    Red,
    Yellow,
    Green,
    Blue,
    Orange,
    Purple,
    Cyan,
    Pink,
}

impl Pad {
    pub fn digit(self) -> usize {
        self as usize + 1
    }

    /// The first four are the tones of the original Simon toy. All are at least a minor third apart.
    pub fn hertz(self) -> u16 {
        [310, 252, 415, 209, 554, 740, 932, 1109][self as usize]
    }
}
