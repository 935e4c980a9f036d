//! A teacher's own lists: bringing them in, keeping them, and sharing them with a class.

mod adjust;
mod draft;
mod editor;
mod import;
mod list;
mod overview;
pub mod saved;
mod sharing;
mod table;

pub use sharing::loopback_note;

use crate::browser::worker::Worker;
use crate::text::Text;
use crate::ui::{LinkButton, icons};
use denkpause::games::hangman::word_list::service::{Reply, Request};
use leptos::prelude::*;

pub const READER: Worker<Request, Reply> = Worker::named("reader");

const ROUTE: &str = "#/hangman/lists";

/// `rest` is what follows `#/hangman/`: `lists`, or `lists/` and the ID of a saved list.
pub fn page(rest: String) -> AnyView {
    READER.start();
    match rest.trim_start_matches("lists").trim_matches('/') {
        "" => overview::page(),
        id => list::page(id),
    }
}

fn back(label: Text, href: &'static str) -> AnyView {
    view! { <LinkButton label href icon=icons::BACK /> }.into_any()
}
