//! The Minesweeper page.

use crate::text::shell;
use crate::ui::Page;
use leptos::prelude::*;

/// `rest` is what follows `#/minesweeper/` in the address.
pub fn page(_rest: String) -> AnyView {
    view! { <Page name="minesweeper" title=shell::MINESWEEPER>""</Page> }.into_any()
}
