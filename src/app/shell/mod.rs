//! What surrounds the games: header, routes, start page and notices.

mod dailies;
mod downloads;
mod games;
mod header;
mod home;
mod routes;
mod trouble;
mod update;

use crate::ui::{NoticeArea, ShareDialog};
use crate::{hangman, saving};
use leptos::prelude::*;

pub fn start() {
    // A panic ends in a trap, which `public/load.js` explains. The Makefile's small build has
    // "immediate-abort" in place of "abort", and no message to log.
    #[cfg(panic = "abort")]
    console_error_panic_hook::set_once();
    saving::keep_apart(hangman::ABOUT.name);
    mount_to_body(|| {
        trouble::tell_of_trouble();
        view! {
            <header::Header />
            <routes::CurrentPage />
            <NoticeArea depth=0 />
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
