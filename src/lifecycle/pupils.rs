//! What each pupil at this device knows of a list, and where they stopped.
//!
//! Each word's card is an entry of its own. So a word costs the same however many came before it,
//! and two tabs or a backup combine word by word. The store must have read [`reads`].

use super::Playable;
use crate::bytes;
use crate::games::hangman::Game;
use crate::games::hangman::assignment::{MAX_WORD_IDS, WordId};
use crate::games::hangman::practice::{Bookmark, Direction, Practice, Progress};
use crate::store::Store;
use crate::store::keys::{self, Folder, Range, hex};
use crate::store::values::Ranked;
use serde::{Deserialize, Serialize};

const DIRECTIONS: [Direction; 2] = [Direction::ToWord, Direction::ToClue];

/// One pupil's place in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub pupil: u64,
    /// The name on the pupil's last hand-in. Empty if there was none.
    pub name: String,
    pub bookmark: Bookmark,
}

/// A list as the start page shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    pub name: String,
    /// How many words are known, of how many.
    pub known: (usize, usize),
    pub route: String,
}

fn folder(assignment: u64, name: &str) -> Folder<Ranked> {
    keys::notes(Game::NAME, &["practice/", &hex(assignment), name].concat())
}

fn cards(assignment: u64, pupil: u64) -> Folder<Ranked> {
    folder(assignment, &["/cards/", &hex(pupil)].concat())
}

pub fn reads(assignment: u64) -> Range {
    folder(assignment, "").range()
}

/// The highest rank comes first.
fn by_rank(store: &Store, folder: &Folder<Ranked>) -> Vec<Ranked> {
    let mut ranked = Vec::new();
    for (_, kept) in store.list(folder) {
        // There are few, and a sort would add kilobytes to a first load.
        ranked.insert(ranked.partition_point(|other| *other > kept), kept);
    }
    ranked
}

/// Whoever practised last comes first.
pub fn seats(store: &Store, assignment: u64) -> Vec<Seat> {
    let ranked = by_rank(store, &folder(assignment, "/seats"));
    let seats = ranked.iter().filter_map(|kept| bytes::read(&kept.bytes));
    seats.collect()
}

pub fn progress(store: &Store, assignment: u64, pupil: u64) -> Progress {
    let mut progress = Progress::new(pupil);
    let time = store.get(&folder(assignment, "/time").key(pupil));
    progress.practised_ms = time.map_or(0, |time| time.rank);
    for (id, kept) in store.list(&cards(assignment, pupil)) {
        if let Some(card) = bytes::read(&kept.bytes).filter(|_| id / 2 < MAX_WORD_IDS as u64) {
            progress.set_card((id / 2) as WordId, DIRECTIONS[id as usize % 2], card);
        }
    }
    progress
}

/// To be called when a word has got its outcome.
pub fn keep_card(store: &mut Store, practice: &Practice, word: WordId, now: u64) {
    let (progress, direction) = (practice.progress(), practice.direction());
    // Each word has two cards, one for each direction.
    let id = u64::from(word) * 2 + direction as u64;
    let key = cards(practice.assignment().id, progress.pupil).key(id);
    store.replace(&key, bytes::of(&progress.card(word, direction)), now);
}

/// To be called after each action. It makes the pupil the one who practised last.
pub fn keep_seat(store: &mut Store, practice: &Practice, name: &str, now: u64) {
    let (assignment, progress) = (practice.assignment().id, practice.progress());
    let seat = Seat {
        pupil: progress.pupil,
        name: name.into(),
        bookmark: practice.bookmark(),
    };
    let seats = folder(assignment, "/seats");
    let rank = store.next_rank(&seats, now);
    store.replace(&seats.key(seat.pupil), bytes::of(&seat), rank);
    let time = folder(assignment, "/time").key(seat.pupil);
    store.raise(&time, progress.practised_ms);
}

pub fn waiting_folder() -> Folder<Ranked> {
    keys::notes(Game::NAME, "waiting")
}

/// The list that was practised last comes first.
pub fn waiting(store: &Store) -> Vec<Waiting> {
    let ranked = by_rank(store, &waiting_folder());
    let lists = ranked.iter().filter_map(|kept| bytes::read(&kept.bytes));
    lists.collect()
}

/// With `None` the list leaves the start page.
pub fn keep_waiting(store: &mut Store, assignment: u64, list: Option<&Waiting>, now: u64) {
    let bytes = list.map_or(Vec::new(), bytes::of);
    store.replace(&waiting_folder().key(assignment), bytes, now);
}
