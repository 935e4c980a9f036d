//! Tells the player of failures in the background.

use crate::browser::lifetime::listen;
use crate::browser::trouble::{Trouble, on_trouble};
use crate::browser::worker;
use crate::text::common;
use crate::ui::notices::alert;
use leptos::prelude::window;
use std::cell::RefCell;

thread_local! {
    /// Each trouble is told once a page. Otherwise every retry would bring a dismissed alert back.
    static TOLD_ON_THIS_PAGE: RefCell<Vec<Trouble>> = const { RefCell::new(Vec::new()) };
}

pub fn tell_of_trouble() {
    listen(&window(), "hashchange", |_: &web_sys::Event| {
        TOLD_ON_THIS_PAGE.take();
        worker::give_up_stranded();
    });
    on_trouble(|trouble| {
        let text = match trouble {
            Trouble::WorkerDied => return alert(common::WORKER_DIED),
            Trouble::CannotSave => common::CANNOT_SAVE,
            Trouble::CannotRead => common::CANNOT_READ,
            Trouble::DamagedEntry => common::DAMAGED_DATA,
            Trouble::NewerEntry => common::NEWER_DATA,
        };
        if !TOLD_ON_THIS_PAGE.with_borrow(|told| told.contains(&trouble)) {
            TOLD_ON_THIS_PAGE.with_borrow_mut(|told| told.push(trouble));
            alert(text);
        }
    });
}
