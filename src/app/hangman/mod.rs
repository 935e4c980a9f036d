//! The Hangman pages. Each decides where its words come from, and plays them on a `Board`.

mod board;
mod built_in;
mod daily;
mod dealing;
mod frame;
pub mod linked;
mod lists;
mod options;
mod own;
mod practice;
pub mod records;
mod secret_word;
mod session;
mod text;
mod two_players;
mod waiting;

pub use waiting::waiting;

use crate::about::About;
use crate::ui::lazily;
use denkpause::games::hangman::{Drawing, Game};
use denkpause::lifecycle::Playable;
use leptos::prelude::*;

pub const ABOUT: About = About {
    name: Game::NAME,
    route: "#/hangman",
    title: text::TITLE,
    blurb: text::BLURB,
    picture: || match options::drawing() {
        Drawing::Gallows => include_str!("pictures/gallows.svg"),
        Drawing::Flower => include_str!("pictures/flower.svg"),
    },
};

/// `rest` is what follows `#/hangman/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.split('/').next().unwrap_or_default() {
        "" => own::page(),
        "daily" => lazily!(hangman_extras, daily::page(rest: String)),
        "two-players" => lazily!(hangman_extras, two_players::page()),
        "lists" | "list" | "results" => lazily!(hangman_lists, lists::page(rest: String)),
        _ => link_page(rest),
    }
}

/// A download apart from the player's own game, which a class has no use for.
pub fn link_page(packed: String) -> AnyView {
    lazily!(wordlink, linked::page(packed: String))
}
