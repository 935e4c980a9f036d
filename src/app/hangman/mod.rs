//! The Hangman page.

use crate::text::shell;
use crate::ui::Page;
use leptos::prelude::*;

/// `rest` is what follows `#/hangman/` in the address.
pub fn page(_rest: String) -> AnyView {
    view! { <Page name="hangman" title=shell::HANGMAN>""</Page> }.into_any()
}
