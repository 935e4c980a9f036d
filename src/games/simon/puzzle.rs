//! What is settled before a game begins.

use super::{Goal, Level, Variant};
use crate::games::daily::Day;
use serde::{Deserialize, Serialize};

/// The sequence has no end, so it is saved with the moves, as it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub variant: Variant,
    /// The date of a daily puzzle.
    pub day: Option<Day>,
}

impl Puzzle {
    pub fn own(variant: Variant) -> Self {
        Self { variant, day: None }
    }

    /// Has no time limit, so that it is the same task with any input device.
    pub fn daily(day: Day) -> Self {
        let variant = Variant {
            speed: Level::Normal,
            goal: Goal::Fourteen,
            ..Variant::CLASSIC
        };
        Self {
            variant,
            day: Some(day),
        }
    }
}
