//! Views that come and go.

use leptos::either::Either;
use leptos::prelude::*;

/// Shows its children while `test` holds, and builds them only when that changes.
/// Unlike Leptos's `Show` it is not generic, which saves a kilobyte or two a use.
#[component]
pub fn When(#[prop(into)] test: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let holds = Memo::new(move |_| test.get());
    view! { {move || holds.get().then(|| untrack(|| children()))} }
}

/// Builds `view` again from nothing whenever a signal that it reads changes.
///
/// A plain `{move || view! {…}}` patches the old elements with the new view where their types
/// match. With erased types they nearly always match, and attributes of the old view linger.
pub fn redrawn(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    redrawn_boxed(Box::new(view))
}

fn redrawn_boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut is_left = false;
    let alternating = move || {
        is_left = !is_left;
        if is_left {
            Either::Left(view())
        } else {
            Either::Right(view())
        }
    };
    alternating.into_any()
}
