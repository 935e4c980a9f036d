//! The three fields for typed moves.

use super::CURSOR;
use super::session::Session;
use crate::browser::focus::rescue_focus;
use crate::minesweeper::text::{page as text, status};
use crate::text::Text;
use denkpause::games::minesweeper::{CellView, Mark, Move, typed_move};
use leptos::html;
use leptos::prelude::*;

pub fn form(session: Session) -> AnyView {
    // The fields go when the game ends.
    on_cleanup(|| rescue_focus(CURSOR));
    let fields = [(); 3].map(|()| NodeRef::<html::Input>::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let [column, row, action] = fields.map(|field| {
            let input = field.get_untracked();
            let typed = input.as_ref().map(|input| input.value());
            input.inspect(|input| input.set_value(""));
            typed.unwrap_or_default()
        });
        if let Some(first) = fields[0].get_untracked() {
            let _ = first.focus();
        }
        match typed_move(
            [&column, &row, &action],
            untrack(|| session.cells.orientation()),
        ) {
            // Or a wrong flag could not be taken off by typing.
            Ok(Move::Mark(cell, _)) if session.cells.view(cell) == CellView::Flag => {
                session.play(Move::Mark(cell, Mark::None));
            }
            Ok(action) => session.play(action),
            Err(error) => session
                .message
                .set((move || status::mistyped(error)).into()),
        }
    };
    view! {
        <form class="typed" on:submit=submit>
            {field(text::COLUMN, fields[0])}
            {field(text::ROW, fields[1])}
            {field(text::ACTION, fields[2])}
            <button class="button primary">{text::PLAY_MOVE}</button>
            <p class="soft">{text::ACTIONS}</p>
        </form>
    }
    .into_any()
}

/// Not numeric, because `x` gives up in any field.
fn field(label: Text, input: NodeRef<html::Input>) -> AnyView {
    view! {
        <label class="number-field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                node_ref=input
            />
        </label>
    }
    .into_any()
}
