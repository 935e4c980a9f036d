//! What one tab knows of the stored entries, and the writes that the database still lacks.
//!
//! The page reads rows into the [`Store`], works on it without waiting, and carries out the
//! [`Batch`]es that come out. Values are only ever merged, so writes may fail, repeat or cross with
//! another tab's, and nothing is lost. `docs/storage.md` has the whole picture.

pub mod backup;
mod batch;
pub mod keys;
mod row;
pub mod values;

pub use batch::{Batch, Written};
pub use row::{FORMAT, Row, Unreadable};

use crate::bytes;
use keys::{Folder, Key, Range, Slot, Source};
use std::collections::BTreeMap;
use std::ops::Bound;
use values::{Ranked, Value};

#[derive(Clone, Default)]
struct Entry {
    value: Vec<u8>,
    /// The fingerprints of the database's rows that have been merged into `value`.
    rows: Vec<u64>,
    is_unsaved: bool,
}

#[derive(Clone, Default)]
pub struct Store {
    entries: BTreeMap<String, Entry>,
    unsaved: Vec<String>,
    removed: Vec<Range>,
    /// Damaged rows, whose copies are among the unsaved entries.
    set_aside: Vec<Range>,
    /// The game and the copy given to [`Self::keep_apart`].
    apart: Option<(&'static str, u64)>,
}

impl Store {
    pub const fn new() -> Self {
        Self {
            entries: BTreeMap::new(),
            unsaved: Vec::new(),
            removed: Vec::new(),
            set_aside: Vec::new(),
            apart: None,
        }
    }

    /// Copies of the site on one origin share the database, but may have different word lists.
    /// This gives the tab's `copy` its own slots for `game`. Results stay shared.
    pub fn keep_apart(&mut self, game: &'static str, copy: u64) {
        self.apart = Some((game, copy));
    }

    /// The slot for a game and source in this tab's copy of the site.
    pub fn slot(&self, game: &'static str, source: Source) -> Slot {
        match (self.apart, source) {
            (Some((apart, copy)), Source::Own | Source::Daily(_)) if apart == game => {
                Slot { game, source, copy }
            }
            _ => Slot::new(game, source),
        }
    }

    /// Takes in a row from the database, and tells whether it held news.
    /// A damaged row is set aside.
    pub fn learn(&mut self, row: &Row) -> Result<bool, Unreadable> {
        let opened = row.open();
        if opened == Err(Unreadable::Damaged) {
            self.set_aside(bytes::of(row));
            self.set_aside.push(Range(row.name.clone()));
        }
        let (key, fingerprint, value) = opened?;
        let (entry, has_changed) = self.merge(key, value);
        if !entry.rows.contains(&fingerprint) {
            entry.rows.push(fingerprint);
        }
        // Saving the entry replaces its several rows with one.
        if entry.rows.len() > 1 {
            self.mark_unsaved(key);
        }
        Ok(has_changed)
    }

    pub fn get<T: Value>(&self, key: &Key<T>) -> Option<T> {
        bytes::read(&self.entries.get(&key.0)?.value)
    }

    /// With their IDs, in the order of those.
    pub fn list<T: Value>(&self, folder: &Folder<T>) -> Vec<(u64, T)> {
        let read = |(key, entry): (&String, &Entry)| {
            let id = keys::parse_hex(key[folder.0.len()..].strip_suffix('/')?)?;
            Some((id, bytes::read(&entry.value)?))
        };
        self.within(&folder.0).filter_map(read).collect()
    }

    /// Merges `value` with what the key holds.
    pub fn put<T: Value>(&mut self, key: &Key<T>, value: &T) {
        self.put_bytes(&key.0, &bytes::of(value));
    }

    /// Puts `bytes` in place of what the key is known to hold.
    pub fn replace(&mut self, key: &Key<Ranked>, bytes: Vec<u8>, now: u64) {
        let rank = values::rank_after(self.get(key).map_or(0, |old| old.rank), now);
        self.put(key, &Ranked { rank, bytes });
    }

    /// Stores a number as a rank without bytes, so that the highest one stands.
    pub fn raise(&mut self, key: &Key<Ranked>, rank: u64) {
        let bytes = Vec::new();
        self.put(key, &Ranked { rank, bytes });
    }

    /// A rank above all those in `folder`.
    pub fn next_rank(&self, folder: &Folder<Ranked>, now: u64) -> u64 {
        let last = self.list(folder).iter().map(|(_, kept)| kept.rank).max();
        values::rank_after(last.unwrap_or(0), now)
    }

    /// Only for entries whose return does no harm. A backup may bring them back, and a failed
    /// removal is not tried again, since by then another tab may have a use for them.
    pub fn remove(&mut self, range: Range) {
        let keys: Vec<String> = self.within(&range.0).map(|(key, _)| key.clone()).collect();
        for key in keys {
            self.entries.remove(&key);
        }
        self.removed.push(range);
    }

    /// Keeps bytes that cannot be read.
    pub fn set_aside(&mut self, bytes: Vec<u8>) {
        let key = keys::damaged().key(bytes::fingerprint(&bytes));
        self.put(&key, &Ranked { rank: 0, bytes });
    }

    /// Every entry, as one row each.
    pub fn rows(&self) -> Vec<Row> {
        let row = |(key, entry): (&String, &Entry)| Row::new(key, &entry.value);
        self.entries.iter().map(row).collect()
    }

    /// The entries that wait for a batch.
    pub fn unsaved_rows(&self) -> Vec<Row> {
        let row = |key: &String| Some(Row::new(key, &self.entries.get(key)?.value));
        self.unsaved.iter().filter_map(row).collect()
    }

    /// Merges in all that `other` holds, to be saved with the next batch.
    pub fn absorb(&mut self, other: &Self) {
        for (key, entry) in &other.entries {
            self.put_bytes(key, &entry.value);
        }
    }

    fn within<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a String, &'a Entry)> {
        let onwards = self
            .entries
            .range::<str, _>((Bound::Included(start), Bound::Unbounded));
        onwards.take_while(move |(key, _)| key.starts_with(start))
    }

    fn put_bytes(&mut self, key: &str, value: &[u8]) {
        if self.merge(key, value).1 {
            self.mark_unsaved(key);
        }
    }

    /// The entry, and whether its value has changed.
    fn merge(&mut self, key: &str, value: &[u8]) -> (&mut Entry, bool) {
        let entry = self.entries.entry(key.into()).or_default();
        let merged = match entry.value.is_empty() || entry.value == value {
            true => value.to_vec(),
            false => keys::merge(key, &entry.value, value),
        };
        let has_changed = merged != entry.value;
        entry.value = merged;
        (entry, has_changed)
    }

    fn mark_unsaved(&mut self, key: &str) {
        if let Some(entry) = self.entries.get_mut(key).filter(|entry| !entry.is_unsaved) {
            entry.is_unsaved = true;
            self.unsaved.push(key.into());
        }
    }
}
