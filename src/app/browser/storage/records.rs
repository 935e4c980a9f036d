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
            Err(why) => unreadable(vec![entry], why),
        }
    }
    values
}

pub(super) async fn read(prefix: &str) -> Result<Vec<Entry>, Failure> {
    transact(vec![Step::Read(prefix.into())]).await
}

/// Tells the player, and sets damaged entries aside. A later release's entries stay in place.
pub(super) fn unreadable(entries: Vec<Entry>, why: Unreadable) {
    if why == Unreadable::Newer {
        return alert(shell::NEWER_DATA);
    }
    alert(shell::DAMAGED_DATA);
    let mut steps = Vec::new();
    for Entry { key, value } in entries {
        steps.push(Step::Put([SET_ASIDE, &key].concat(), value));
        steps.push(Step::Delete(key));
    }
    drop(transact(steps));
}
