//! On iOS a site that is added to the home screen starts with storage of its own.

use super::text;
use leptos::prelude::*;

/// How to take one's data along, where that is needed.
pub fn moving_advice() -> Option<AnyView> {
    // Only Safari has this property. It says whether this is the installed app.
    let standalone = js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?;
    let advice = match standalone.as_bool()? {
        true => text::AFTER_INSTALLING,
        false => text::BEFORE_INSTALLING,
    };
    Some(view! { <p class="soft">{advice}</p> }.into_any())
}
