//! The frame that all ways to play share.

use super::{ABOUT, text};
use crate::text::{Text, common};
use crate::ui::{Dialog, GamePage, Learn, lazily};
use leptos::prelude::*;
use leptos::text_prop::TextProp;

const KEYS_TO: &[&str] = &[".result .primary", ".onward .primary", ".word"];

/// `options` fills the dialog that `open` opens.
#[component]
pub fn Frame(
    #[prop(into)] mode: TextProp,
    open: RwSignal<bool>,
    #[prop(into)] options: ViewFn,
    #[prop(default = || lazily!(hangman_extras, rules()))] how_to_play: fn() -> AnyView,
    children: Children,
) -> impl IntoView {
    view! {
        <GamePage
            name=ABOUT.name
            title=ABOUT.title
            mode
            options=open
            learn=Learn::HowToPlay(how_to_play)
            keys_to=KEYS_TO
        >
            {children()}
            <Dialog title=common::OPTIONS open>{options.run()}</Dialog>
        </GamePage>
    }
}

fn rules() -> AnyView {
    paragraphs(text::HOW_TO_PLAY)
}

pub fn paragraphs(texts: &'static [Text]) -> AnyView {
    let paragraph = |&text: &Text| view! { <p>{text}</p> }.into_any();
    texts.iter().map(paragraph).collect::<Vec<_>>().into_any()
}
