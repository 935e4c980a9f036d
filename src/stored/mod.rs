//! The form of everything that the page stores: one byte of format version, then postcard.
//!
//! A game's log is a stored puzzle followed by its moves, so a move is saved by appending it.

pub mod backup;
pub mod keys;

use serde::{Serialize, de::DeserializeOwned};

/// The format version that this release writes.
pub const FORMAT: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release. It must be left as it is.
    Newer,
}

pub fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    let mut bytes = vec![FORMAT];
    append(&mut bytes, value);
    bytes
}

/// Adds a value with no version of its own: a move to a log, or a message for a worker.
pub fn append<T: Serialize>(bytes: &mut Vec<u8>, value: &T) {
    let Ok(longer) = postcard::to_extend(value, std::mem::take(bytes)) else {
        unreachable!("only sequences of unknown length fail, and none is stored")
    };
    *bytes = longer;
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match take(payload(bytes)?)? {
        (value, []) => Ok(value),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn decode_log<Puzzle: DeserializeOwned, Move: DeserializeOwned>(
    bytes: &[u8],
) -> Result<(Puzzle, Vec<Move>), Unreadable> {
    let (puzzle, mut rest) = take(payload(bytes)?)?;
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let (next, after) = take(rest)?;
        moves.push(next);
        rest = after;
    }
    Ok((puzzle, moves))
}

/// What follows the format version, if this release can read that version.
pub fn payload(bytes: &[u8]) -> Result<&[u8], Unreadable> {
    match bytes.split_first() {
        Some((&FORMAT, payload)) => Ok(payload),
        Some((&version, _)) if version > FORMAT => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The inverse of [`append`]: the first value, and the bytes after it.
pub fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Unreadable> {
    postcard::take_from_bytes(bytes).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_grows_by_appending() {
        let mut log = encode(&"word");
        let puzzle_only = log.clone();
        append(&mut log, &300u32);
        append(&mut log, &7u32);
        assert!(log.starts_with(&puzzle_only));
        assert_eq!(decode_log(&log), Ok(("word".to_owned(), vec![300u32, 7])));
    }

    #[test]
    fn newer_data_is_told_apart_from_damage() {
        assert_eq!(decode::<u8>(&[FORMAT, 5]), Ok(5));
        assert_eq!(decode::<u8>(&[FORMAT + 1, 5]), Err(Unreadable::Newer));
        for damaged in [&[][..], &[0, 5], &[FORMAT], &[FORMAT, 5, 5]] {
            assert_eq!(decode::<u8>(damaged), Err(Unreadable::Damaged));
        }
    }
}
