//! Where the game on the session comes from. Each source has a save of its own, so that none
//! replaces the game of another.

use super::session::Session;
use super::{exchange, play, results};
use crate::browser::lifetime::{Task, spawn};
use crate::browser::worker;
use crate::daily::{goes_on, today};
use crate::minesweeper::text::formats as text;
use crate::ui::notices::alert;
use crate::ui::redrawn;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{Entry, Kind, Move, Puzzle};
use leptos::prelude::*;

type Saved = Option<(Puzzle, Vec<Entry>)>;

pub fn own_game() -> AnyView {
    play::page(own_session(), false)
}

fn own_session() -> Session {
    let session = Session::new("minesweeper", "minesweeper.clock");
    session.journal.load(move |saved: Saved| match saved {
        Some((puzzle, log)) => session.resume(puzzle, log),
        None => {
            session.restart();
            true
        }
    });
    session
}

/// Shows a stored replay in front of the player's own game.
pub fn stored_replay(id: String) -> AnyView {
    let session = own_session();
    spawn(async move {
        match results::replay(&id).await {
            None => alert(text::NO_REPLAY),
            Some(recording) => session.reviewed.set(Some(recording.into())),
        }
    });
    play::page(session, false)
}

/// A refused ID leaves the player with their own game.
pub fn link(id: String) -> AnyView {
    let read = RwSignal::new(None);
    spawn(async move { read.set(Some(exchange::read_id(id).await)) });
    redrawn(move || match read.get() {
        None => ().into_any(),
        Some(Some(id)) => untrack(|| linked_game(id)),
        Some(None) => untrack(own_game),
    })
}

fn linked_game(GameId { board, start }: GameId) -> AnyView {
    let session = Session::new("minesweeper-link", "minesweeper.link-clock");
    let linked = Puzzle {
        kind: Kind::Given,
        board,
    };
    session.journal.load(move |saved: Saved| {
        let opens_start = |log: &[Entry]| {
            let first = log.iter().find(|entry| entry.action.cell().is_some());
            start.is_none_or(|cell| first.is_some_and(|entry| entry.action == Move::Open(cell)))
        };
        match saved {
            Some((puzzle, log))
                if is_way_back(session) || (puzzle == linked && opens_start(&log)) =>
            {
                session.resume(puzzle, log)
            }
            _ => {
                session.begin_known(linked.clone(), start);
                true
            }
        }
    });
    play::page(session, true)
}

/// The day is read when the page opens, so midnight does not end a game.
pub fn daily() -> AnyView {
    let session = Session::new("minesweeper-daily", "minesweeper.daily-clock");
    let (day, dealing) = (today(), Task::idle());
    let kind = Kind::Daily(day);
    session.journal.load(move |saved: Saved| {
        if let Some((puzzle, log)) = saved {
            // A repeat has no streak at stake, and nothing on its page leads to today's board.
            let is_repeat = log
                .first()
                .is_some_and(|entry| entry.action == Move::Assist);
            let stays = match puzzle.kind {
                Kind::Daily(saved) if !is_repeat => goes_on(saved, session.journal),
                saved => saved == kind,
            } || is_way_back(session);
            // Another day's game is resumed too, so that replacing it counts it as lost.
            let is_legal = session.resume(puzzle, log);
            if stays || !is_legal {
                return is_legal;
            }
            session.ready.set(false);
        }
        dealing.start(async move {
            if let Some(GameId {
                board,
                start: Some(start),
            }) = worker::ask(service::daily(&day)).await
            {
                session.begin(Puzzle { kind, board }, &[Move::Open(start)]);
            }
        });
        true
    });
    play::page(session, true)
}

/// Once the session is ready, only the way back to a replaced game loads another.
fn is_way_back(session: Session) -> bool {
    session.ready.get_untracked()
}
