//! A pupil's lists on the start page.

use super::text;
use crate::browser::lifetime::spawn;
use crate::saving::{look, read};
use crate::ui::{Icon, icons, redrawn};
use denkpause::lifecycle::pupils::{self, Waiting};
use leptos::prelude::*;

/// Links such as "Unit 3 · 34 of 120 known", the latest first. Empty if there is none.
pub fn waiting() -> AnyView {
    let is_read = RwSignal::new(false);
    spawn(async move {
        // Without storage, this tab still knows its own lists.
        let _ = read(&[pupils::waiting_folder().range()]).await;
        is_read.set(true);
    });
    redrawn(move || {
        is_read.track();
        let links: Vec<_> = look(pupils::waiting).into_iter().map(link).collect();
        let has_any = !links.is_empty();
        has_any
            .then(|| view! { <div class="ways-in">{links}</div> })
            .into_any()
    })
}

fn link(Waiting { name, known, route }: Waiting) -> AnyView {
    view! {
        <a class="way-in hangman" href=route>
            <Icon path=icons::PENCIL />
            <b dir="auto" translate="no">{name}</b>
            <span class="visually-hidden">" · "</span>
            <span class="soft">{move || text::known(known)}</span>
        </a>
    }
    .into_any()
}
