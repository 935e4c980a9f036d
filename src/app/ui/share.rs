//! Passing a link or a result on.

use super::Dialog;
use crate::browser::lifetime::detach;
use crate::text::common;
use crate::ui::notices::remark;
use js_sys::Error;
use leptos::prelude::*;
use std::sync::LazyLock;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlTextAreaElement, ShareData};

static TO_COPY_BY_HAND: LazyLock<ArcRwSignal<String>> = LazyLock::new(Default::default);

/// Opens the share sheet on a phone or tablet, and copies elsewhere.
pub fn share(text: String) {
    let navigator = window().navigator();
    let has_sheet = js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true);
    if !has_sheet || navigator.max_touch_points() == 0 {
        return copy(text);
    }
    let data = ShareData::new();
    data.set_text(&text);
    let shared = JsFuture::from(navigator.share_with_data(&data));
    detach(async {
        // A page in a frame is refused the sheet. A player who closes it needs no answer.
        let is_refusal = |error: JsValue| Error::unchecked_from_js(error).name() != "AbortError";
        if shared.await.is_err_and(is_refusal) {
            copy(text);
        }
    });
}

/// Over plain HTTP there is no clipboard, so the text is then shown to be copied by hand.
pub fn copy(text: String) {
    let clipboard = window().navigator().clipboard();
    let written = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    detach(async move {
        if let Some(written) = written
            && written.await.is_ok()
        {
            remark(common::COPIED);
        } else {
            TO_COPY_BY_HAND.set(text);
        }
    });
}

#[component]
pub fn ShareDialog() -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(!TO_COPY_BY_HAND.read().is_empty()));
    let select_all =
        |event: web_sys::FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <Dialog title=common::COPY_THIS open>
            <textarea
                rows="5"
                readonly
                autofocus
                aria-label=common::SHARE
                prop:value=move || TO_COPY_BY_HAND.get()
                on:focus=select_all
            />
        </Dialog>
    }
}
