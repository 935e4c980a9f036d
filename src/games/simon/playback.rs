//! When the lamp is lit, as data. All times are milliseconds.

use super::{Level, Pad};
use strum::{Display, EnumString, VariantArray};

/// Keeps repeats distinct.
const LEAST_DARK: u32 = 100;
/// Keeps to three flashes a second.
const LEAST_STEP: u32 = 340;
/// How far a late playback may shorten a step to catch up: still over a third of a second.
const LEAST_HURRIED_STEP: u32 = 334;
const LEAST_HURRIED_LIT: u32 = 200;

/// How a player who does not see the lamp follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, EnumString, Display)]
pub enum Narration {
    Off,
    /// By the tones, which wait until a screen reader has read the status.
    Tones,
    /// Each step's name goes to the screen reader.
    Announced,
    /// The browser says each step's name.
    Spoken,
}

impl Narration {
    pub fn names_steps(self) -> bool {
        matches!(self, Self::Announced | Self::Spoken)
    }

    /// The time left free for hearing a status message.
    pub fn status_ms(self) -> u32 {
        if self == Self::Off { 0 } else { 2_500 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    pub lit: u32,
    pub dark: u32,
}

impl Tempo {
    /// The tempo for a sequence of `length` steps.
    pub fn of(speed: Level, length: usize, narration: Narration) -> Self {
        let (lit, dark) = match (speed, length) {
            _ if narration.names_steps() => (900, 300),
            (Level::Easy, _) => (600, 200),
            (Level::Normal, ..=5) => (420, LEAST_DARK),
            (Level::Normal, ..=13) => (320, LEAST_DARK),
            _ => (220, LEAST_DARK),
        };
        Self {
            lit,
            dark: dark.max(LEAST_STEP.saturating_sub(lit)),
        }
    }
}

/// One step, with its deadlines from the start of the playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flash {
    pub pad: Pad,
    pub on: u32,
    pub off: u32,
}

/// The flashes of a round. A timer that fires late moves no later deadline, except as far as the
/// flash limit demands: report the real times to [`Self::lit_at`] and [`Self::dark_at`].
pub struct Playback {
    pub flashes: Vec<Flash>,
    earliest_on: u32,
    earliest_off: u32,
}

impl Playback {
    pub fn new(steps: &[Pad], Tempo { lit, dark }: Tempo) -> Self {
        let flash = |(index, &pad): (u32, &Pad)| {
            let on = index * (lit + dark);
            let off = on + lit;
            Flash { pad, on, off }
        };
        Self {
            flashes: (0..).zip(steps).map(flash).collect(),
            earliest_on: 0,
            earliest_off: 0,
        }
    }

    pub fn due_on(&self, flash: Flash) -> u32 {
        flash.on.max(self.earliest_on)
    }

    pub fn due_off(&self, flash: Flash) -> u32 {
        flash.off.max(self.earliest_off)
    }

    pub fn lit_at(&mut self, time: u32) {
        self.earliest_on = time + LEAST_HURRIED_STEP;
        self.earliest_off = time + LEAST_HURRIED_LIT;
    }

    pub fn dark_at(&mut self, time: u32) {
        self.earliest_on = self.earliest_on.max(time + LEAST_DARK);
    }
}
