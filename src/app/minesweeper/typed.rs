//! The three fields for typed moves.

use super::session::Session;
use crate::minesweeper::text::{page as text, status};
use crate::text::Text;
use denkpause::games::minesweeper::{CellView, Mark, Move, TypedError, typed_move};
use leptos::html;
use leptos::prelude::*;

pub fn form(session: Session) -> AnyView {
    let fields = [(); 3].map(|()| NodeRef::<html::Input>::new());
    let focus = move |index: usize| fields[index].get().map(|field| field.focus());
    // Every new game sets `kind`, so this runs once for each.
    Effect::new(move || {
        session.kind.track();
        if session.is_typed.get_value() {
            focus(0);
        }
    });
    let submit = move || {
        let inputs = fields.map(|field| field.get());
        let value = |index: usize| {
            inputs[index]
                .as_ref()
                .map_or_else(String::new, |input| input.value())
        };
        let [column, row, action] = [0, 1, 2].map(value);
        let typed = typed_move([&column, &row, &action], session.cells.orientation());
        // Enter after the column leads on to the row.
        if row.is_empty() && matches!(typed, Err(TypedError::Row { .. })) {
            focus(1);
            return;
        }
        for input in inputs.iter().flatten() {
            input.set_value("");
        }
        focus(0);
        session.is_typed.set_value(true);
        match typed {
            Ok(action) => play(session, action),
            Err(error) => session
                .message
                .set((move || status::mistyped(error)).into()),
        }
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        untrack(submit);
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

fn play(session: Session, action: Move) {
    if let Some(cell) = action.cell() {
        session.cells.look_at(cell);
    }
    session.play(match action {
        // Flagging a flagged cell takes the flag off, since typing has no other way to do that.
        Move::Mark(cell, _) if session.cells.view(cell) == CellView::Flag => {
            Move::Mark(cell, Mark::None)
        }
        _ => action,
    });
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
