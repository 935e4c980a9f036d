//! Links and files, in and out. The worker reads and masks them.

use super::ROUTE;
use super::replays;
use super::session::Session;
use crate::browser::lifetime::{Task, detach};
use crate::browser::worker;
use crate::browser::{files, has_links, link_to, navigate};
use crate::minesweeper::text::formats as text;
use crate::text::common;
use crate::ui::notices::{alert, clear_alert};
use crate::ui::{Button, fetched, icons, share};
use denkpause::games::minesweeper::Kind;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::{FormatError, MAX_FILE_BYTES, Read, Source, mbf};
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
            match fetched!(minesweeper_extras, open_file, Open).await {
                Some(open) => drop(open(file).await),
                None => alert(common::PART_UNREACHABLE),
            }
        });
    }
}

fn open_file(file: File) -> LocalBoxFuture<'static, Option<()>> {
    Box::pin(async move {
        match read_file(file).await? {
            Ok(Read::Board(id)) => navigate(&route_to(id).await?),
            Ok(Read::Replay(recording)) => replays::open(recording, false).await,
            Err(error) => alert(move || text::bad_file(error)),
        }
        Some(())
    })
}

async fn read_file(file: File) -> Option<Result<Read, FormatError>> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Some(Err(FormatError::TooLarge));
    }
    // An MBF file has no mark but its name.
    let name = file.name().to_ascii_lowercase();
    let source = match name.ends_with(".mbf") || name.ends_with(".abf") {
        true => files::read(&file).await.map(Source::Mbf),
        false => files::read_text(&file).await.map(Source::Rawvf),
    };
    if source.is_none() {
        alert(text::UNREADABLE);
    }
    worker::ask(service::read(&source?)).await
}

async fn route_to(id: GameId) -> Option<String> {
    Some([ROUTE, "/", &worker::ask(service::mask(&id)).await?].concat())
}

/// An ID cannot carry Seminar rules, and it would give the day's board away. Reactive.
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
        detach(async {
            if let Some(link) = route_to(id).await.and_then(|route| link_to(&route)) {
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
