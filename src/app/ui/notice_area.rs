//! Shows the alert, the offer and announcements, in the place that was offered last: the foot of the
//! window, a game's panel, or a dialog, which hides the rest of the page from screen readers too.

use crate::browser::focus::hand_back;
use crate::browser::lifetime::{spawn, watch};
use crate::text::{common, live};
use crate::ui::notices::{ALERT, ANNOUNCEMENT, OFFER, Offer, clear_alert};
use crate::ui::{Button, Tool, When, icons, redrawn};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::sync::LazyLock;

const REMARK_MS: u32 = 2_000;
/// A slow reader's pace.
const MS_PER_LETTER: u32 = 100;
const OFFER_MS: u32 = 20_000;
const LINGER_MS: u32 = 2_000;

/// The places on offer, each by a number of its own.
static PLACES: LazyLock<ArcRwSignal<Vec<usize>>> = LazyLock::new(Default::default);

pub fn notices_here() -> AnyView {
    let place = PLACES.read_untracked().last().map_or(0, |last| last + 1);
    PLACES.write().push(place);
    on_cleanup(move || PLACES.write().retain(|&other| other != place));
    view! { <When test=move || watch(&PLACES).last() == Some(&place)>{notices()}</When> }.into_any()
}

fn notices() -> AnyView {
    let alert = |_| watch(&ALERT).map_or(String::new(), |text| text.get().into_owned());
    // The first run is skipped, since that announcement is from before this area was built.
    let announcement = |is_first: bool| {
        Some(watch(&ANNOUNCEMENT))
            .filter(|_| !is_first)
            .unwrap_or_default()
    };
    // Each button in here removes its notice, and would take the focus away with it.
    let refocus = |_| hand_back("body", &["dialog[open] button", "main"]);
    let has_alert = || watch(&ALERT).is_some();
    view! {
        <div class="notices" on:click=refocus>
            <div class=move || if has_alert() { "notice alert" } else { "" }>
                <p role="alert">{repeatable(alert)}</p>
                <When test=has_alert>
                    <Tool label=common::DISMISS icon=icons::CLOSE on_press=clear_alert />
                </When>
            </div>
            <div aria-live="assertive">{super::loading::stranded_requests()}</div>
            <div aria-live="polite">{redrawn(|| watch(&OFFER).map(offer).into_any())}</div>
            <p class="visually-hidden" aria-live="polite">{repeatable(announcement)}</p>
        </div>
    }
    .into_any()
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
