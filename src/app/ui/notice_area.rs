//! Shows the alert, the offer and announcements at the foot of the page, or of the dialog that
//! covers it: a modal dialog hides the rest of the page from screen readers too.

use super::dialog::OPEN_DIALOGS;
use crate::browser::focus::rescue_focus;
use crate::browser::lifetime::spawn;
use crate::text::{common, live};
use crate::ui::notices::{ALERT, ANNOUNCEMENT, OFFER, Offer, clear_alert};
use crate::ui::{Button, Tool, When, icons, redrawn};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

const REMARK_MS: u32 = 2_000;
/// A slow reader's pace.
const MS_PER_LETTER: u32 = 100;
const OFFER_MS: u32 = 20_000;
const LINGER_MS: u32 = 2_000;

/// `depth` is the number of open dialogs at which these are the topmost notices.
#[component]
pub fn NoticeArea(depth: usize) -> impl IntoView {
    let alert = |_| {
        ALERT
            .get()
            .map_or(String::new(), |text| text.get().into_owned())
    };
    // The last announcement was made before these notices came up.
    let announcement = |is_first: bool| {
        Some(ANNOUNCEMENT.get())
            .filter(|_| !is_first)
            .unwrap_or_default()
    };
    // Each button in here ends its notice.
    let refocus = move |_| {
        rescue_focus(if depth == 0 {
            "main"
        } else {
            "dialog[open] button"
        })
    };
    view! {
        <When test=move || OPEN_DIALOGS.get() == depth>
            <div class="notices" on:click=refocus>
                <div class=move || if ALERT.read().is_some() { "notice alert" } else { "" }>
                    <p role="alert">{repeatable(alert)}</p>
                    <When test=|| ALERT.read().is_some()>
                        <Tool label=common::DISMISS icon=icons::CLOSE on_press=clear_alert />
                    </When>
                </div>
                <div aria-live="assertive">{super::loading::stranded_requests()}</div>
                <div aria-live="polite">{redrawn(|| OFFER.get().map(offer).into_any())}</div>
                <p class="visually-hidden" aria-live="polite">{repeatable(announcement)}</p>
            </div>
        </When>
    }
}

fn offer(Offer { text, action }: Offer) -> AnyView {
    let life = match action {
        Some(_) => OFFER_MS,
        None => REMARK_MS + MS_PER_LETTER * untrack(|| text.get()).len() as u32,
    };
    let is_in_use = || {
        matches!(
            document().query_selector(".notice :is(:focus, :hover)"),
            Ok(Some(_))
        )
    };
    spawn(async move {
        TimeoutFuture::new(life).await;
        while is_in_use() {
            TimeoutFuture::new(LINGER_MS).await;
        }
        OFFER.set(None);
    });
    let buttons = action.map(|(label, action)| {
        let on_press = move || {
            OFFER.set(None);
            action();
        };
        view! {
            <Button label on_press />
            <Tool label=common::DISMISS icon=icons::CLOSE on_press=|| OFFER.set(None) />
        }
        .into_any()
    });
    view! { <div class="notice"><p>{live(text)}</p>{buttons}</div> }.into_any()
}

/// Ends every other text in a space, since unchanged text would not be read again.
/// `text` is told whether it is asked for the first time.
fn repeatable(text: fn(bool) -> String) -> AnyView {
    let mut count = 0;
    view! {
        {move || {
            count += 1;
            let text = text(count == 1);
            if count % 2 == 0 || text.is_empty() { text } else { text + "\u{a0}" }
        }}
    }
    .into_any()
}
