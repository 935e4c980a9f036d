//! The Minesweeper page.

mod asides;
mod board;
mod clock;
mod exchange;
mod guide;
mod help;
mod learn;
mod mine_layer;
mod opening;
mod options;
mod pencil;
mod play;
mod puzzles;
pub mod records;
mod referee;
mod replays;
mod result;
mod session;
mod settings;
mod sources;
mod tap;
mod text;
mod thinking;
mod typed;

use crate::about::About;
use crate::daily;
use crate::ui::lazily;
use denkpause::games::minesweeper::Game;
use denkpause::lifecycle::Playable;
use leptos::prelude::*;

pub const ABOUT: About = About {
    name: Game::NAME,
    route: ROUTE,
    title: text::page::TITLE,
    blurb: text::page::BLURB,
    picture: || include_str!("picture.svg"),
};

const ROUTE: &str = "#/minesweeper";
const LEARN_ROUTE: &str = "#/minesweeper/learn";

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("", _) => sources::own_game(),
        ("guide", _) => lazily!(minesweeper_guide, guide::page()),
        ("learn" | "practice", _) => lazily!(minesweeper_learn, learn::course::page(rest: String)),
        ("analyse", _) => lazily!(minesweeper_learn, learn::analyse::page()),
        ("replay", _) => lazily!(minesweeper_review, replays::page(rest: String)),
        _ => lazily!(minesweeper_given, given(rest: String)),
    }
}

/// A board that the day or a link gives.
fn given(rest: String) -> AnyView {
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("daily", date) => daily::page(ABOUT.name, date, sources::daily),
        ("puzzle", id) => sources::link(id.into(), true),
        (id, _) => sources::link(id.into(), false),
    }
}

/// The board's tab stop.
const CURSOR: &str = ".board [tabindex]";
