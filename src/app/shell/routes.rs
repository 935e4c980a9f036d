//! Which page the address names. Routes are in the fragment, so a static host needs no rules.

use super::{day, games, home};
use crate::browser::focus::{focus, rescue_focus};
use crate::browser::lifetime::listen;
use crate::text::common;
use crate::ui::notices::{alert, clear_alert, withdraw_offer};
use crate::ui::{lazily, redrawn};
use crate::{browser, records};
use leptos::prelude::*;

#[component]
pub fn CurrentPage() -> impl IntoView {
    let route = RwSignal::new(browser::route());
    listen(&window(), "hashchange", move |_: &web_sys::Event| {
        clear_alert();
        withdraw_offer();
        route.set(browser::route());
        focus("main");
        // If the link was in a dialog, the page cannot take the focus until that has closed.
        rescue_focus("main");
        if let Ok(Some(main)) = document().query_selector("main") {
            main.set_scroll_top(0);
        }
    });
    view! {
        <main tabindex="-1">
            {redrawn(move || route.with(|route| untrack(|| page(route))))}
        </main>
    }
}

fn page(route: &str) -> AnyView {
    let path = route.trim_start_matches(['#', '/']);
    let (name, rest) = path.split_once('/').unwrap_or((path, ""));
    let rest = js_sys::decode_uri_component(rest).map_or_else(|_| rest.into(), String::from);
    match name {
        "" => lazily!(home, home::page()),
        "records" => lazily!(records, records_page(rest: String)),
        "daily" => lazily!(daily, day::page(rest: String)),
        _ => games::page(name, rest).unwrap_or_else(|| {
            alert(common::UNKNOWN_ADDRESS);
            page("")
        }),
    }
}

fn records_page(rest: String) -> AnyView {
    records::page(games::GAMES, games::HISTORIES, &rest)
}
