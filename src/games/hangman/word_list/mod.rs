//! Word lists: what the game plays from, and the ways into and out of them.

mod article;
pub(super) mod cell;
mod entry;
#[cfg(feature = "reader")]
pub mod export;
#[cfg(feature = "reader")]
pub mod import;
pub mod preview;
pub mod service;
pub mod share;
mod shipped;

use serde::{Deserialize, Serialize};

use super::Settings;

pub use entry::{Columns, Entry, Skip, tidy};
pub use shipped::read_shipped;

/// The longest word or phrase, in characters.
pub const MAX_WORD_CHARS: usize = 60;
/// The most entries in one list.
pub const MAX_WORDS: usize = 100_000;
/// The largest file.
pub const MAX_FILE_BYTES: usize = 10 << 20;
/// The most that a file or a link may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 100 << 20;

/// A named list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// A list as a device keeps it, with the settings that its class plays by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedList {
    pub list: WordList,
    pub settings: Settings,
}
