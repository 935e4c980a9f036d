//! Offers a new version that the service worker has downloaded. `public/load.js` is the other end.

use crate::browser::lifetime::listen;
use crate::text::common;
use crate::ui::notices::offer;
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
        offer(common::NEW_VERSION, common::UPDATE, update);
    });
    view! {
        <When test=move || is_ready.get()>
            <Tool label=common::LOAD_NEW_VERSION icon=icons::DOWNLOAD on_press=update />
        </When>
    }
}
