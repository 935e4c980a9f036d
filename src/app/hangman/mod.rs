//! The Hangman pages. Each decides where its words come from, and plays them on a `Table`.

mod built_in;
mod daily;
mod lists;
mod options;
mod own;
mod session;
mod table;
mod two_players;

pub use daily::daily_puzzle;

use leptos::prelude::*;

/// `rest` is what follows `#/hangman/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.as_str() {
        "daily" => daily::page(),
        "two-players" => two_players::page(),
        route if route.starts_with("lists") => {
            crate::ui::lazily!(hangman_lists, lists::page(rest: String))
        }
        _ => own::page(),
    }
}
