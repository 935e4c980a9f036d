//! The lists on this device. A record never changes: an edited list is saved under a new ID.

use super::{ROUTE, draft};
use crate::browser::lifetime::detach;
use crate::browser::storage::records;
use crate::browser::{fresh_seed, timestamp};
use denkpause::games::hangman::word_list::SavedList;
use std::cell::RefCell;

const FOLDER: &str = "list/";
const RANDOM_BITS: u32 = 20;

thread_local! {
    /// Lists whose write is under way or has failed. They can be played and shared all the same.
    static UNWRITTEN: RefCell<Vec<(String, SavedList)>> = const { RefCell::new(Vec::new()) };
}

fn key(id: &str) -> String {
    [FOLDER, id].concat()
}

/// The route of a list's page.
pub fn route(id: &str) -> String {
    [ROUTE, "/", id].concat()
}

/// Gives the new list's ID. The list that it `replaces` goes only once this one is written.
pub fn add(saved: SavedList, replaces: Option<String>) -> String {
    // The time leads, so that the keys are in the order of saving.
    let id = records::key(
        "",
        timestamp() << RANDOM_BITS | fresh_seed() >> (64 - RANDOM_BITS),
    );
    put(id.clone(), saved, replaces);
    id
}

pub fn put(id: String, saved: SavedList, replaces: Option<String>) {
    let written = records::put(key(&id), &saved);
    replaces.as_deref().map(forget);
    UNWRITTEN.with_borrow_mut(|lists| lists.push((id.clone(), saved)));
    detach(async move {
        if written.await {
            forget(&id);
            replaces.as_deref().map(remove);
        }
    });
}

fn forget(id: &str) {
    UNWRITTEN.with_borrow_mut(|lists| lists.retain(|(other, _)| other != id));
}

pub fn remove(id: &str) {
    forget(id);
    draft::discard(id);
    drop(records::remove(key(id)));
}

pub async fn get(id: &str) -> Option<SavedList> {
    let unwritten = UNWRITTEN.with_borrow(|lists| lists.iter().find(|list| list.0 == id).cloned());
    match unwritten {
        Some((_, saved)) => {
            // Trying again also tells of a failure on the page that shows the list.
            drop(records::put(key(id), &saved));
            Some(saved)
        }
        None => records::get(&key(id)).await,
    }
}

/// Each list with its ID, the newest first.
pub async fn all() -> Vec<(String, SavedList)> {
    let mut lists = records::list(FOLDER).await;
    for (key, _) in &mut lists {
        key.drain(..FOLDER.len());
    }
    for list in UNWRITTEN.with_borrow(Vec::clone) {
        if lists.iter().all(|(id, _)| *id != list.0) {
            lists.push(list);
        }
    }
    lists.reverse();
    lists
}
