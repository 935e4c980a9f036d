//! The worker's rulings in a game: whether a click was proved, and what single numbers settle.

use super::help::HelpRequest;
use super::puzzles;
use super::session::Session;
use super::text::learn as text;
use crate::minesweeper::thinking::think;
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::review::opened_by;
use denkpause::games::minesweeper::{Game, Mark, Move, referee, service};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

/// Makes or refuses `click`, if there is one, and then the single-number steps that are due.
pub fn rule(session: Session, click: Option<Move>) -> LocalBoxFuture<'static, ()> {
    Box::pin(async move {
        if let Some(click) = click {
            judge(session, click).await;
        }
        do_single_steps(session).await;
        puzzles::prepare_next(session);
    })
}

async fn judge(session: Session, click: Move) -> Option<()> {
    let game = move || session.game.read_untracked();
    let request = service::counterexample(&Scene::of(&game()), &opened_by(&game(), click));
    // A position that is too complex to judge is no fault of the player's.
    let Some(counterexample) = think(request).await?.unwrap_or(None) else {
        session.apply(click, Game::play);
        return None;
    };
    let terms = session.kind.get_untracked().terms();
    let penalty = referee::penalty(&game(), click, counterexample.cell, terms);
    // A double tap is one slip.
    if game().log().last().map(|entry| entry.action) != Some(penalty) {
        session.apply(penalty, Game::play);
    }
    if let Move::Slip(_) = penalty {
        session.help.ask(HelpRequest::Refute(counterexample));
    }
    Some(())
}

async fn do_single_steps(session: Session) -> Option<()> {
    if session.kind.get_untracked().terms().does_single_steps {
        let request = service::single_steps(&session.game.read_untracked().recording());
        play_all(session, &think(request).await?);
    }
    Some(())
}

/// Makes moves that need no ruling, and reports them as one.
pub fn play_all(session: Session, moves: &[Move]) {
    let before = session.game.read_untracked().opened();
    let is_flag = |action: &&Move| matches!(action, Move::Mark(_, Mark::Flag));
    let flagged = moves.iter().filter(is_flag).count();
    for &action in moves {
        session.apply(action, Game::play);
    }
    if moves.len() > 1 {
        let game = session.game.read_untracked();
        let (opened, left, to_go) = (game.opened() - before, game.mines_left(), game.to_go());
        let report = move || match opened {
            0 => text::flagged(flagged, left),
            _ => text::followed(opened, flagged, to_go),
        };
        session.message.set(report.into());
    }
}
