//! The lists on this device, and their routes.

use super::ROUTE;
use crate::browser::{fresh_seed, navigate, timestamp};
use crate::saving::{change, look, read};
use crate::text::{Text, common};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::lifecycle::lists::{self, List};
use denkpause::store::keys::{hex, parse_hex};

/// The route of a list's page.
pub fn route(address: u64) -> String {
    [ROUTE, "/", &hex(address)].concat()
}

/// Saves a new list and opens its page.
pub fn add(saved: SavedList) {
    navigate(&route(change(|store| {
        lists::add(store, saved, timestamp(), fresh_seed())
    })));
}

/// Learns what other tabs have done to the lists.
pub async fn refresh() -> Result<(), Text> {
    read(&lists::reads()).await.or(Err(common::CANNOT_READ))
}

/// `address` is as a route has it. A list that this tab knows is found without storage too.
pub async fn find(address: &str) -> Result<Option<List>, Text> {
    let refreshed = refresh().await;
    match parse_hex(address).and_then(|address| look(|store| lists::find(store, address))) {
        None => refreshed.map(|()| None),
        found => Ok(found),
    }
}
