//! What the games need from the browser. Nothing here knows a game or a sentence.

pub mod audio;
pub mod database;
pub mod files;
pub mod focus;
pub mod keys;
pub mod lifetime;
pub mod setting;
pub mod site;
pub mod speech;
pub mod trouble;
pub mod worker;

pub use setting::Setting;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// A seed from the browser's entropy.
pub fn fresh_seed() -> u64 {
    let Ok(seed) = getrandom::u64() else {
        unreachable!("every supported browser has crypto.getRandomValues")
    };
    seed
}

/// Milliseconds on a clock that never jumps: the one that events' time stamps use.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Milliseconds since 1970 by the device's clock.
pub fn timestamp() -> u64 {
    js_sys::Date::now() as u64
}

/// The part of the address from its `#`.
pub fn route() -> String {
    window().location().hash().unwrap_or_default()
}

/// Opens a route such as `#/simon`.
pub fn navigate(route: &str) {
    let _ = window().location().set_hash(route);
}

/// The full address of a route, for sharing. `None` for a page on a disk, which others cannot open.
pub fn link_to(route: &str) -> Option<String> {
    let address = window().location().href().ok()?;
    let page = address.split('#').next()?;
    page.starts_with("http").then(|| [page, route].concat())
}

pub fn has_links() -> bool {
    link_to("").is_some()
}

/// The nearest element that matches `selector`, from the event's target outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}
