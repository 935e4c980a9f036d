//! Where each kind of entry lies. A key is a folder and a number, and names the type of its value.

use super::values::{Chunk, Outcome, Ranked, Value};
use crate::bytes;
use crate::games::daily::Day;
use std::marker::PhantomData;

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Own,
    /// Set by someone at the same device.
    Friend,
    Daily(Day),
    /// From a link or a file, with a fingerprint of what that holds.
    Shared(u64),
}

/// A place for games, of which one is current. Games in different slots never replace each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub game: &'static str,
    pub source: Source,
    /// 0, unless the slot is for one copy of the site alone. See [`super::Store::keep_apart`].
    pub copy: u64,
}

/// The start of the names of the rows to read or delete. It ends in a slash, so it is never part
/// of a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range(pub(super) String);

impl Range {
    pub fn everything() -> Self {
        Self(String::new())
    }

    pub fn start(&self) -> &str {
        &self.0
    }
}

pub struct Folder<T>(pub(super) String, PhantomData<T>);
pub struct Key<T>(pub(super) String, PhantomData<T>);

impl<T> Folder<T> {
    fn at(path: &[&str]) -> Self {
        Self(path.join("/") + "/", PhantomData)
    }

    pub fn key(&self, id: u64) -> Key<T> {
        Key(below(&self.0, id), PhantomData)
    }

    pub fn range(&self) -> Range {
        Range(self.0.clone())
    }
}

impl<T> Key<T> {
    pub fn range(&self) -> Range {
        Range(self.0.clone())
    }
}

pub(super) const DIGITS: usize = 16;

/// A number as keys and addresses have it.
pub fn hex(id: u64) -> String {
    format!("{id:016x}")
}

/// `None` unless [`hex`] writes it so. An entry that is listed under another spelling could not be
/// found again by its number.
pub fn parse_hex(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16)
        .ok()
        .filter(|&id| hex(id) == text)
}

pub(super) fn below(folder: &str, id: u64) -> String {
    [folder, &hex(id), "/"].concat()
}

impl Source {
    /// Its name in keys, and its number among the slots of that name.
    fn place(self) -> (&'static str, u64) {
        match self {
            Self::Own => ("own", 0),
            Self::Friend => ("friend", 0),
            Self::Daily(day) => ("daily", day.0 as u64),
            Self::Shared(fingerprint) => ("shared", fingerprint),
        }
    }
}

impl Slot {
    pub fn new(game: &'static str, source: Source) -> Self {
        let copy = 0;
        Self { game, source, copy }
    }

    pub fn number(self) -> u64 {
        self.source.place().1
    }

    pub fn chunks(self) -> Folder<Chunk> {
        self.chunks_of(self.number())
    }

    /// The chunks of the slot with that `number`, for the same game and kind of source.
    pub fn chunks_of(self, number: u64) -> Folder<Chunk> {
        Folder::at(&[CHUNKS, self.game, &self.kind(), &hex(number)])
    }

    /// When each slot of this game and kind of source was last opened.
    pub fn visits(self) -> Folder<Ranked> {
        Folder::at(&["visit", self.game, &self.kind()])
    }

    fn kind(self) -> String {
        match (self.source.place().0, self.copy) {
            (name, 0) => name.into(),
            (name, copy) => [name, "@", &hex(copy)].concat(),
        }
    }
}

pub(super) const CHUNKS: &str = "log";
const OUTCOMES: &str = "result";
pub(super) const HIGHLIGHTS: &str = "highlight";
const REPLAYS: &str = "replay";
const DAILIES: &str = "daily";
pub(super) const LISTS: &str = "list";

/// By the game's ID, so that no game counts twice.
pub fn outcomes(game: &str) -> Folder<Outcome> {
    Folder::at(&[OUTCOMES, game])
}

/// Copies of the best and the latest outcomes, so that a game's page need not read them all.
pub fn highlights(game: &str) -> Folder<Outcome> {
    Folder::at(&[HIGHLIGHTS, game])
}

/// Copies of the highlights, with the whole game in place of its record.
pub fn replays(game: &str) -> Folder<Outcome> {
    Folder::at(&[REPLAYS, game])
}

/// By day, copies of the outcomes that count for the streak.
pub fn dailies(game: &str) -> Folder<Outcome> {
    Folder::at(&[DAILIES, game])
}

pub fn list_versions() -> Folder<Ranked> {
    Folder::at(&[LISTS])
}

pub fn drafts() -> Folder<Ranked> {
    Folder::at(&["draft"])
}

/// Whatever else a game remembers, under a `name` of its choice.
pub fn notes(game: &str, name: &str) -> Folder<Ranked> {
    Folder::at(&["note", game, name])
}

/// What could not be read. It is kept so that backups still carry it.
pub fn damaged() -> Folder<Ranked> {
    Folder::at(&["damaged"])
}

pub(super) fn kind(key: &str) -> &str {
    key.split('/').next().unwrap_or_default()
}

/// Two stored values under `key` as one.
pub(super) fn merge(key: &str, ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    fn by<T: Value>(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
        match (bytes::read::<T>(ours), bytes::read(theirs)) {
            (Some(ours), Some(theirs)) => bytes::of(&ours.merge(theirs)),
            (Some(_), None) => ours.to_vec(),
            (None, _) => theirs.to_vec(),
        }
    }
    match kind(key) {
        CHUNKS => by::<Chunk>(ours, theirs),
        OUTCOMES | HIGHLIGHTS | REPLAYS | DAILIES => by::<Outcome>(ours, theirs),
        _ => by::<Ranked>(ours, theirs),
    }
}
