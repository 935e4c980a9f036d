//! An entry as the database and backups hold it.

use super::keys::{DIGITS, hex, parse_hex};
use crate::bytes::fingerprint;
use serde::{Deserialize, Serialize};

/// The format version that this release writes.
pub const FORMAT: u8 = 2;

/// One version of an entry. Its name is the key and a fingerprint of the value, so a write never
/// overwrites what another tab wrote: it adds a row, and deletes only rows that it has merged in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    /// The format version, then the value in postcard.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release. It must be left as it is.
    Newer,
}

impl Row {
    pub(super) fn new(key: &str, value: &[u8]) -> Self {
        Self {
            name: name(key, fingerprint(value)),
            bytes: [&[FORMAT], value].concat(),
        }
    }

    /// The key, the fingerprint and the value.
    pub(super) fn open(&self) -> Result<(&str, u64, &[u8]), Unreadable> {
        let name = self
            .name
            .split_at_checked(self.name.len().saturating_sub(DIGITS));
        match (name, self.bytes.split_first()) {
            (_, Some((&version, _))) if version > FORMAT => Err(Unreadable::Newer),
            (Some((key, digits)), Some((&FORMAT, value))) => parse_hex(digits)
                .filter(|&named| named == fingerprint(value))
                .map(|named| (key, named, value))
                .ok_or(Unreadable::Damaged),
            _ => Err(Unreadable::Damaged),
        }
    }
}

pub(super) fn name(key: &str, fingerprint: u64) -> String {
    [key, &hex(fingerprint)].concat()
}
