//! The figures on the result card.

use super::{Game, Move};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub millis: u32,
    pub three_bv: usize,
    /// The part of the 3BV that was done: all of it in a won game.
    pub cleared_three_bv: usize,
    /// Opens, chords and marks, whether or not they changed anything.
    pub clicks: usize,
}

impl Stats {
    pub fn of(game: &Game) -> Self {
        let is_click = |action: Move| action.cell().is_some() || action == Move::Miss;
        Self {
            millis: game.millis(),
            three_bv: game.board().three_bv(),
            cleared_three_bv: game.board().cleared_three_bv(|cell| game.is_cleared(cell)),
            clicks: game
                .log()
                .iter()
                .filter(|entry| is_click(entry.action))
                .count(),
        }
    }

    /// 3BV per second, in hundredths. `None` for a game that took no time.
    pub fn speed(self) -> Option<u64> {
        rounded(self.cleared_three_bv as u64 * 100_000, self.millis.into())
    }

    /// How long the whole board would have taken at this speed. `None` if nothing was solved.
    pub fn estimated_millis(self) -> Option<u64> {
        rounded(
            u64::from(self.millis) * self.three_bv as u64,
            self.cleared_three_bv as u64,
        )
    }

    /// 3BV per click, in per cent. Chords can take it past 100.
    pub fn efficiency(self) -> Option<u64> {
        rounded(self.cleared_three_bv as u64 * 100, self.clicks as u64)
    }
}

fn rounded(dividend: u64, divisor: u64) -> Option<u64> {
    (dividend + divisor / 2).checked_div(divisor)
}
