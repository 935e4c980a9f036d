//! Dealing puzzles. The next is made while one is being solved.

use super::session::Session;
use super::settings;
use crate::browser::lifetime::detach;
use crate::browser::{fresh_seed, worker};
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::generate::Grade;
use denkpause::games::minesweeper::{Game, Kind, Move, Puzzle, service};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    /// The grade that was asked for, and the puzzle once it is made.
    static NEXT: RefCell<Option<(Grade, Option<GameId>)>> = const { RefCell::new(None) };
}

async fn make(grade: Grade) -> Option<GameId> {
    worker::ask(service::graded(&grade, &fresh_seed())).await
}

pub fn prepare_next(session: Session) {
    if let Kind::Graded(grade, _) = session.kind.get_untracked()
        && session.is_own()
        && NEXT.with_borrow(|next| next.as_ref().is_none_or(|next| next.0 != grade))
    {
        NEXT.set(Some((grade, None)));
        detach(async move { NEXT.set(make(grade).await.map(|id| (grade, Some(id)))) });
    }
}

/// `None` if the worker failed.
pub fn deal(session: Session, kind: Kind) -> LocalBoxFuture<'static, Option<()>> {
    Box::pin(async move {
        let grade = kind.grade()?;
        let GameId { board, start } = match NEXT.take() {
            Some((made, Some(id))) if made == grade => id,
            _ => make(grade).await?,
        };
        let mut setup = vec![Move::Open(start?)];
        if kind.terms().does_single_steps {
            let mut game = Game::new(board.clone(), kind.rules());
            game.play(setup[0], 0).ok()?;
            setup.extend(worker::ask(service::single_steps(&game.recording())).await?);
        }
        // The player may have chosen something else meanwhile.
        if untrack(settings::chosen).0 == kind {
            session.begin(Puzzle { kind, board }, &setup);
            prepare_next(session);
        }
        Some(())
    })
}
