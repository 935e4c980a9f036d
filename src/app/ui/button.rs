//! Buttons. They act on `click` alone, which mouse, touch, keys and screen readers all send.

use crate::text::live;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use web_sys::{File, HtmlInputElement};

/// `path` is one of [`super::icons`].
#[component]
pub fn Icon(#[prop(into)] path: TextProp) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=live(path) />
        </svg>
    }
}

fn icon_and_label(icon: Option<&'static str>, label: TextProp) -> AnyView {
    view! {
        {icon.map(|path| view! { <Icon path /> }.into_any())}
        {live(label)}
    }
    .into_any()
}

fn button_class(primary: bool) -> &'static str {
    if primary { "button primary" } else { "button" }
}

/// A disabled button keeps the focus, so that a keyboard player is not thrown back to the top.
fn unless(disabled: Option<Signal<bool>>, on_press: Callback<()>) {
    if disabled.get_untracked() != Some(true) {
        on_press.run(());
    }
}

fn as_aria(state: Option<Signal<bool>>) -> Option<&'static str> {
    state.map(|state| if state.get() { "true" } else { "false" })
}

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] primary: bool,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=button_class(primary)
            aria-pressed=move || as_aria(pressed)
            aria-disabled=move || as_aria(disabled)
            on:click=move |_| unless(disabled, on_press)
        >
            {icon_and_label(icon, label)}
        </button>
    }
}

/// A square button that shows only its icon. With `pressed` it is a toggle.
#[component]
pub fn Tool(
    #[prop(into)] label: TextProp,
    #[prop(into)] icon: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tool"
            aria-label=live(label.clone())
            title=live(label)
            aria-pressed=move || as_aria(pressed)
            aria-disabled=move || as_aria(disabled)
            on:click=move |_| unless(disabled, on_press)
        >
            <Icon path=icon />
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] href: TextProp,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    view! {
        <a class=button_class(primary) href=live(href)>
            {icon_and_label(icon, label)}
        </a>
    }
}

/// A file picker that looks like a button.
#[component]
pub fn FileButton(
    #[prop(into)] label: TextProp,
    on_file: Callback<File>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run(file);
        }
        // Lets the same file be picked again.
        input.set_value("");
    };
    view! {
        <label class=button_class(primary)>
            {icon_and_label(Some(super::icons::UPLOAD), label)}
            <input type="file" class="visually-hidden" on:change=picked />
        </label>
    }
}
