//! Offers a new version that the service worker has downloaded. `public/load.js` is the other end.

use crate::browser::lifetime::listen;
use crate::browser::notices::offer;
use crate::text::shell;
use crate::ui::{Tool, When, icons};
use leptos::prelude::*;
use web_sys::Event;

fn update() {
    if let Ok(event) = Event::new("denkpause-update") {
        let _ = window().dispatch_event(&event);
    }
}

/// The offer passes; this button stays.
#[component]
pub fn UpdateButton() -> impl IntoView {
    let is_ready = RwSignal::new(false);
    listen(&window(), "denkpause-update-ready", move |_: &Event| {
        is_ready.set(true);
        offer(shell::NEW_VERSION, shell::UPDATE, update);
    });
    view! {
        <When test=move || is_ready.get()>
            <Tool label=shell::LOAD_NEW_VERSION icon=icons::DOWNLOAD on_press=update />
        </When>
    }
}
