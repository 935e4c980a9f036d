//! What is kept of games once they have ended.

use super::{Now, Phase, Slot, Source, Summary, daily};
use crate::bytes;
use crate::store::values::{Chunk, Outcome, rank_after};
use crate::store::{Store, keys};
use serde::de::DeserializeOwned;

/// The highlights are so many of the latest games, and so many of the best of each variant.
const LATEST: usize = 20;
pub const BEST: usize = 10;

/// For a game that has ended at `tip`, or is abandoned there. Even one that does not count gets an
/// outcome when it ends, so that an older backup cannot bring it back as unfinished.
pub(super) fn record(
    store: &mut Store,
    slot: Slot,
    (tip_id, tip): (u64, &Chunk),
    summary: Option<Summary>,
    recording: Option<Vec<u8>>,
    now: Now,
) {
    let known = store.get(&keys::outcomes(slot.game).key(tip.game));
    let is_finished = tip.phase == Phase::Over;
    if known.as_ref().is_some_and(|known| known.is_finished) || !is_finished && summary.is_none() {
        return;
    }
    let earlier = store
        .list(&keys::highlights(slot.game))
        .into_iter()
        .map(|(_, other)| other);
    let last = earlier
        .chain(known)
        .fold(tip.reached, |last, other| last.max(other.rank));
    let outcome = Outcome {
        is_finished,
        rank: rank_after(last, now.millis),
        tip: tip_id,
        has_replay: recording.is_some(),
        is_amended: false,
        summary: summary.unwrap_or_default(),
    };
    put(store, slot.game, tip.game, &outcome, recording);
    if let Source::Daily(day) = slot.source
        && tip.counts
        && is_finished
        && daily::is_in_time(day, now.day)
    {
        store.put(&keys::dailies(slot.game).key(slot.number()), &outcome);
    }
}

pub(super) fn put(
    store: &mut Store,
    game: &str,
    id: u64,
    outcome: &Outcome,
    recording: Option<Vec<u8>>,
) {
    store.put(&keys::outcomes(game).key(id), outcome);
    if !outcome.summary.record.is_empty() {
        store.put(&keys::highlights(game).key(id), outcome);
    }
    if let Some(record) = recording {
        let mut replay = outcome.clone();
        replay.summary.record = record;
        store.put(&keys::replays(game).key(id), &replay);
    }
}

/// Gives an outcome, as [`outcome`] returned it, a record with more figures.
pub fn amend(store: &mut Store, game: &str, id: u64, mut outcome: Outcome, record: Vec<u8>) {
    outcome.is_amended = true;
    outcome.summary.record = record;
    store.put(&keys::outcomes(game).key(id), &outcome);
}

pub fn outcome(store: &Store, game: &str, id: u64) -> Option<Outcome> {
    store.get(&keys::outcomes(game).key(id))
}

/// The record of every game that counts, with the game's ID. Needs [`keys::outcomes`].
pub fn records<Record: DeserializeOwned>(store: &Store, game: &str) -> Vec<(u64, Record)> {
    let read = |(id, outcome): (u64, Outcome)| Some((id, bytes::read(&outcome.summary.record)?));
    store
        .list(&keys::outcomes(game))
        .into_iter()
        .filter_map(read)
        .collect()
}

/// The IDs of the games that can be watched, in their order. Needs [`keys::highlights`].
pub fn with_replays(store: &Store, game: &str) -> Vec<u64> {
    let highlights = store.list(&keys::highlights(game)).into_iter();
    highlights
        .filter(|(_, outcome)| outcome.has_replay)
        .map(|(id, _)| id)
        .collect()
}

/// The best outcome of a variant, with its game's ID. Needs [`keys::highlights`].
pub fn best(store: &Store, game: &str, variant: u64) -> Option<(u64, Outcome)> {
    let highlights = store.list(&keys::highlights(game)).into_iter();
    let scored = highlights
        .filter(|(_, other)| other.summary.variant == variant && other.summary.score.is_some());
    scored.reduce(|best, other| {
        if beats(&other.1, &best.1) {
            other
        } else {
            best
        }
    })
}

/// A game's place among the [`BEST`] of its variant, from 1. Needs [`keys::highlights`].
pub fn place(store: &Store, game: &str, id: u64) -> Option<usize> {
    let folder = keys::highlights(game);
    place_among(&store.get(&folder.key(id))?, &store.list(&folder))
}

fn place_among(outcome: &Outcome, all: &[(u64, Outcome)]) -> Option<usize> {
    outcome.summary.score?;
    let better = all
        .iter()
        .filter(|(_, other)| beats(other, outcome))
        .take(BEST);
    Some(better.count() + 1).filter(|&place| place <= BEST)
}

/// Of two equal scores the earlier one is ahead.
fn beats(one: &Outcome, other: &Outcome) -> bool {
    one.summary.variant == other.summary.variant
        && (one.summary.score, other.rank) > (other.summary.score, one.rank)
}

/// Drops the highlights, and their replays, that are no longer among the latest or the best.
pub(super) fn tidy(store: &mut Store, game: &str) {
    let all = store.list(&keys::highlights(game));
    for (id, outcome) in &all {
        let later = all.iter().filter(|(_, other)| other.rank > outcome.rank);
        if later.take(LATEST).count() == LATEST && place_among(outcome, &all).is_none() {
            store.remove(keys::highlights(game).key(*id).range());
            store.remove(keys::replays(game).key(*id).range());
        }
    }
}
