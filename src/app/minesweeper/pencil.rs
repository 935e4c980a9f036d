//! Suppositions that the player pencils in.

use super::board::Notes;
use super::learn::marks::Mark;
use super::session::Session;
use super::tap::Tap;
use super::text::puzzles as text;
use crate::text::common;
use crate::ui::notices::offer;
use crate::ui::{Button, When};
use denkpause::games::minesweeper::{Game, Move};
use leptos::prelude::*;

pub fn notes(game: &Game) -> Notes {
    let note = |(cell, is_mine)| match is_mine {
        true => (cell, Mark("pencil mine-like", text::SUPPOSED_MINE).note()),
        false => (cell, Mark("pencil safe-like", text::SUPPOSED_SAFE).note()),
    };
    game.suppositions().map(note).collect()
}

/// Says how the pencil works while it is in hand.
pub fn aside(session: Session) -> AnyView {
    let disabled = Signal::derive(move || session.game.read().suppositions().next().is_none());
    view! {
        <When test=move || session.tap.get() == Tap::Pencils && session.is_playing()>
            <div class="aside">
                <p class="soft">{text::HOW_TO_PENCIL}</p>
                <Button label=text::ERASE on_press=move || erase(session) disabled />
            </div>
        </When>
    }
    .into_any()
}

fn erase(session: Session) {
    let erased: Vec<_> = session.game.read_untracked().suppositions().collect();
    let game_id = move || session.save.state.try_get_untracked().map(|state| state.id);
    let erased_in = game_id();
    let write = move |keeps: bool| {
        for &(cell, is_mine) in &erased {
            session.apply(Move::Suppose(cell, keeps.then_some(is_mine)), Game::play);
        }
    };
    write(false);
    offer(text::ERASED, common::UNDO, move || {
        if game_id() == erased_in {
            write(true);
        }
    });
}
