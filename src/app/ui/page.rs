//! A page that scrolls, and the components that pages and games share.

use super::bar::{Back, TO_START_PAGE, bar};
use crate::browser::Setting;
use crate::text::{Text, common, live};
use leptos::prelude::*;
use leptos::text_prop::TextProp;

/// For what is read or filled in. A game goes into a [`super::GamePage`].
/// `name` is the page's class, which picks its accent colour.
#[component]
pub fn Page(
    name: &'static str,
    #[prop(into)] title: TextProp,
    #[prop(default = TO_START_PAGE)] back: Back,
    children: Children,
) -> impl IntoView {
    name_tab(title.clone());
    view! {
        <div class=["page ", name].concat()>
            {bar(Some(back.into()), view! { <h1>{live(title)}</h1> }.into_any(), ().into_any())}
            <div class="content">{children()}</div>
        </div>
    }
}

pub(super) fn name_tab(title: TextProp) {
    Effect::new(move || document().set_title(&[&title.get(), " – Denkpause"].concat()));
}

/// The page's one `role=status` line. It keeps room for two lines, so that nothing shifts.
#[component]
pub fn Status(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <p class="status" role="status">{live(text)}</p> }
}

/// Says how the game ended and what that `meant`, such as a new best. The children begin with the
/// one main action, a primary button.
#[component]
pub fn ResultCard(
    #[prop(into)] title: TextProp,
    #[prop(into)] won: Signal<bool>,
    #[prop(optional, into)] meant: TextProp,
    children: Children,
) -> impl IntoView {
    let class = move || if won.get() { "result won" } else { "result" };
    view! {
        <section class=class aria-label=common::RESULT>
            <h2>{live(title)}</h2>
            <p class="meant">{live(meant)}</p>
            {children()}
        </section>
    }
}

/// Folds away what few people need. With `remembered`, it stays as the player left it.
#[component]
pub fn Folded(
    #[prop(default = common::MORE)] title: Text,
    #[prop(optional)] remembered: Option<Setting<bool>>,
    children: Children,
) -> impl IntoView {
    let is_open = remembered.is_some_and(|setting| untrack(|| setting.get()));
    let remember = move |event| {
        if let Some(setting) = remembered {
            setting.adopt(event_target::<web_sys::Element>(&event).has_attribute("open"));
        }
    };
    view! {
        <details class="folded" open=is_open on:toggle=remember>
            <summary>{title}</summary>
            <div>{children()}</div>
        </details>
    }
}

#[component]
pub fn Figure(#[prop(into)] label: TextProp, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <div>
            <dt>{live(label)}</dt>
            " "
            <dd>{live(value)}</dd>
            " "
        </div>
    }
}
