//! Where the latest games ended, in whichever tab.
//!
//! A result is stored under its game's identifier, and at once. The database would tell too late
//! that another tab has ended the same game, and its result would be overwritten.

use super::setting;
use denkpause::stored::keys::key;

/// Newest first: each game's identifier, then the length of its log, in digits of fixed width.
const ENDINGS: &str = "device.endings";
const DIGITS: usize = 16;
const KEPT: usize = 200;

pub fn note(id: u64, length: usize) {
    let older = setting::read(ENDINGS).unwrap_or_default();
    let kept = older.get(..KEPT * 2 * DIGITS).unwrap_or(&older);
    setting::store(ENDINGS, key(&key("", id), length as u64) + kept);
}

/// Whether the game has ended with moves that a log of this length lacks.
pub fn is_overtaken(id: u64, length: usize) -> bool {
    let (endings, id) = (setting::read(ENDINGS).unwrap_or_default(), key("", id));
    let mut entries = endings.as_bytes().chunks(2 * DIGITS);
    let ending = entries.find_map(|entry| entry.strip_prefix(id.as_bytes()));
    ending.is_some_and(|ended_at| ended_at > key("", length as u64).as_bytes())
}
