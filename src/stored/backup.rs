//! Everything stored, as one file, and how such a file joins what a device already has.

use super::keys::{self, Cover};
use super::{Unreadable, decode, encode};
use serde::{Deserialize, Serialize};
use sha1_smol::{DIGEST_LENGTH, Sha1};
use std::collections::BTreeMap;

/// Far above ten years of daily play with a hundred large word lists.
pub const MAX_BYTES: usize = 200_000_000;
const SIGNATURE: &[u8] = b"Denkpause backup\n";

pub type Entries = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Vec<(String, String)>,
    pub entries: Entries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoBackup,
    TooLarge,
    Unreadable(Unreadable),
}

impl Backup {
    pub fn to_file(&self) -> Vec<u8> {
        let content = encode(self);
        [SIGNATURE, &Sha1::from(&content).digest().bytes(), &content].concat()
    }

    pub fn from_file(file: &[u8]) -> Result<Self, Refusal> {
        if file.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let signed = file.strip_prefix(SIGNATURE).ok_or(Refusal::NoBackup)?;
        match signed.split_first_chunk::<DIGEST_LENGTH>() {
            Some((digest, content)) if *digest == Sha1::from(content).digest().bytes() => {
                decode(content).map_err(Refusal::Unreadable)
            }
            _ => Err(Refusal::Unreadable(Unreadable::Damaged)),
        }
    }

    /// What to write so that the device has all of this backup, and loses nothing of its own.
    pub fn additions_to(&self, device: &Entries) -> Entries {
        let mut additions = Entries::new();
        for (key, value) in &self.entries {
            if let Some((slot, cover)) = as_cover(key, value) {
                additions.extend(self.game_for(device, slot, cover));
            } else if !key.starts_with(keys::LOGS) && !device.contains_key(key) {
                additions.insert(key.clone(), value.clone());
            }
        }
        additions
    }

    /// A game may have gone on here, on the device, or differently on both.
    fn game_for(&self, device: &Entries, slot: &str, cover: Cover) -> Entries {
        let log = whole_log(&self.entries, slot, cover.id);
        let mut known = whole_log(device, slot, cover.id);
        let mut id = cover.id;
        if !log.starts_with(&known) && !known.starts_with(&log) {
            // Named after its content, so that importing the file again finds it.
            let digest = Sha1::from(&log).digest().bytes();
            id = digest.iter().fold(0, |id, &byte| id << 8 | u64::from(byte));
            known = whole_log(device, slot, id);
        }
        match log.strip_prefix(&known[..]) {
            Some(rest) if !rest.is_empty() => Entries::from([
                (
                    keys::key(&keys::covers(slot), id),
                    encode(&Cover { id, ..cover }),
                ),
                (
                    keys::key(&keys::pieces(slot, id), known.len() as u64),
                    rest.to_vec(),
                ),
            ]),
            _ => Entries::new(),
        }
    }
}

fn as_cover<'key>(key: &'key str, value: &[u8]) -> Option<(&'key str, Cover)> {
    let (slot, _) = key.strip_prefix(keys::COVERS)?.split_once('/')?;
    let cover: Cover = decode(value).ok()?;
    (key == keys::key(&keys::covers(slot), cover.id)).then_some((slot, cover))
}

fn whole_log(entries: &Entries, slot: &str, id: u64) -> Vec<u8> {
    let folder = keys::pieces(slot, id);
    entries
        .range(folder.clone()..)
        .take_while(|(key, _)| key.starts_with(&folder))
        .flat_map(|(_, piece)| piece.iter().copied())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::seeded;
    use rand::RngExt;

    fn with_game(moves: &[u8]) -> Backup {
        let cover = Cover {
            id: 7,
            rank: moves.len() as u64,
            unfinished: true,
        };
        let mut entries = Entries::from([(keys::key("game/simon/", 7), encode(&cover))]);
        for (offset, &played) in (0..).zip(moves) {
            entries.insert(keys::key(&keys::pieces("simon", 7), offset), vec![played]);
        }
        Backup {
            settings: vec![("theme".into(), "dark".into())],
            entries,
        }
    }

    /// The logs on `device` after importing `backup`, which a second import must not change.
    fn logs_after(backup: &Backup, mut device: Entries) -> Vec<Vec<u8>> {
        device.extend(backup.additions_to(&device));
        assert_eq!(backup.additions_to(&device), Entries::new());
        let covers = device
            .iter()
            .filter_map(|(key, value)| as_cover(key, value));
        covers
            .map(|(slot, cover)| whole_log(&device, slot, cover.id))
            .collect()
    }

    #[test]
    fn a_game_keeps_its_longer_course_and_both_where_they_part() {
        let backup = with_game(&[1, 2, 3]);
        let after = |moves| logs_after(&backup, with_game(moves).entries);
        assert_eq!(logs_after(&backup, Entries::new()), [[1, 2, 3]]);
        assert_eq!(after(&[1]), [[1, 2, 3]]);
        assert_eq!(after(&[1, 2, 3, 4]), [[1, 2, 3, 4]]);
        assert_eq!(after(&[1, 9]), [vec![1, 9], vec![1, 2, 3]]);
    }

    #[test]
    fn what_the_device_has_stays() {
        let entries = |pairs: &[(&str, u8)]| -> Entries {
            pairs
                .iter()
                .map(|&(key, value)| (key.into(), vec![value]))
                .collect()
        };
        let backup = Backup {
            entries: entries(&[("daily/simon/1", 1), ("list/2", 2)]),
            ..Backup::default()
        };
        let additions = backup.additions_to(&entries(&[("daily/simon/1", 0)]));
        assert_eq!(additions, entries(&[("list/2", 2)]));
    }

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let backup = with_game(&[1, 2, 3]);
        let file = backup.to_file();
        assert_eq!(Backup::from_file(&file), Ok(backup));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 4;
            assert!(Backup::from_file(&changed).is_err());
            assert!(Backup::from_file(&file[..at]).is_err());
        }
        assert_eq!(Backup::from_file(b"word,clue"), Err(Refusal::NoBackup));
    }

    #[test]
    fn mutated_content_under_a_right_checksum_does_no_harm() {
        let device = with_game(&[1, 9]).entries;
        let mut random = seeded(1);
        let mut accepted = 0;
        for _ in 0..3000 {
            let mut content = encode(&with_game(&[1, 2, 3]));
            let at = random.random_range(0..content.len());
            content[at] = random.random();
            let file = [SIGNATURE, &Sha1::from(&content).digest().bytes(), &content].concat();
            match Backup::from_file(&file) {
                Ok(backup) => {
                    accepted += 1;
                    assert!(
                        logs_after(&backup, device.clone())
                            .iter()
                            .any(|log| log.starts_with(&[1, 9]))
                    );
                }
                Err(Refusal::Unreadable(Unreadable::Newer)) => assert_eq!(at, 0),
                Err(refusal) => assert_eq!(refusal, Refusal::Unreadable(Unreadable::Damaged)),
            }
        }
        assert!(accepted > 100);
    }
}
