//! What surrounds the games: header, routes, start page and notices.

mod dailies;
mod games;
mod header;
mod home;
mod routes;
mod trouble;
mod update;

use crate::ui::{NoticeArea, ShareDialog};
use leptos::prelude::*;

pub fn start() {
    // A panic ends in a trap, which `public/load.js` explains. Only debug builds keep its message.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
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
