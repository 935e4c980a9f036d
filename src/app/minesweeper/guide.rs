//! The guided first board: it teaches number, flag and chord, one move at a time.

use super::board::Notes;
use super::learn::marks::{self, Mark};
use super::session::Session;
use super::settings::OFFERS_GUIDE;
use super::tap::Tap;
use super::text::{guide as text, page, status};
use super::{ABOUT, CURSOR, LEARN_ROUTE, ROUTE, play};
use crate::browser::focus::focus_soon;
use crate::text::common;
use crate::ui::bar::Back;
use crate::ui::{Button, GamePage, Learn, LinkButton, ResultCard, Side, Status, When, icons};
use denkpause::games::minesweeper::course::guide::{self, Cue};
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::{self as rules, Cell, Kind, Move, Puzzle};
use denkpause::lifecycle::minesweeper::shared;
use leptos::prelude::*;

const TARGET: Mark = Mark("chosen target", text::FRAMED);

pub fn page() -> AnyView {
    let GameId { board, start } = guide::board();
    let puzzle = Puzzle {
        kind: Kind::Given,
        board,
    };
    let session = Session::new(shared(&puzzle.board));
    session.open(
        |game| game.status() == rules::Status::Playing,
        move || session.begin_known(puzzle.clone(), start),
    );
    play::listen_to_player(session);
    view! {
        <GamePage
            name=ABOUT.name
            title=ABOUT.title
            mode=text::TITLE
            learn=Learn::Route(LEARN_ROUTE)
            keys_to=&[CURSOR]
            back=Back(page::OWN_GAME, ROUTE)
        >
            <When test=move || session.ready.get()>
                {play::head(session)} {play::surface(session)} {side(session)}
                <div class="thumb">{play::flag_mode(session)}</div>
            </When>
        </GamePage>
    }
    .into_any()
}

fn side(session: Session) -> AnyView {
    let cue = move || guide::cue(&session.game.read());
    let state = move || session.game.read().status();
    let touches = window().match_media("(pointer: coarse)");
    let touches = matches!(touches, Ok(Some(query)) if query.matches());
    Effect::new(move |asked_for_flag: Option<bool>| {
        let cue = cue();
        // A first-timer may tap where they should hold, and that must not lose the game.
        let asks_for_flag = touches && cue.is_some_and(|cue| matches!(cue.action, Move::Mark(..)));
        if asks_for_flag != asked_for_flag.unwrap_or(false) {
            session.tap.set(if asks_for_flag {
                Tap::Flags
            } else {
                Tap::Opens
            });
        }
        session.cells.annotate(cue.map_or_else(Vec::new, notes));
        // Keys and screen readers are then at the cell that the sentence is about.
        if let Some(cell) = cue.and_then(|cue| cue.action.cell()) {
            untrack(|| session.cells.look_at(cell));
        }
        asks_for_flag
    });
    let said = move || match (state(), cue()) {
        (rules::Status::Won, _) => status::WON.to_string(),
        (rules::Status::Lost(loss), _) => status::lost(loss, session.cells.orientation()),
        (_, Some(cue)) => {
            let number = cue
                .number
                .map(|cell| session.game.read().board().clue(cell));
            text::cue(cue, number.unwrap_or(0), touches)
        }
        (_, None) => session.message.read().get().into_owned(),
    };
    let undo = move || {
        session.play(Move::Undo);
        focus_soon(CURSOR);
    };
    view! {
        <Side>
            <Status text=said />
            <When test=move || state() == rules::Status::Won>{finished()}</When>
            <When test=move || matches!(state(), rules::Status::Lost(_))>
                <ResultCard title=text::NO_HARM won=false>
                    <Button label=page::UNDO icon=icons::UNDO primary=true on_press=undo />
                </ResultCard>
            </When>
        </Side>
    }
    .into_any()
}

/// For a chord, the number is the cell to press.
fn notes(cue: Cue) -> Notes {
    let marked = [(cue.action.cell(), TARGET), (cue.number, marks::CLUE)];
    let note = |(cell, mark): (Option<Cell>, Mark)| Some((cell?, mark.note()));
    marked.into_iter().filter_map(note).collect()
}

fn finished() -> AnyView {
    OFFERS_GUIDE.set(false);
    view! {
        <ResultCard title=text::FINISHED won=true meant=text::WHAT_NEXT>
            <div class="actions">
                <LinkButton label=common::PLAY href=ROUTE primary=true />
                <LinkButton label=text::LEARN_MORE href=LEARN_ROUTE />
            </div>
        </ResultCard>
    }
    .into_any()
}
