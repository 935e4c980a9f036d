//! The Minesweeper page.

mod board;
mod clock;
mod dealer;
mod exchange;
mod options;
mod play;
mod replay;
mod result;
pub mod settings;
mod table;
mod typed;

use crate::browser::lifetime::{detach, spawn};
use crate::browser::worker::Worker;
use crate::ui::redrawn;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::service::{Reply, Request};
use denkpause::games::minesweeper::{Entry, Kind, Move, Puzzle};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use table::Table;
use wasm_bindgen::JsCast;

const SOLVER: Worker<Request, Reply> = Worker::named("solver");
const ROUTE: &str = "#/minesweeper";

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(rest: String) -> AnyView {
    SOLVER.start();
    if rest.is_empty() {
        return own_game();
    }
    let read = RwSignal::new(None);
    spawn(async move { read.set(Some(exchange::read_id(rest).await)) });
    redrawn(move || match read.get() {
        None => ().into_any(),
        Some(Some(id)) => untrack(|| linked_game(id)),
        Some(None) => untrack(own_game),
    })
}

fn own_game() -> AnyView {
    let table = Table::new("minesweeper", "minesweeper.clock");
    table.journal.load(move |saved| match saved {
        Some((puzzle, log)) => table.resume(puzzle, log),
        None => {
            table.restart();
            true
        }
    });
    play::page(table, false)
}

/// It has a save of its own, so that it never replaces the player's game.
fn linked_game(GameId { board, start }: GameId) -> AnyView {
    let table = Table::new("minesweeper-link", "minesweeper.link-clock");
    let linked = Puzzle {
        kind: Kind::Given,
        board,
    };
    table
        .journal
        .load(move |saved: Option<(Puzzle, Vec<Entry>)>| {
            let opens_start = |log: &[Entry]| {
                start.is_none_or(|cell| {
                    log.get(1)
                        .is_some_and(|entry| entry.action == Move::Open(cell))
                })
            };
            // Once the page is ready, only the way back to a replaced game leads here.
            let is_way_back = table.ready.get_untracked();
            match saved {
                Some((puzzle, log)) if is_way_back || (puzzle == linked && opens_start(&log)) => {
                    table.resume(puzzle, log)
                }
                _ => {
                    table.begin_known(linked.clone(), start);
                    true
                }
            }
        });
    play::page(table, true)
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
