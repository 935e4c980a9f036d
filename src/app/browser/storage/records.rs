//! Stored values that are written whole: results, word lists and the like.
//!
//! Keys are paths such as `result/simon/<id>`. No key may be the start of another.

use super::database::{Entry, Failure, Step, transact};
use crate::browser::notices::alert;
use crate::text::shell;
use denkpause::stored::{self, Unreadable};
use serde::{Serialize, de::DeserializeOwned};

pub use stored::keys::key;

/// Where unreadable entries are kept, so that a backup still carries them.
const SET_ASIDE: &str = "damaged/";

/// What a player would miss if the browser cleared its storage.
const WORTH_KEEPING: [&str; 2] = ["result/", "list/"];

/// The write happens whether or not the future is awaited. It tells whether the value was saved.
pub fn put<T: Serialize>(key: String, value: &T) -> impl Future<Output = bool> + use<T> {
    if WORTH_KEEPING.iter().any(|folder| key.starts_with(folder)) {
        super::ask_to_persist();
    }
    write(vec![Step::Put(key, stored::encode(value))])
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
    let mut values = Vec::new();
    for entry in read(prefix).await.unwrap_or_default() {
        match stored::decode(&entry.value) {
            Ok(value) => values.push((entry.key, value)),
            Err(Unreadable::Newer) => report_newer(),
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
    alert(shell::NEWER_DATA);
}

/// Tells the player, and moves a damaged entry out of the way in one transaction with `steps`.
pub(super) fn set_aside(Entry { key, value }: Entry, mut steps: Vec<Step>) {
    alert(shell::DAMAGED_DATA);
    steps.push(Step::Put([SET_ASIDE, &key].concat(), value));
    steps.push(Step::Delete(key));
    drop(transact(steps));
}
