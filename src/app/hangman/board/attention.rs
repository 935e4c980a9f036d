//! Tells screen readers of each new word, by moving the focus to it or by announcing it.

use super::Board;
use crate::browser::focus::rescue_focus;
use crate::browser::lifetime::spawn;
use crate::hangman::text;
use crate::ui::OPEN_DIALOGS;
use crate::ui::notices::{SETTLING_MS, announce};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// The focus must not vanish with the last word's result card.
pub fn keep_focus(board: Board) {
    let phase = Memo::new(move |_| (board.dealt.get(), board.is_playing()));
    Effect::new(move || {
        let (_, is_playing) = phase.get();
        if is_playing {
            let is_typing = board.typing.get_untracked();
            rescue_focus(if is_typing { ".guess input" } else { ".word" });
        }
    });
}

/// The status line cannot do this: a new word may leave its text as it is, or come while a dialog
/// hides it.
pub fn announce_new_words(board: Board) {
    Effect::new(move |told: Option<Option<usize>>| {
        let (told, dealt) = (told.flatten(), board.dealt.get());
        if OPEN_DIALOGS.get() > 0 || !untrack(|| board.has_game()) {
            return told;
        }
        if told.is_some_and(|told| told != dealt) {
            spawn(async move {
                TimeoutFuture::new(SETTLING_MS).await;
                // With the focus on it, the word has been read already.
                if matches!(
                    document().query_selector(".word:focus, .guess :focus"),
                    Ok(None)
                ) {
                    announce(board.ask(text::spelled));
                }
            });
        }
        Some(dealt)
    });
}
