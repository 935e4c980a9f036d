//! The three kinds of value in the store, and how two values under one key become one.
//!
//! Each rule gives the same result in any order and however often it is applied. So the same rule
//! serves two tabs, a repeated write and a backup. These types are the stored format.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Value: Serialize + DeserializeOwned {
    fn merge(self, other: Self) -> Self;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    /// The player has made no move.
    #[default]
    Fresh,
    UnderWay,
    Over,
}

/// A game's clock after its last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub millis: u32,
    /// How often the game was paused or resumed. A count can be merged, where a flag could not.
    pub switches: u32,
}

impl Clock {
    pub fn is_paused(self) -> bool {
        self.switches % 2 == 1
    }
}

/// A game's puzzle or one of its moves. Each names the chunk before it, so two tabs that go on
/// differently make two branches, and neither overwrites the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chunk {
    /// The game's ID, which is also that of its first chunk.
    pub game: u64,
    pub parent: Option<u64>,
    /// Whether the game's result goes into the records.
    pub counts: bool,
    pub phase: Phase,
    /// The rank at which the player last came here.
    pub reached: u64,
    /// The rank at which the player last left here for another game.
    pub left: u64,
    pub clock: Clock,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Value for Chunk {
    fn merge(self, other: Self) -> Self {
        Self {
            phase: self.phase.max(other.phase),
            reached: self.reached.max(other.reached),
            left: self.left.max(other.left),
            clock: Clock {
                millis: self.clock.millis.max(other.clock.millis),
                switches: self.clock.switches.max(other.clock.switches),
            },
            ..self
        }
    }
}

/// What a game tells of itself when it ends or is abandoned.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Summary {
    /// A win without help.
    pub has_star: bool,
    /// Scores compare only within one variant.
    pub variant: u64,
    /// Higher is better. `None` where the game can set no record.
    pub score: Option<i64>,
    /// The game's own `Record`. Empty for a game that does not count.
    #[serde(with = "serde_bytes")]
    pub record: Vec<u8>,
}

/// What became of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outcome {
    /// False for an abandoned game, which may yet go on.
    pub is_finished: bool,
    pub rank: u64,
    /// The last chunk.
    pub tip: u64,
    pub has_replay: bool,
    /// Whether figures were added that took time to work out.
    pub is_amended: bool,
    pub summary: Summary,
}

impl Value for Outcome {
    /// The first finish stands. Until there is one, the last abandonment does.
    fn merge(self, other: Self) -> Self {
        if self.is_finished && other.is_finished && self.rank != other.rank {
            self.min(other)
        } else {
            self.max(other)
        }
    }
}

/// A value that is replaced whole by one of a higher rank.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ranked {
    pub rank: u64,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Value for Ranked {
    fn merge(self, other: Self) -> Self {
        self.max(other)
    }
}

/// Orders events. It is the time, unless the device's clock is behind an earlier event.
pub fn rank_after(earlier: u64, now: u64) -> u64 {
    now.max(earlier.saturating_add(1))
}
