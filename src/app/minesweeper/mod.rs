//! The Minesweeper page.

mod board;
mod clock;
mod exchange;
mod learn;
mod mine_layer;
mod options;
mod play;
pub mod records;
mod result;
mod results;
mod session;
mod settings;
mod sources;
mod text;
mod typed;

pub use results::{RESULTS, replay_route};

use crate::ui::lazily;
use leptos::prelude::*;

const ROUTE: &str = "#/minesweeper";

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("", _) => sources::own_game(),
        ("daily", _) => sources::daily(),
        ("practice", _) => lazily!(minesweeper_extras, learn::practice::page()),
        ("analyse", _) => lazily!(minesweeper_extras, learn::analyse::page()),
        ("replay", id) => sources::stored_replay(id.into()),
        (id, _) => sources::link(id.into()),
    }
}

/// The board's tab stop.
const CURSOR: &str = "[role=gridcell][tabindex]";
