//! A choice that is remembered. These are in `localStorage`, because the first paint needs them.

use super::lifetime::{listen, watch};
use super::trouble::{Trouble, report};
use leptos::prelude::*;
use std::cell::RefCell;
use std::str::FromStr;
use web_sys::Storage;

/// Other sites may share the origin. `public/boot.js` and `public/load.js` use this prefix too.
const PREFIX: &str = "denkpause.1.";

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
        watch(&text(self.key))
            .and_then(|text| text.parse().ok())
            .unwrap_or_else(|| self.default.clone())
    }

    /// Sets `value` only if it differs, so that a default is not stored as the player's own choice.
    pub fn adopt(&self, value: T) {
        if untrack(|| self.get()).to_string() != value.to_string() {
            self.set(value);
        }
    }

    pub fn set(&self, value: T) {
        store(self.key, value.to_string());
    }
}

type Text = ArcRwSignal<Option<String>>;

thread_local! {
    static READ: RefCell<Vec<(String, Text)>> = const { RefCell::new(Vec::new()) };
}

fn text(key: &str) -> Text {
    READ.with_borrow_mut(|read| {
        if let Some((_, text)) = read.iter().find(|(known, _)| known == key) {
            return text.clone();
        }
        let text = ArcRwSignal::new(self::read(key));
        read.push((key.into(), text.clone()));
        text
    })
}

/// Keeps the settings named by `keys` in step with other tabs. All other settings, such as a game's
/// options, keep the value that this tab has read.
pub fn follow_other_tabs(keys: &'static [&'static str]) {
    listen(&window(), "storage", move |_: &web_sys::Event| {
        for key in keys {
            let (text, stored) = (text(key), read(key));
            if text.get_untracked() != stored {
                text.set(stored);
            }
        }
    });
}

/// What is stored now, which another tab may have changed.
fn read(key: &str) -> Option<String> {
    local_storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

fn store(key: &str, value: String) {
    let saved = local_storage().and_then(|all| all.set_item(&[PREFIX, key].concat(), &value).ok());
    if saved.is_none() {
        report(Trouble::CannotSave);
    }
    text(key).set(Some(value));
}

/// The settings that a backup takes along. Those under `device.` describe this browser alone.
pub fn all() -> Vec<(String, String)> {
    let Some(storage) = local_storage() else {
        return Vec::new();
    };
    let setting = |index| {
        let key = storage.key(index).ok()??;
        let name = key
            .strip_prefix(PREFIX)
            .filter(|name| !name.starts_with("device."))?;
        Some((name.into(), storage.get_item(&key).ok()??))
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(setting)
        .collect()
}

/// Takes a value from a backup where the player has made no choice here. Returns whether it did.
pub fn fill_in(key: &str, value: String) -> bool {
    let is_unset = read(key).is_none();
    if is_unset {
        store(key, value);
    }
    is_unset
}

pub fn remove(key: &str) {
    local_storage().map(|all| all.remove_item(&[PREFIX, key].concat()));
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
