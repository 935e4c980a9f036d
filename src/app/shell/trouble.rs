//! Tells the player of failures in the background.

use crate::browser::lifetime::listen;
use crate::browser::trouble::{Trouble, on_trouble};
use crate::text::common;
use crate::ui::notices::alert;
use leptos::prelude::window;
use std::cell::Cell;

thread_local! {
    /// Saving is tried again and again, and a player who has dismissed the alert knows.
    static TOLD_CANNOT_SAVE: Cell<bool> = const { Cell::new(false) };
}

pub fn tell_of_trouble() {
    listen(&window(), "hashchange", |_: &web_sys::Event| {
        TOLD_CANNOT_SAVE.set(false)
    });
    on_trouble(|trouble| match trouble {
        Trouble::CannotSave if TOLD_CANNOT_SAVE.replace(true) => (),
        Trouble::CannotSave => alert(common::CANNOT_SAVE),
        Trouble::DamagedEntry => alert(common::DAMAGED_DATA),
        Trouble::NewerEntry => alert(common::NEWER_DATA),
        Trouble::WorkerDied => alert(common::WORKER_DIED),
    });
}
