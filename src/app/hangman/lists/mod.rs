//! A teacher's own lists: bringing them in, keeping them, and sharing them with a class.

mod adjust;
mod editor;
mod import;
mod list;
mod overview;
pub mod saved;
mod sharing;
mod table;
pub mod text;

pub use sharing::loopback_note;

use crate::browser::worker;
use crate::ui::bar::Back;
use denkpause::games::hangman::word_list::service;
use leptos::prelude::*;

const ROUTE: &str = "#/hangman/lists";
const TO_ALL_LISTS: Back = Back(text::ALL_LISTS, ROUTE);

/// `rest` is what follows `#/hangman/`: `lists`, or `lists/` and the ID of a saved list.
pub fn page(rest: String) -> AnyView {
    worker::start(service::WORKER);
    match rest.trim_start_matches("lists").trim_matches('/') {
        "" => overview::page(),
        id => list::page(id),
    }
}
