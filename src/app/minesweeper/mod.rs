//! The Minesweeper page.

mod board;
mod clock;
mod exchange;
mod learn;
mod mine_layer;
mod options;
mod play;
pub mod records;
mod replays;
mod result;
mod session;
mod settings;
mod sources;
mod text;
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

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("", _) => sources::own_game(),
        ("daily", date) => daily::page(ABOUT.name, date, sources::daily),
        ("practice", _) => lazily!(minesweeper_extras, learn::practice::page()),
        ("analyse", _) => lazily!(minesweeper_extras, learn::analyse::page()),
        ("replay", _) => lazily!(minesweeper_extras, replays::page(rest: String)),
        (id, _) => sources::link(id.into()),
    }
}

/// The board's tab stop.
const CURSOR: &str = "[role=gridcell][tabindex]";
