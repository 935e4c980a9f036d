//! A pupil's results on their way to the teacher, as `#/hangman/results/<code>`. Anyone can forge one.

use serde::{Deserialize, Serialize};

use super::assignment::WordId;
use super::practice::{Card, Direction, Practice, Standing};
use super::word_list::tidy;

/// What follows `#/hangman/` before the code.
pub const ROUTE: &str = "results/";
pub const MAX_NAME_CHARS: usize = 40;

/// Also the row that the teacher's device stores, one for each `assignment` and `pupil`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HandIn {
    pub assignment: u64,
    pub pupil: u64,
    /// It only grows, so it orders a pupil's hand-ins even if the device's clock is wrong.
    pub practised_ms: u64,
    /// Milliseconds since 1970.
    pub at_ms: u64,
    pub name: String,
    /// How many words are known towards the clue.
    pub known_clues: u32,
    /// By [`WordId`], two to a byte.
    #[serde(with = "serde_bytes")]
    standings: Vec<u8>,
}

impl HandIn {
    pub fn new(practice: &Practice, name: &str, at_ms: u64) -> Self {
        let progress = practice.progress();
        let pairs = progress.cards[Direction::ToWord as usize].chunks(2);
        let byte = |pair: &[Card]| {
            pair.iter()
                .rev()
                .fold(0, |byte, card| byte << 4 | card.standing.bits())
        };
        Self {
            assignment: practice.assignment().id,
            pupil: progress.pupil,
            practised_ms: progress.practised_ms,
            at_ms,
            name: short(name),
            known_clues: practice.known(Direction::ToClue).0 as u32,
            standings: pairs.map(byte).collect(),
        }
    }

    pub fn standing(&self, word: WordId) -> Standing {
        let byte = self.standings.get(word as usize / 2).unwrap_or(&0);
        Standing::from_bits(byte >> (word % 2 * 4))
    }
}

fn short(name: &str) -> String {
    tidy(&name.chars().take(MAX_NAME_CHARS).collect::<String>())
}

#[cfg(feature = "links")]
mod packing {
    use super::{HandIn, ROUTE, short};
    use crate::games::hangman::assignment::MAX_WORD_IDS;
    use crate::games::hangman::code;
    use crate::games::hangman::link::LinkError;

    const VERSION: u8 = 1;

    impl HandIn {
        pub fn pack(&self) -> String {
            code::write(VERSION, &crate::bytes::of(self))
        }

        /// Reads the part of an address that follows [`ROUTE`].
        pub fn unpack(packed: &str) -> Result<Self, LinkError> {
            let (_, plain) = code::read(packed, VERSION, MAX_WORD_IDS)?;
            let read: Self = crate::bytes::read(&plain).ok_or(LinkError::Damaged)?;
            Ok(Self {
                name: short(&read.name),
                ..read
            })
        }

        /// Every hand-in link in a text such as a pasted chat, and why each broken one fails.
        pub fn find_all(text: &str) -> Vec<Result<Self, LinkError>> {
            // Mail programs wrap a link into another, with its slashes escaped.
            let text = text.replace("%2F", "/").replace("%2f", "/");
            let route = ["/hangman/", ROUTE].concat();
            text.split(&route).skip(1).map(Self::unpack).collect()
        }
    }
}
