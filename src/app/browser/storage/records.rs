//! Stored values that are written whole: results, word lists and the like.
//!
//! Keys are paths such as `result/simon/<id>`. No key may be the start of another.

use super::database::{Entry, Failure, Step, transact};
use crate::browser::trouble::{Trouble, report};
use denkpause::stored::{self, Unreadable};
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;

pub use stored::keys::key;

/// Where unreadable entries are kept, so that a backup still carries them.
const SET_ASIDE: &str = "damaged/";

/// What a player would miss if the browser cleared its storage.
const WORTH_KEEPING: [&str; 2] = ["result/", "list/"];

thread_local! {
    /// Keys under which a later release's value was found, which no write may replace.
    static NEWER: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The write happens whether or not the future is awaited. It tells whether the value was saved.
pub fn put<T: Serialize>(key: String, value: &T) -> impl Future<Output = bool> + use<T> {
    replace(key, stored::encode(value))
}

fn replace(key: String, value: Vec<u8>) -> impl Future<Output = bool> {
    if WORTH_KEEPING.iter().any(|folder| key.starts_with(folder)) {
        super::ask_to_persist();
    }
    let is_newer = NEWER.with_borrow(|keys| keys.contains(&key));
    let step = if is_newer { Step::Add } else { Step::Put };
    write(vec![step(key, value)])
}

/// Like [`put`], but the first value under a key stays.
pub fn add<T: Serialize>(key: String, value: &T) -> impl Future<Output = bool> + use<T> {
    write(vec![Step::Add(key, stored::encode(value))])
}

pub fn remove(key: String) -> impl Future<Output = bool> {
    write(vec![Step::Delete(key)])
}

fn write(steps: Vec<Step>) -> impl Future<Output = bool> {
    let written = transact(steps);
    async { written.await.is_ok() }
}

pub async fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    Some(list(key).await.pop()?.1)
}

/// The readable values whose keys start with `prefix`, with those keys, in their order.
pub async fn list<T: DeserializeOwned>(prefix: &str) -> Vec<(String, T)> {
    decoded(read(prefix).await.unwrap_or_default())
}

pub(super) fn decoded<T: DeserializeOwned>(entries: Vec<Entry>) -> Vec<(String, T)> {
    let mut values = Vec::new();
    for entry in entries {
        match stored::decode(&entry.value) {
            Ok(value) => values.push((entry.key, value)),
            Err(Unreadable::Newer) => {
                report_newer();
                NEWER.with_borrow_mut(|keys| keys.push(entry.key));
            }
            Err(Unreadable::Damaged) => set_aside(entry, Vec::new()),
        }
    }
    values
}

pub(super) async fn read(prefix: &str) -> Result<Vec<Entry>, Failure> {
    transact(vec![Step::Read(prefix.into())]).await
}

/// What a later release stored stays in place.
pub(super) fn report_newer() {
    report(Trouble::NewerEntry);
}

/// Tells the player, and moves a damaged entry out of the way in one transaction with `steps`.
pub(super) fn set_aside(Entry { key, value }: Entry, mut steps: Vec<Step>) {
    report(Trouble::DamagedEntry);
    steps.push(Step::Put([SET_ASIDE, &key].concat(), value));
    steps.push(Step::Delete(key));
    drop(transact(steps));
}
