//! Links and files, in and out. The worker reads and masks them.

use super::learn::review::Opening;
use super::table::Table;
use super::{ROUTE, SOLVER};
use crate::browser::lifetime::{Task, detach};
use crate::browser::notices::{alert, clear_alert};
use crate::browser::{files, link_to, navigate};
use crate::text::minesweeper::formats as text;
use crate::text::shell;
use crate::ui::{Button, icons, share};
use denkpause::games::minesweeper::Kind;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::{FormatError, MAX_FILE_BYTES, Read, Source, mbf};
use denkpause::games::minesweeper::service::{Reply, Request};
use leptos::prelude::*;
use web_sys::File;

pub async fn read_id(id: String) -> Option<GameId> {
    match read(Source::GameId(id), text::bad_link).await? {
        Read::Board(id) => Some(id),
        Read::Replay(_) => None,
    }
}

/// A board opens as a linked game, and a replay in `reviewed`.
/// `reading` belongs to the page, so that it outlives the dialog in which the file was picked.
pub fn open_file(file: File, reading: Task, reviewed: RwSignal<Option<Opening>>) {
    clear_alert();
    if file.size() > MAX_FILE_BYTES as f64 {
        return alert(|| text::bad_file(FormatError::TooLarge));
    }
    // An MBF file has no mark but its name.
    let name = file.name().to_ascii_lowercase();
    let is_board = name.ends_with(".mbf") || name.ends_with(".abf");
    reading.start(async move {
        let source = match is_board {
            true => files::read(&file).await.map(Source::Mbf),
            false => files::read_text(&file).await.map(Source::Rawvf),
        };
        let Some(source) = source else {
            return alert(text::UNREADABLE);
        };
        match read(source, text::bad_file).await {
            Some(Read::Board(id)) => {
                if let Some(route) = route_to(id).await {
                    navigate(&route);
                }
            }
            Some(Read::Replay(recording)) => reviewed.set(Some(recording.into())),
            None => {}
        }
    });
}

async fn read(source: Source, refusal: fn(FormatError) -> String) -> Option<Read> {
    match SOLVER.ask(&Request::Read(source)).await? {
        Reply::Read(read) => read.map_err(|error| alert(move || refusal(error))).ok(),
        _ => None,
    }
}

async fn route_to(id: GameId) -> Option<String> {
    match SOLVER.ask(&Request::Mask(id)).await? {
        Reply::Masked(id) => Some([ROUTE, "/", &id].concat()),
        _ => None,
    }
}

/// An ID cannot carry Seminar rules, and it would give the day's board away. Reactive.
pub fn can_share(table: Table) -> bool {
    !table.awaits_mines() && !matches!(table.kind.get(), Kind::Seminar | Kind::Daily(_))
}

pub fn share_button(table: Table) -> AnyView {
    let on_press = move || {
        let game = table.game.read_untracked();
        let id = GameId {
            board: game.board().clone(),
            start: game.start(),
        };
        detach(async {
            if let Some(route) = route_to(id).await {
                share(link_to(&route));
            }
        });
    };
    view! { <Button label=shell::SHARE icon=icons::SHARE on_press /> }.into_any()
}

/// The file shows every mine, so a game that is still on counts as assisted.
pub fn save_board(table: Table) {
    table.assist();
    let bytes = mbf::write(table.game.read_untracked().board());
    files::download("board.mbf", "application/octet-stream", &bytes);
}
