//! The results that pupils have handed in, on the teacher's device: one for each assignment and pupil.
//!
//! The time practised is a hand-in's rank, so the latest wins in whichever order tabs, links and
//! backups bring them. The store must have read [`reads`].

use super::Playable;
use crate::bytes;
use crate::games::hangman::Game;
use crate::games::hangman::hand_in::HandIn;
use crate::store::Store;
use crate::store::keys::{self, Folder, Range, hex};
use crate::store::values::Ranked;

/// A rank is the time practised multiplied by this. The ranks in between let one hand-in be deleted
/// and received again, each step outranking the last.
const RANKS_A_MS: u64 = 1 << 16;

pub fn reads() -> Range {
    keys::notes(Game::NAME, "hand-ins").range()
}

fn folder(assignment: u64) -> Folder<Ranked> {
    keys::notes(Game::NAME, &["hand-ins/", &hex(assignment)].concat())
}

pub fn all(store: &Store, assignment: u64) -> Vec<HandIn> {
    let kept = store.list(&folder(assignment)).into_iter();
    kept.filter_map(|(_, kept)| bytes::read(&kept.bytes))
        .collect()
}

/// Keeps it, unless the pupil has handed in a later one.
pub fn receive(store: &mut Store, hand_in: &HandIn) {
    let key = folder(hand_in.assignment).key(hand_in.pupil);
    let known = store.get(&key).and_then(|kept| bytes::read(&kept.bytes));
    if known.as_ref() < Some(hand_in) {
        // The time is capped, so that even a forged one leaves higher ranks for a deletion.
        let rank = hand_in.practised_ms.min(u32::MAX.into()) * RANKS_A_MS;
        store.replace(&key, bytes::of(hand_in), rank);
    }
}

/// The name goes too, and a backup made before does not bring it back.
pub fn delete(store: &mut Store, hand_in: &HandIn) {
    store.replace(
        &folder(hand_in.assignment).key(hand_in.pupil),
        Vec::new(),
        0,
    );
}
