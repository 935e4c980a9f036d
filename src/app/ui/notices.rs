//! Messages that belong to no one place on the page. `notice_area.rs` shows them.

use crate::browser::lifetime::spawn;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::sync::{Arc, LazyLock};

/// Time for a screen reader to notice a live region, which a closing dialog puts up anew.
pub const SETTLING_MS: u32 = 150;

/// A remark with at most one thing to do about it.
#[derive(Clone)]
pub struct Offer {
    pub text: TextProp,
    pub action: Option<(TextProp, Arc<dyn Fn() + Send + Sync>)>,
}

pub static ALERT: LazyLock<ArcRwSignal<Option<TextProp>>> = LazyLock::new(Default::default);
pub static OFFER: LazyLock<ArcRwSignal<Option<Offer>>> = LazyLock::new(Default::default);
pub static ANNOUNCEMENT: LazyLock<ArcRwSignal<String>> = LazyLock::new(Default::default);

/// Tells of a refused link or file, or of a failure, until it is dismissed or the page is left.
pub fn alert(text: impl Into<TextProp>) {
    ALERT.set(Some(text.into()));
}

pub fn clear_alert() {
    ALERT.set(None);
}

/// Confirms something in passing.
pub fn remark(text: impl Into<TextProp>) {
    OFFER.set(Some(Offer {
        text: text.into(),
        action: None,
    }));
}

/// Offers a way back for a while, or until the page is left.
pub fn offer(
    text: impl Into<TextProp>,
    label: impl Into<TextProp>,
    action: impl Fn() + Send + Sync + 'static,
) {
    OFFER.set(Some(Offer {
        text: text.into(),
        action: Some((label.into(), Arc::new(action))),
    }));
}

/// Takes the offer or remark away, to make room for something else.
pub fn withdraw_offer() {
    if OFFER.read_untracked().is_some() {
        OFFER.set(None);
    }
}

/// Says something to screen readers alone.
pub fn announce(text: String) {
    ANNOUNCEMENT.set(text);
}

/// For a view that has just come. What its own live regions hold from the start is not read out.
pub fn announce_arrival(text: String) {
    spawn(async move {
        TimeoutFuture::new(SETTLING_MS).await;
        announce(text);
    });
}
