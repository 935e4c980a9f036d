//! The bar at the top: the way home, the language and the theme.

use super::set_root_attribute;
use super::update::UpdateButton;
use crate::browser::storage::Setting;
use crate::text::{LANGUAGE, Language, Text, language, shell};
use crate::ui::{Icon, icons, select_of};
use leptos::prelude::*;
use strum::{Display, EnumString};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
    Console,
}

const THEME: Setting<Theme> = Setting::new("theme", Theme::System);
const THEMES: &[(Theme, Text)] = &[
    (Theme::System, shell::THEME_SYSTEM),
    (Theme::Light, shell::THEME_LIGHT),
    (Theme::Dark, shell::THEME_DARK),
    (Theme::Console, shell::THEME_CONSOLE),
];

pub fn theme() -> Theme {
    THEME.get()
}

#[component]
pub fn Header() -> impl IntoView {
    Effect::new(|| {
        set_root_attribute("lang", &language().to_string());
        set_root_attribute("data-theme", &theme().to_string());
    });
    let switch_language = |_| {
        LANGUAGE.set(match language() {
            Language::English => Language::German,
            Language::German => Language::English,
        });
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/">"Denkpause"</a>
            <UpdateButton />
            <button type="button" class="language" lang=shell::OTHER_LANGUAGE_CODE on:click=switch_language>
                {shell::OTHER_LANGUAGE}
            </button>
            <div class="tool theme">
                <Icon path=icons::THEME />
                {select_of(shell::THEME, THEME, THEMES)}
            </div>
        </header>
    }
}
