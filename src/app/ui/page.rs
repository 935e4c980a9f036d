//! The frame that every game's page has.

use crate::text::{Text, common, live};
use leptos::prelude::*;
use leptos::text_prop::TextProp;

/// `name` is the page's class, which picks its accent colour. `tools` stand beside the title.
#[component]
pub fn Page(
    name: &'static str,
    #[prop(into)] title: TextProp,
    #[prop(optional)] tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let tab_title = title.clone();
    Effect::new(move || document().set_title(&[&tab_title.get(), " – Denkpause"].concat()));
    view! {
        <div class=["page ", name].concat()>
            <div class="page-head">
                <h1>{live(title)}</h1>
                <div class="tools">{tools}</div>
            </div>
            {children()}
        </div>
    }
}

/// The page's one `role=status` line. It keeps room for two lines, so that nothing shifts.
#[component]
pub fn Status(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <p class="status" role="status">{live(text)}</p> }
}

/// Says what happened. Put [`Figure`]s in a `<dl class="figures">`, then "Again" first among the
/// buttons in a `<div class="actions">`.
#[component]
pub fn ResultCard(
    #[prop(into)] title: TextProp,
    #[prop(into)] won: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let class = move || if won.get() { "result won" } else { "result" };
    view! {
        <section class=class aria-label=common::RESULT>
            <h2>{live(title)}</h2>
            {children()}
        </section>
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

#[component]
pub fn HowToPlay(paragraphs: &'static [Text]) -> impl IntoView {
    let paragraph = |&text: &Text| view! { <p>{text}</p> }.into_any();
    view! {
        <details class="how-to-play">
            <summary>{common::HOW_TO_PLAY}</summary>
            {paragraphs.iter().map(paragraph).collect::<Vec<_>>()}
        </details>
    }
}
