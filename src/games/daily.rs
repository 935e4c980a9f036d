//! One puzzle a day: the calendar day, its seed, and streaks.

use serde::{Deserialize, Serialize};

/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The date that a clock shows which is `minutes_east` ahead of UTC.
    pub fn at(unix_ms: i64, minutes_east: i32) -> Self {
        let local_minutes = unix_ms.div_euclid(60_000) + i64::from(minutes_east);
        Self(local_minutes.div_euclid(24 * 60) as i32)
    }

    /// `puzzle` names the game, so that each gets its own seed.
    pub fn seed(self, puzzle: &str) -> u64 {
        puzzle.bytes().fold(self.0 as u64, |seed, byte| {
            seed.wrapping_mul(257).wrapping_add(byte.into())
        })
    }
}

/// How many days in a row were played up to `today`, or up to yesterday while today is still open.
/// Days after `today`, left by a clock that was wrong, are passed over. `played` is in order.
pub fn streak(played: &[Day], today: Day) -> usize {
    let mut past = played.iter().rev().filter(|&&day| day <= today).peekable();
    let last = today.0 - i32::from(past.peek() != Some(&&today));
    past.zip(0..)
        .take_while(|(day, back)| day.0 == last - back)
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEW_YEAR_2027_UTC: i64 = 1_798_761_600_000;

    #[test]
    fn the_day_turns_at_local_midnight() {
        assert_eq!(Day::at(NEW_YEAR_2027_UTC, 0), Day(20_819));
        assert_eq!(Day::at(NEW_YEAR_2027_UTC - 1, 0), Day(20_818));
        assert_eq!(Day::at(NEW_YEAR_2027_UTC - 3_600_000, 60), Day(20_819));
        assert_eq!(Day::at(NEW_YEAR_2027_UTC, -300), Day(20_818));
    }

    #[test]
    fn each_day_and_puzzle_has_its_own_seed() {
        let mut seeds = std::collections::HashSet::new();
        for day in 20_000..24_000 {
            for puzzle in ["minesweeper", "simon", "hangman-de", "hangman-en"] {
                assert!(seeds.insert(Day(day).seed(puzzle)));
            }
        }
    }

    #[test]
    fn a_streak_is_the_unbroken_run_of_days() {
        let played = [1, 3, 4, 5, 9].map(Day);
        let on = |today| streak(&played, Day(today));
        assert_eq!([1, 2, 3, 4, 5, 6, 7, 9].map(on), [1, 1, 1, 2, 3, 3, 0, 1]);
    }
}
