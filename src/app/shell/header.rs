//! The bar at the top: the way home, the language and the theme.

use super::set_root_attribute;
use super::update::UpdateButton;
use crate::text::{LANGUAGE, Language, common, language};
use crate::ui::theme::{THEME, THEMES, theme};
use crate::ui::{Icon, icons, select_of};
use leptos::prelude::*;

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
            <button type="button" class="language" lang=common::OTHER_LANGUAGE_CODE on:click=switch_language>
                {common::OTHER_LANGUAGE}
            </button>
            <div class="tool theme">
                <Icon path=icons::THEME />
                {select_of(common::THEME, THEME, THEMES)}
            </div>
        </header>
    }
}
