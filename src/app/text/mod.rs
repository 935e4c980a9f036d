//! Texts in English and German side by side, and those that all games share.
//!
//! A fixed text is a [`Text`] constant and a sentence with numbers is a function built on `say!`.
//! Both need both languages to compile, and both follow a change of language when used in a view.

/// Formats the sentence of the current language: `say!("{n} left", "Noch {n}")`.
macro_rules! say {
    ($english:literal, $german:literal $(, $argument:expr)* $(,)?) => {
        match $crate::text::language() {
            $crate::text::Language::English => format!($english $(, $argument)*),
            $crate::text::Language::German => format!($german $(, $argument)*),
        }
    };
}

pub mod common;
pub mod daily;
pub mod numbers;
pub mod records;

use crate::browser::Setting;
use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::sync::{Arc, LazyLock, Mutex};
use strum::{Display, EnumString};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "de")]
    German,
}

/// `public/boot.js` has put the browser's preference into `lang` before this is read.
pub static LANGUAGE: LazyLock<Setting<Language>> = LazyLock::new(|| {
    let preferred = document()
        .document_element()
        .and_then(|root| root.get_attribute("lang")?.parse().ok());
    Setting::new("language", preferred.unwrap_or(Language::English))
});

pub fn language() -> Language {
    LANGUAGE.get()
}

/// English, then German.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self) -> &'static str {
        match language() {
            Language::English => self.0,
            Language::German => self.1,
        }
    }
}

/// What a table of options calls `value`.
pub fn name_in<T: PartialEq>(names: &[(T, Text)], value: T) -> Text {
    let named = names.iter().find(|(named, _)| *named == value);
    named.map_or(Text("", ""), |&(_, name)| name)
}

impl std::fmt::Display for Text {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.get())
    }
}

impl From<Text> for TextProp {
    fn from(text: Text) -> Self {
        (move || text.get()).into()
    }
}

/// The type that `view!` gives every `move || String`, so that texts add no copy of that code.
type Live = Arc<Mutex<dyn FnMut() -> String + Send>>;

/// A text that a component was given, as a child or attribute in its view.
pub fn live(text: TextProp) -> Live {
    Arc::new(Mutex::new(move || text.get().into_owned()))
}

impl IntoRender for Text {
    type Output = Live;

    fn into_render(self) -> Live {
        live(self.into())
    }
}

impl IntoAttributeValue for Text {
    type Output = Live;

    fn into_attribute_value(self) -> Live {
        self.into_render()
    }
}
