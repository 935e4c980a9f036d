//! Moving the focus, for when the control that has it is about to go.

use super::lifetime::detach;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// Focuses the first element that matches the selector `target`.
pub fn focus(target: &str) {
    if let Ok(Some(element)) = document().query_selector(target) {
        let options = FocusOptions::new();
        // The page as a whole is always in view, and would only be shifted.
        options.set_prevent_scroll(target == "main");
        let _ = element
            .unchecked_into::<HtmlElement>()
            .focus_with_options(&options);
    }
}

/// Like [`focus`], but once the page shows the changes just made.
pub fn focus_soon(target: &str) {
    move_focus("*", target);
}

/// Like [`focus_soon`], but only if the focus is lost by then.
pub fn rescue_focus(target: &str) {
    move_focus("body", target);
}

/// Like [`focus_soon`], but only from an element that matches the selector `from`.
pub fn move_focus(from: &'static str, target: &str) {
    let target = target.to_owned();
    detach(async move {
        TimeoutFuture::new(0).await;
        if has_focus(from) {
            focus(&target);
        }
    });
}

/// Like [`move_focus`], but to the first of `targets` that takes it, and without scrolling.
pub fn hand_back(from: &'static str, targets: &'static [&'static str]) {
    detach(async move {
        TimeoutFuture::new(0).await;
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        for target in targets {
            if has_focus(from)
                && let Ok(Some(element)) = document().query_selector(target)
            {
                let element: HtmlElement = element.unchecked_into();
                let _ = element.focus_with_options(&options);
                if has_focus(target) {
                    return;
                }
            }
        }
    });
}

fn has_focus(selector: &str) -> bool {
    let active = document().active_element();
    active.is_some_and(|element| element.matches(selector) == Ok(true))
}
