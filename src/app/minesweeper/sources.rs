//! Where the game on the page comes from: the player's settings, a link, or the day.

use super::play;
use super::session::Session;
use super::text::formats as text;
use crate::browser::worker;
use crate::text::common::PART_UNREACHABLE;
use crate::ui::notices::alert;
use crate::ui::{awaited, fetched};
use denkpause::games::daily::Day;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::{self, FormatError, Read};
use denkpause::games::minesweeper::generate::Grade;
use denkpause::games::minesweeper::{Game, Kind, Move, Puzzle, Spec, Terms, service};
use denkpause::lifecycle::Source;
use denkpause::lifecycle::minesweeper::{shared, shared_puzzle};
use leptos::prelude::*;
use strum::VariantArray;

pub fn own_game() -> AnyView {
    let session = Session::new(Source::Own);
    session.open(|_| true, move || session.restart());
    play::page(session)
}

/// A refused ID leaves the player with their own game.
pub fn link(id: String, is_puzzle: bool) -> AnyView {
    type Wording = fn(FormatError) -> String;
    awaited(move || {
        let request = service::read(&formats::Source::GameId(id.clone()));
        async move {
            let id = match worker::try_ask(request).await.ok_or(PART_UNREACHABLE)? {
                Ok(Read::Board(id)) => Some(id),
                Ok(Read::Replay(_)) => None,
                Err(error) => {
                    let wording = fetched!(minesweeper_extras, text::bad_link, Wording).await;
                    let wording = wording.ok_or(PART_UNREACHABLE)?;
                    alert(move || wording(error));
                    None
                }
            };
            Ok(move || id.map_or_else(own_game, |id| shared_game(id, is_puzzle)))
        }
    })
}

fn shared_game(GameId { board, start }: GameId, is_puzzle: bool) -> AnyView {
    // Without a start, or in a size that no grade has, it can only be a plain board.
    let mut grades = Grade::VARIANTS
        .iter()
        .filter(|_| is_puzzle && start.is_some());
    let grade = grades.find(|grade| Spec::of(&board) == Some(grade.spec()));
    let kind = grade.map_or(Kind::Given, |&grade| Kind::Graded(grade, Terms::default()));
    let puzzle = Puzzle { kind, board };
    let session = Session::new(match grade {
        Some(_) => shared_puzzle(&puzzle),
        None => shared(&puzzle.board),
    });
    // Two links may have one board and different starts.
    let opens_start = move |game: &Game| {
        let first = game
            .log()
            .iter()
            .find(|entry| entry.action.cell().is_some());
        start.is_none_or(|cell| first.is_some_and(|entry| entry.action == Move::Open(cell)))
    };
    session.open(opens_start, move || {
        session.begin_known(puzzle.clone(), start)
    });
    play::page(session)
}

pub fn daily(day: Day) -> AnyView {
    let session = Session::new(Source::Daily(day));
    let begin = move || async move {
        let GameId { board, start } = worker::try_ask(service::daily(&day))
            .await
            .ok_or(PART_UNREACHABLE)?;
        let setup = Vec::from_iter(start.map(Move::Open));
        session.begin(
            Puzzle {
                kind: Kind::Daily(day),
                board,
            },
            &setup,
        );
        Ok(())
    };
    session.open(|_| true, move || session.loader.start(begin));
    play::page(session)
}
