//! The rules that a player can choose.

use super::Pad;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// Everything that makes two scores incomparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub speed: Level,
    pub time_limit: Level,
    pub cue: Cue,
    pub buttons: Buttons,
    pub mode: Mode,
    /// Whether drawn steps avoid AAA and ABABAB.
    pub never_dull: bool,
    pub goal: Goal,
}

impl Variant {
    pub const CLASSIC: Self = Self {
        speed: Level::Easy,
        time_limit: Level::Easy,
        cue: Cue::Colours,
        buttons: Buttons::Four,
        mode: Mode::Grow,
        never_dull: true,
        goal: Goal::Endless,
    };

    /// `None` if speed and time limit are set apart.
    pub fn difficulty(self) -> Option<Level> {
        (self.speed == self.time_limit).then_some(self.speed)
    }

    pub fn next_difficulty(self) -> Level {
        match self.difficulty() {
            Some(Level::Easy) => Level::Normal,
            Some(Level::Normal) => Level::Hard,
            Some(Level::Hard) | None => Level::Easy,
        }
    }

    pub fn ms_per_press(self) -> Option<u32> {
        match self.time_limit {
            Level::Easy => None,
            Level::Normal => Some(5_000),
            Level::Hard => Some(3_000),
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// The signal by which the lamp tells a step.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Cue {
    Colours,
    Tones,
    Digits,
    Pictures,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Buttons {
    Four,
    Six,
    Eight,
}

impl Buttons {
    pub fn pads(self) -> &'static [Pad] {
        let count = match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Eight => 8,
        };
        &Pad::VARIANTS[..count]
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Mode {
    Grow,
    Fresh,
    Backwards,
    NewestOnly,
    TwoPlayers,
    ThreePlayers,
    FourPlayers,
    /// Fresh sequences, whose length follows the player up and down.
    Training,
}

impl Mode {
    /// Whether each round has a sequence of its own.
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Fresh | Self::Training)
    }

    /// How many pass and play, or `None` for a game against the machine.
    pub fn players(self) -> Option<usize> {
        match self {
            Self::TwoPlayers => Some(2),
            Self::ThreePlayers => Some(3),
            Self::FourPlayers => Some(4),
            _ => None,
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Goal {
    Endless,
    Eight,
    Fourteen,
    Twenty,
    ThirtyOne,
}

impl Goal {
    pub fn steps(self) -> Option<usize> {
        match self {
            Self::Endless => None,
            Self::Eight => Some(8),
            Self::Fourteen => Some(14),
            Self::Twenty => Some(20),
            Self::ThirtyOne => Some(31),
        }
    }
}
