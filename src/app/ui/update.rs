//! Offers a new version of the site. `public/updates.js` finds it, and loads it when asked.

use crate::browser::lifetime::listen;
use crate::text::common;
use crate::ui::notices::offer;
use crate::ui::{Button, When, icons};
use leptos::prelude::*;
use std::sync::LazyLock;
use web_sys::Event;

static IS_READY: LazyLock<ArcRwSignal<bool>> = LazyLock::new(Default::default);

fn update() {
    if let Ok(event) = Event::new("denkpause-update") {
        let _ = window().dispatch_event(&event);
    }
}

pub fn offer_updates() {
    listen(&window(), "denkpause-update-ready", |_: &Event| {
        IS_READY.set(true);
        offer(common::NEW_VERSION, common::UPDATE, update);
    });
}

/// The menu's way to load a new version, which is still there when the notice has gone.
pub fn update_button() -> AnyView {
    view! {
        <When test=|| IS_READY.get()>
            <Button label=common::LOAD_NEW_VERSION icon=icons::DOWNLOAD primary=true on_press=update />
        </When>
    }
    .into_any()
}
