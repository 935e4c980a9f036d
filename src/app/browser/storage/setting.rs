//! A choice that is remembered.

use leptos::prelude::*;
use std::cell::RefCell;
use std::str::FromStr;
use web_sys::Storage;

/// Other sites may share the origin. `index.html` reads two of these keys as well.
pub const PREFIX: &str = "denkpause.1.";

/// A constant that names a stored value and its default. Reading it in a view is reactive.
#[derive(Clone, Copy)]
pub struct Setting<T> {
    key: &'static str,
    default: T,
}

impl<T: Clone + FromStr + ToString> Setting<T> {
    pub const fn new(key: &'static str, default: T) -> Self {
        Self { key, default }
    }

    pub fn get(&self) -> T {
        let stored = text(self.key).get();
        stored
            .and_then(|text| text.parse().ok())
            .unwrap_or_else(|| self.default.clone())
    }

    pub fn set(&self, value: T) {
        store(self.key, value.to_string());
    }
}

type Text = ArcRwSignal<Option<String>>;

thread_local! {
    static READ: RefCell<Vec<(&'static str, Text)>> = const { RefCell::new(Vec::new()) };
}

fn text(key: &'static str) -> Text {
    READ.with_borrow_mut(|read| {
        if let Some((_, text)) = read.iter().find(|(known, _)| *known == key) {
            return text.clone();
        }
        let stored = local_storage().and_then(|all| all.get_item(&[PREFIX, key].concat()).ok()?);
        let text = ArcRwSignal::new(stored);
        read.push((key, text.clone()));
        text
    })
}

fn store(key: &'static str, value: String) {
    let saved = local_storage().and_then(|all| all.set_item(&[PREFIX, key].concat(), &value).ok());
    if saved.is_none() {
        super::report_failure();
    }
    text(key).set(Some(value));
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
