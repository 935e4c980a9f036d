//! What applies on every page: the language, the theme and updates.

use super::theme::{THEME, THEMES};
use super::update::update_button;
use super::{Dialog, Tool, choice_of, icons, lazily};
use crate::text::{LANGUAGE, Language, Text, common};
use leptos::prelude::*;

/// Each is named in its own language, for a player who cannot read the current one.
const LANGUAGES: &[(Language, Text)] = &[
    (Language::English, Text("English", "English")),
    (Language::German, Text("Deutsch", "Deutsch")),
];

/// The button for the bar, and the dialog.
pub fn menu() -> (AnyView, AnyView) {
    let open = RwSignal::new(false);
    let button =
        view! { <Tool label=common::MENU icon=icons::MENU on_press=move || open.set(true) /> };
    let dialog = view! { <Dialog title=common::MENU open>{lazily!(menu, fields())}</Dialog> };
    (button.into_any(), dialog.into_any())
}

fn fields() -> AnyView {
    view! {
        {update_button()}
        <div translate="no">{choice_of(common::LANGUAGE, *LANGUAGE, LANGUAGES)}</div>
        {choice_of(common::THEME, THEME, THEMES)}
    }
    .into_any()
}
