//! Reads what the release with format 1 stored, in a profile or a backup.
//!
//! The result depends on nothing but the input. So an upgrade that was interrupted can be done
//! again, and an old backup merges with an upgraded profile like any other.

mod outcomes;
mod saves;

use super::lists::{self, Draft, Version};
use super::{Playable, hangman, results};
use crate::bytes;
use crate::games::daily::Day;
use crate::games::hangman::word_list::SavedList;
use crate::games::{hangman as word, minesweeper as mines, simon as tones};
use crate::store::backup::{Backup, Refusal};
use crate::store::{FORMAT, Row, Store, keys};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::ops::Bound;

/// Settings of format 1 that are part of the saves now.
pub const RETIRED_SETTINGS: [&str; 4] = [
    "minesweeper.clock",
    "minesweeper.daily-clock",
    "minesweeper.link-clock",
    "device.endings",
];

/// A backup file of any released format, in the current one.
pub fn read_backup(file: &[u8]) -> Result<Backup, Refusal> {
    let (version, mut backup) = Backup::from_file(file)?;
    if version < FORMAT {
        backup.rows = from_format_1(&backup).rows();
        backup
            .settings
            .retain(|(name, _)| !RETIRED_SETTINGS.contains(&&**name));
    }
    Ok(backup)
}

/// What cannot be read is set aside.
pub fn from_format_1(old: &Backup) -> Store {
    let mut upgrade = Upgrade {
        settings: &old.settings,
        entries: old
            .rows
            .iter()
            .map(|row| (&*row.name, &*row.bytes))
            .collect(),
        store: Store::new(),
        endings: BTreeMap::new(),
    };
    // Games come first, because a result needs the chunk at which its game ended.
    let (games, others): (Vec<&Row>, _) = old
        .rows
        .iter()
        .partition(|row| row.name.starts_with("game/"));
    for row in games.into_iter().chain(others) {
        if upgrade.entry(&row.name).is_none() {
            upgrade.store.set_aside(bytes::of(row));
        }
    }
    for game in [mines::Game::NAME, tones::Game::NAME, word::Game::NAME] {
        results::tidy(&mut upgrade.store, game);
    }
    upgrade.store
}

struct Upgrade<'a> {
    settings: &'a [(String, String)],
    entries: BTreeMap<&'a str, &'a [u8]>,
    store: Store,
    /// For each game that was read, the chunk at which it first ended.
    endings: BTreeMap<u64, Option<u64>>,
}

impl<'a> Upgrade<'a> {
    fn value<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        bytes::read(self.entries.get(key)?.strip_prefix(&[1])?)
    }

    fn keys_in(&self, folder: &str) -> Vec<&'a str> {
        let onwards = self
            .entries
            .range::<str, _>((Bound::Included(folder), Bound::Unbounded));
        let onwards = onwards.map(|(key, _)| *key);
        onwards.take_while(|key| key.starts_with(folder)).collect()
    }

    fn entry(&mut self, key: &str) -> Option<()> {
        let path: Vec<&str> = key.split('/').collect();
        let id = path.last().and_then(|last| keys::parse_hex(last));
        match path[..] {
            ["game", slot, _] => self.game(slot, self.value(key)?),
            ["log", _, game, _] => self.endings.get(&keys::parse_hex(game)?).map(drop),
            ["result", game, _] => self.result(game, id?, key),
            ["best", "simon", _] => self.best(id?, key),
            ["daily", puzzle, _] => self.daily(puzzle, self.value(key)?),
            // These are read together with their result or their day.
            ["replay" | "replayable" | "first", ..] => Some(()),
            ["list", _] => self.list(id?, key),
            ["draft", "list", address] => self.draft(id?, &["list/", address].concat(), key),
            ["deck", "hangman", code] => {
                let language = [
                    ("de", word::WordLanguage::German),
                    ("en", word::WordLanguage::English),
                ];
                let (_, language) = language.into_iter().find(|(known, _)| *known == code)?;
                let deck = self.value(key)?;
                hangman::keep_deck(&mut self.store, language, &deck);
                Some(())
            }
            _ => None,
        }
    }

    fn list(&mut self, id: u64, key: &str) -> Option<()> {
        // In format 1, a list's ID is the time of its saving, followed by 20 more bits.
        let version = Version::new(self.value(key)?, id >> 20, id);
        lists::put(&mut self.store, id, &version);
        Some(())
    }

    /// A draft whose list is gone becomes a list, since nothing else would lead to it.
    fn draft(&mut self, address: u64, list_key: &str, key: &str) -> Option<()> {
        let list = self.value(key)?;
        match self.value::<SavedList>(list_key) {
            Some(saved) => {
                let base = lists::words_id(&saved.list);
                lists::keep_draft(
                    &mut self.store,
                    address,
                    &Draft {
                        address,
                        base,
                        list,
                    },
                    0,
                );
            }
            None => {
                let id = lists::words_id(&list);
                let saved = SavedList {
                    list,
                    ..SavedList::default()
                };
                lists::put(&mut self.store, id, &Version::new(saved, address >> 20, id));
            }
        }
        Some(())
    }
}

/// Where Simon's first attempt of a day was kept.
fn first_key(day: Day) -> String {
    ["first/simon/", &keys::hex(day.0 as u64)].concat()
}
