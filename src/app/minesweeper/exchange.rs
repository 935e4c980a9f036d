//! Sharing and saving a board, and opening a file. The worker parses files and writes the game IDs.

use super::session::Session;
use super::{ROUTE, opening};
use crate::browser::lifetime::{Task, detach};
use crate::browser::worker;
use crate::browser::{files, has_links, link_to};
use crate::text::common;
use crate::ui::notices::{alert, clear_alert};
use crate::ui::{Button, fetched, icons, share};
use denkpause::games::minesweeper::Kind;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::mbf;
use denkpause::games::minesweeper::service;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use web_sys::File;

/// Opens a board as a shared game, and a replay as its review. Call this from the page, so that
/// the reading outlives the dialog in which the file was picked.
pub fn file_opener() -> impl Fn(File) + Copy {
    type Open = fn(File) -> LocalBoxFuture<'static, Option<()>>;
    let reading = Task::idle();
    move |file| {
        clear_alert();
        reading.start(async move {
            match fetched!(minesweeper_review, opening::open, Open).await {
                Some(open) => drop(open(file).await),
                None => alert(common::PART_UNREACHABLE),
            }
        });
    }
}

/// Whether there is a link to this board. A game ID cannot carry Seminar rules, and that of a daily
/// would give the day's board away. Reactive.
pub fn can_share(session: Session) -> bool {
    has_links()
        && !session.awaits_mines()
        && !matches!(session.kind.get(), Kind::Seminar | Kind::Daily(_))
}

pub fn share_button(session: Session) -> AnyView {
    let on_press = move || {
        let game = session.game.read_untracked();
        let id = GameId {
            board: game.board().clone(),
            start: game.start(),
        };
        let folder = match session.kind.get_untracked().grade() {
            Some(_) => "/puzzle/",
            None => "/",
        };
        detach(async move {
            if let Some(id) = worker::ask(service::mask(&id)).await
                && let Some(link) = link_to(&[ROUTE, folder, &id].concat())
            {
                share(link);
            }
        });
    };
    view! { <Button label=common::SHARE icon=icons::SHARE on_press /> }.into_any()
}

/// The file shows every mine, so a game that is still on counts as assisted.
pub fn save_board(session: Session) {
    session.assist();
    let bytes = mbf::write(session.game.read_untracked().board());
    files::download("board.mbf", "application/octet-stream", &bytes);
}
