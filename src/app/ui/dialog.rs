//! The modal dialog.

use super::{Tool, When, icons, notices_here};
use crate::text::{common, live};
use leptos::html;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::sync::LazyLock;

/// How many dialogs are open.
pub static OPEN_DIALOGS: LazyLock<ArcRwSignal<usize>> = LazyLock::new(Default::default);

/// Its content exists only while it is open. The browser traps the focus and gives it back.
#[component]
pub fn Dialog(
    #[prop(into)] title: TextProp,
    open: RwSignal<bool>,
    /// Extra classes, for a dialog of another size.
    #[prop(optional)]
    class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let name = title.clone();
    let content = move || {
        OPEN_DIALOGS.update(|count| *count += 1);
        on_cleanup(|| OPEN_DIALOGS.update(|count| *count -= 1));
        view! {
            <div class="dialog-head">
                <h2>{live(title.clone())}</h2>
                <Tool label=common::CLOSE icon=icons::CLOSE on_press=move || open.set(false) />
            </div>
            <div class="dialog-body">{children()}</div>
            {notices_here()}
        }
    };
    // An effect runs after the content is there, so the browser finds something to focus.
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) if !dialog.open() => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        _ => (),
    });
    // A press on the dialog's scroll bar has the same target as one on the backdrop.
    let close_from_backdrop = move |event: web_sys::MouseEvent| {
        let frame = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let is_inside = (frame.left()..frame.right()).contains(&f64::from(event.client_x()))
            && (frame.top()..frame.bottom()).contains(&f64::from(event.client_y()));
        if event.target() == event.current_target() && !is_inside {
            // Or the press would take the focus from the button to which the dialog returns it.
            event.prevent_default();
            open.set(false);
        }
    };
    let follow_browser = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            open.set(false);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=live(name)
            on:close=follow_browser
            on:mousedown=close_from_backdrop
        >
            <When test=move || open.get()>{content()}</When>
        </dialog>
    }
}
