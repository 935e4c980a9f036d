//! What is kept of the Minesweeper course.
//!
//! Each figure is stored as a rank, so of two tabs or devices the better one stands.

use super::Playable;
use crate::games::minesweeper::course::Topic;
use crate::games::minesweeper::{Game, Record, Recording};
use crate::store::keys::{self, Folder, Range};
use crate::store::values::Ranked;
use crate::{bytes, store::Store};
use std::cmp::Reverse;
use strum::VariantArray;

/// A step of the course is done after so many right answers.
pub const ANSWERS_TO_PASS: usize = 3;
/// The pauses of so many of the latest games are added up.
const RECENT_GAMES: usize = 20;
/// Reviewing a larger board unasked could keep the worker from dealing the next one.
pub const LARGEST_REVIEWED_AREA: usize = 2500;

fn answers() -> Folder<Ranked> {
    keys::notes(Game::NAME, "course")
}

fn drills() -> Folder<Ranked> {
    keys::notes(Game::NAME, "drill")
}

/// What the store must have read for the functions here.
pub fn reads() -> [Range; 3] {
    let highlights = keys::highlights(Game::NAME);
    [answers().range(), drills().range(), highlights.range()]
}

fn rank(store: &Store, folder: Folder<Ranked>, topic: Topic) -> Option<u64> {
    Some(store.get(&folder.key(topic as u64))?.rank)
}

/// Up to [`ANSWERS_TO_PASS`].
pub fn right_answers(store: &Store, topic: Topic) -> usize {
    rank(store, answers(), topic).map_or(0, |count| count.min(ANSWERS_TO_PASS as u64) as usize)
}

pub fn is_done(store: &Store, topic: Topic) -> bool {
    right_answers(store, topic) == ANSWERS_TO_PASS
}

pub fn count_right_answer(store: &mut Store, topic: Topic) {
    let count = ANSWERS_TO_PASS.min(right_answers(store, topic) + 1);
    store.raise(&answers().key(topic as u64), count as u64);
}

/// The first step from `start` on that is not done, or else the first before it.
pub fn next_topic(store: &Store, start: Topic) -> Option<Topic> {
    let (before, onwards) = Topic::VARIANTS.split_at(start as usize);
    let mut topics = onwards.iter().chain(before).copied();
    topics.find(|&topic| !is_done(store, topic))
}

/// The best time against the clock, in milliseconds.
pub fn best_time(store: &Store, topic: Topic) -> Option<u32> {
    rank(store, drills(), topic).map(|rank| u32::MAX - rank as u32)
}

pub fn note_time(store: &mut Store, topic: Topic, millis: u32) {
    // A shorter time must be the higher rank.
    store.raise(&drills().key(topic as u64), (u32::MAX - millis).into());
}

/// The IDs of the latest games whose pauses show where the player hesitates. Games with help are
/// left out, since a pause there may be spent reading a hint.
pub fn recent_games(store: &Store) -> Vec<u64> {
    let mut games = store.list(&keys::highlights(Game::NAME));
    games.sort_by_key(|(_, outcome)| Reverse(outcome.rank));
    let telling = games.into_iter().take(RECENT_GAMES).filter(|(_, outcome)| {
        bytes::read(&outcome.summary.record).is_some_and(|record: Record| {
            !record.assisted && record.spec.grid().area() <= LARGEST_REVIEWED_AREA
        })
    });
    telling.map(|(id, _)| id).collect()
}

/// Needs that game's key in [`keys::replays`].
pub fn replay(store: &Store, id: u64) -> Option<Recording> {
    let stored = store.get(&keys::replays(Game::NAME).key(id))?;
    bytes::read(&stored.summary.record)
}
