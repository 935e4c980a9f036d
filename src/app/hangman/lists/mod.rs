//! A teacher's own lists: bringing them in, keeping them, sharing them, and what comes back.

mod adjust;
mod editor;
mod import;
mod list;
mod overview;
mod receiving;
mod results;
pub mod saved;
mod settings;
mod sharing;
mod table;
mod text;

pub use sharing::{loopback_note, qr_picture};
pub use text::SAVING;

use super::linked::unopened;
use super::practice::{self, Class};
use crate::browser::worker;
use crate::ui::bar::Back;
use crate::ui::{awaited, lazily};
use denkpause::games::hangman::word_list::service;
use leptos::prelude::*;

const ROUTE: &str = "#/hangman/lists";
const TO_ALL_LISTS: Back = Back(text::ALL_LISTS, ROUTE);

/// `rest` is what follows `#/hangman/`.
pub fn page(rest: String) -> AnyView {
    let (name, rest) = rest.split_once('/').unwrap_or((&rest, ""));
    if name == "list" {
        return play(rest.into());
    }
    worker::start(service::WORKER);
    match (name, rest.trim_matches('/')) {
        ("results", code) => receiving::page(code),
        (_, "") => overview::page(),
        (_, address) => list::page(address),
    }
}

/// An own list, as its class gets it.
fn play(address: String) -> AnyView {
    awaited(move || {
        let address = address.clone();
        async move {
            let version = saved::find(&address).await?.map(|list| list.version);
            Ok(
                move || match version.filter(|own| own.deleted_at.is_none()) {
                    None => unopened(text::GONE),
                    Some(own) => {
                        let class = Class {
                            link: own.saved.into(),
                            assignment: own.assignment,
                            is_own: true,
                        };
                        lazily!(wordlink, practice::page(class: Class))
                    }
                },
            )
        }
    })
}
