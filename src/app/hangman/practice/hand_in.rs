//! A pupil's results as a link and a QR code for the teacher.

use super::pupil::Pupil;
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::while_shown;
use crate::browser::{has_links, link_to, timestamp, worker};
use crate::hangman::lists::qr_picture;
use crate::hangman::text::{modes, practice as text};
use crate::text::common;
use crate::ui::busy::Busy;
use crate::ui::notices::{alert, clear_alert};
use crate::ui::{Button, Dialog, icons, redrawn, share};
use denkpause::games::hangman::hand_in::{HandIn, MAX_NAME_CHARS};
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::share::Shared;
use leptos::prelude::*;

pub fn dialog(pupil: Pupil, open: RwSignal<bool>) -> AnyView {
    view! { <Dialog title=text::HAND_IN open>{form(pupil)}</Dialog> }.into_any()
}

pub fn form(pupil: Pupil) -> AnyView {
    let name = RwSignal::new(pupil.name());
    let (shared, packing) = (RwSignal::new(None::<Shared>), Busy::idle());
    let make = move || {
        let hand_in = pupil.ask(|own| HandIn::new(own, &name.get_untracked(), timestamp()));
        if hand_in.name.is_empty() {
            return alert(text::NEEDS_A_NAME);
        }
        clear_alert();
        pupil.set_name(hand_in.name.clone());
        let request = service::share_hand_in(&hand_in, &address());
        packing.start(modes::MAKING_LINK, async move {
            shared.set(worker::ask(request).await)
        });
    };
    let typed = move |event| {
        name.set(event_target_value(&event));
        packing.cancel();
        shared.set(None);
    };
    let on_enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            make();
        }
    };
    let outcome = move || match shared.get() {
        Some(shared) => link_view(shared),
        None => view! { <Button label=text::MAKE_LINK primary=true on_press=make /> }.into_any(),
    };
    view! {
        <label class="entry">
            {text::YOUR_NAME}
            <input
                type="text"
                autocomplete="off"
                maxlength=MAX_NAME_CHARS.to_string()
                prop:value=move || name.get()
                on:input=while_shown(typed)
                on:keydown=on_enter
            />
        </label>
        {redrawn(outcome)}
        <p class="soft">{if has_links() { text::WHAT_IS_HANDED_IN } else { text::HANDED_IN_AS_TEXT }}</p>
    }
    .into_any()
}

/// A page on a disk gives only its file name: the path opens nowhere else, and may name the pupil.
fn address() -> String {
    link_to("#/hangman/").unwrap_or("denkpause.html#/hangman/".into())
}

fn link_view(Shared { url, qr, .. }: Shared) -> AnyView {
    let (shown, url) = (url.clone(), url.unwrap_or_default());
    focus_soon(".hand-in .primary");
    view! {
        <div class="hand-in">
            <Button label=common::SHARE icon=icons::SHARE primary=true on_press=move || share(url.clone()) />
            {qr.filter(|_| has_links()).map(qr_picture)}
            <label class="entry">{modes::LINK}<input type="text" readonly prop:value=shown /></label>
        </div>
    }
    .into_any()
}
