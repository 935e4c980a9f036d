//! What surrounds the games: routes, start page and notices.

mod calendar;
mod dailies;
mod day;
mod downloads;
mod games;
mod home;
mod routes;
mod text;
mod trouble;

use crate::browser::setting;
use crate::text::language;
use crate::ui::{ShareDialog, double_tap, notices_here, theme, update};
use crate::{hangman, saving};
use leptos::prelude::*;

pub fn start() {
    // A panic ends in a trap, which `public/load.js` explains. The Makefile's small build has
    // "immediate-abort" in place of "abort", and no message to log.
    #[cfg(panic = "abort")]
    console_error_panic_hook::set_once();
    crate::daily::GAMES.get_or_init(|| games::TITLES);
    saving::keep_apart(hangman::ABOUT.name);
    mount_to_body(|| {
        trouble::tell_of_trouble();
        double_tap::ignore_double_taps();
        setting::follow_other_tabs(&["language", "theme"]);
        update::offer_updates();
        Effect::new(|| {
            set_root_attribute("lang", &language().to_string());
            set_root_attribute("data-theme", &theme::theme().to_string());
        });
        // Notices show in the place that was made last. This one is made before the page, so that a
        // page's own place wins.
        let notices = notices_here();
        view! {
            <routes::CurrentPage />
            {notices}
            <ShareDialog />
        }
    });
    set_root_attribute("data-state", "ready");
}

fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}
