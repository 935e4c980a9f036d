//! The lists on this device, and their routes.

use super::ROUTE;
use crate::browser::{fresh_seed, navigate, timestamp};
use crate::saving::{change, look, read};
use crate::text::{Text, common};
use denkpause::games::hangman::assignment::{Assignment, PracticeOptions};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::lifecycle::lists::{self, List, Version};
use denkpause::store::keys::{hex, parse_hex};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The route of a list's page.
pub fn route(address: u64) -> String {
    [ROUTE, "/", &hex(address)].concat()
}

/// Saves a new list and opens its page.
pub fn add(saved: SavedList, options: PracticeOptions) {
    let mut assignment = Assignment::new(fresh_seed(), &saved.list.entries);
    assignment.options = options;
    keep(saved, assignment);
}

/// Saves the list of a class link and opens its page. The copy receives that link's hand-ins,
/// unless another list on this device already does.
pub async fn add_copy(saved: SavedList, assignment: Assignment) {
    let _ = refresh().await;
    keep(saved, assignment);
}

fn keep(saved: SavedList, assignment: Assignment) {
    let address = fresh_seed();
    let version = Version {
        assignment,
        ..Version::new(saved, timestamp(), address)
    };
    change(|store| lists::add(store, version));
    navigate(&route(address));
}

/// Gives the page a list's address, without opening it anew.
pub fn show_address(address: u64) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route(address)));
    }
}

/// Learns what other tabs have done to the lists.
pub async fn refresh() -> Result<(), Text> {
    read(&lists::reads()).await.or(Err(common::CANNOT_READ))
}

/// `address` is the hexadecimal part of a route. A list that this tab knows is found even if
/// storage cannot be read.
pub async fn find(address: &str) -> Result<Option<List>, Text> {
    let refreshed = refresh().await;
    match parse_hex(address).and_then(|address| look(|store| lists::find(store, address))) {
        None => refreshed.map(|()| None),
        found => Ok(found),
    }
}
