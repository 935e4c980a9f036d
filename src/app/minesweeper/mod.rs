//! The Minesweeper page.

mod board;
mod clock;
mod dealer;
mod exchange;
mod learn;
mod options;
mod play;
mod result;
mod results;
pub mod settings;
mod sources;
mod table;
mod typed;

pub use results::{RESULTS, replay_route};

use crate::browser::lifetime::detach;
use crate::browser::worker::Worker;
use crate::ui::lazily;
use denkpause::games::minesweeper::service::{Reply, Request};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

const SOLVER: Worker<Request, Reply> = Worker::named("solver");
const ROUTE: &str = "#/minesweeper";

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(rest: String) -> AnyView {
    SOLVER.start();
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("", _) => sources::own_game(),
        ("daily", _) => sources::daily(),
        ("practice", _) => lazily!(minesweeper_study, learn::practice::page()),
        ("analyse", _) => lazily!(minesweeper_study, learn::analyse::page()),
        ("replay", id) => sources::stored_replay(id.into()),
        (id, _) => sources::link(id.into()),
    }
}

/// The board's tab stop, for [`focus_soon`].
const CURSOR: &str = "[role=gridcell][tabindex]";

/// Moves the focus once the page shows the changes just made.
fn focus_soon(selector: &'static str) {
    detach(async move {
        TimeoutFuture::new(0).await;
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}
