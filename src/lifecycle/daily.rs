//! The rules of the daily puzzles. A day has one attempt, and playing it to its end counts.

use super::{Now, Slot, Source, state};
use crate::games::daily::{Day, streak};
use crate::store::values::Outcome;
use crate::store::{Store, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    NotBegun,
    UnderWay,
    Done { has_star: bool },
}

/// Whether a game begun now is the attempt of `day`, and not a replay or a past puzzle.
pub(super) fn is_open(store: &Store, game: &str, day: Day, now: Now) -> bool {
    day == now.day && attempt(store, game, day).is_none()
}

/// An attempt can be finished until the end of the next day.
pub(super) fn is_in_time(day: Day, today: Day) -> bool {
    today.0 <= day.0.saturating_add(1)
}

/// The days whose attempt may be under way. Tomorrow's is for a player who has travelled west.
fn days_at_hand(today: Day) -> [Day; 3] {
    [0, -1, 1].map(|offset| Day(today.0 + offset))
}

fn slot(store: &Store, game: &'static str, day: Day) -> Slot {
    store.slot(game, Source::Daily(day))
}

/// The slots that [`day_to_open`] and [`progress`] look at.
pub fn slots(store: &Store, game: &'static str, today: Day) -> [Slot; 3] {
    days_at_hand(today).map(|day| slot(store, game, day))
}

/// The day whose attempt is under way, or else today.
pub fn day_to_open(store: &Store, game: &'static str, today: Day) -> Day {
    let is_under_way = |&day: &Day| state(store, slot(store, game, day)).is_binding;
    days_at_hand(today)
        .into_iter()
        .find(is_under_way)
        .unwrap_or(today)
}

pub fn progress(store: &Store, game: &'static str, today: Day) -> Progress {
    let day = day_to_open(store, game, today);
    match attempt(store, game, day) {
        Some(outcome) => Progress::Done {
            has_star: outcome.summary.has_star,
        },
        None if state(store, slot(store, game, day)).is_binding => Progress::UnderWay,
        None => Progress::NotBegun,
    }
}

/// The puzzle to play once that of `game` is over: the index of the next among `games` that is not
/// done, and the day that it opens with.
pub fn next_open(
    store: &Store,
    games: &[&'static str],
    game: &str,
    today: Day,
) -> Option<(usize, Day)> {
    let after = games.iter().position(|&other| other == game)? + 1;
    let is_open =
        |&index: &usize| !matches!(progress(store, games[index], today), Progress::Done { .. });
    let next = (after..games.len()).chain(0..after).find(is_open)?;
    Some((next, day_to_open(store, games[next], today)))
}

/// How the attempt of `day` ended.
pub fn attempt(store: &Store, game: &str, day: Day) -> Option<Outcome> {
    store.get(&keys::dailies(game).key(day.0 as u64))
}

/// The days whose attempt was played to its end, in their order, each with whether it earned a
/// star. Needs [`keys::dailies`].
pub fn played(store: &Store, game: &str) -> Vec<(Day, bool)> {
    let day = |(number, outcome): (u64, Outcome)| (Day(number as i32), outcome.summary.has_star);
    store
        .list(&keys::dailies(game))
        .into_iter()
        .map(day)
        .collect()
}

/// Yesterday's attempt does not break the streak while it can still be finished.
pub fn streak_on(store: &Store, game: &'static str, today: Day) -> usize {
    let days: Vec<Day> = played(store, game)
        .into_iter()
        .map(|(day, _)| day)
        .collect();
    let pending = day_to_open(store, game, today).min(today);
    streak(&days, today).max(streak(&days, pending))
}
