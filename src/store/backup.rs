//! Everything stored, as one file.

use super::{FORMAT, Row, Store, Unreadable};
use crate::bytes;
use serde::{Deserialize, Serialize};
use sha1_smol::{DIGEST_LENGTH, Sha1};

/// Far above ten years of daily play with a hundred large word lists.
pub const MAX_BYTES: usize = 200_000_000;
const SIGNATURE: &[u8] = b"Denkpause backup\n";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Vec<(String, String)>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoBackup,
    TooLarge,
    Unreadable(Unreadable),
}

impl Backup {
    pub fn to_file(&self) -> Vec<u8> {
        let content = bytes::of(&(FORMAT, self));
        [SIGNATURE, &Sha1::from(&content).digest().bytes(), &content].concat()
    }

    /// With the format version that its rows are in.
    pub fn from_file(file: &[u8]) -> Result<(u8, Self), Refusal> {
        if file.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let signed = file.strip_prefix(SIGNATURE).ok_or(Refusal::NoBackup)?;
        let content = signed
            .split_first_chunk::<DIGEST_LENGTH>()
            .filter(|(digest, content)| **digest == Sha1::from(content).digest().bytes());
        let read = match content {
            Some((_, [version, ..])) if *version > FORMAT => Err(Unreadable::Newer),
            Some((_, content @ [1..=FORMAT, ..])) => {
                bytes::read(content).ok_or(Unreadable::Damaged)
            }
            _ => Err(Unreadable::Damaged),
        };
        read.map_err(Refusal::Unreadable)
    }

    /// The rows that hold something which the rows of the `device` lack.
    pub fn news_for(&self, device: &[Row]) -> Vec<Row> {
        let mut known = Store::new();
        for row in device {
            let _ = known.learn(row);
        }
        let is_news = |row: &&Row| known.learn(row) == Ok(true);
        self.rows.iter().filter(is_news).cloned().collect()
    }
}
