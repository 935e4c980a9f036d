//! The Simon page.

use crate::text::shell;
use crate::ui::Page;
use leptos::prelude::*;

/// `rest` is what follows `#/simon/` in the address.
pub fn page(_rest: String) -> AnyView {
    view! { <Page name="simon" title=shell::SIMON>""</Page> }.into_any()
}
