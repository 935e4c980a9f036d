//! Shows the alert, the offer and announcements at the foot of the page, or of the dialog that
//! covers it: a modal dialog hides the rest of the page from screen readers too.

use crate::browser::lifetime::spawn;
use crate::browser::notices::{ALERT, ANNOUNCEMENT, OFFER, Offer, clear_alert};
use crate::text::{live, shell};
use crate::ui::{Button, Tool, When, icons, redrawn};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::sync::LazyLock;

const REMARK_MS: u32 = 4_000;
const OFFER_MS: u32 = 20_000;

pub static OPEN_DIALOGS: LazyLock<ArcRwSignal<usize>> = LazyLock::new(Default::default);

#[component]
pub fn PageNotices() -> impl IntoView {
    view! { <DialogNotices depth=0 /> }
}

/// `depth` is the number of open dialogs at which these are the topmost notices.
#[component]
pub fn DialogNotices(depth: usize) -> impl IntoView {
    let alert = || ALERT.get().map(|text| text.get().into_owned());
    view! {
        <When test=move || OPEN_DIALOGS.get() == depth>
            <div class="notices">
                <div class=move || if ALERT.read().is_some() { "notice alert" } else { "" }>
                    <p role="alert">{move || alert().unwrap_or_default()}</p>
                    <When test=|| ALERT.read().is_some()>
                        <Tool label=shell::DISMISS icon=icons::CLOSE on_press=clear_alert />
                    </When>
                </div>
                <div aria-live="polite">{redrawn(|| OFFER.get().map(offer).into_any())}</div>
                <p class="visually-hidden" aria-live="polite">{announcement()}</p>
            </div>
        </When>
    }
}

fn offer(Offer { text, action }: Offer) -> AnyView {
    let life = if action.is_some() {
        OFFER_MS
    } else {
        REMARK_MS
    };
    spawn(async move {
        TimeoutFuture::new(life).await;
        OFFER.set(None);
    });
    let buttons = action.map(|(label, action)| {
        let on_press = move || {
            OFFER.set(None);
            action();
        };
        view! {
            <Button label on_press />
            <Tool label=shell::DISMISS icon=icons::CLOSE on_press=|| OFFER.set(None) />
        }
        .into_any()
    });
    view! { <div class="notice"><p>{live(text)}</p>{buttons}</div> }.into_any()
}

/// Ends every other announcement in a space, since unchanged text would not be read again.
fn announcement() -> AnyView {
    let mut count = 0;
    view! {
        {move || {
            count += 1;
            let text = ANNOUNCEMENT.get();
            match count {
                1 => String::new(),
                _ if count % 2 == 0 => text,
                _ => text + "\u{a0}",
            }
        }}
    }
    .into_any()
}
