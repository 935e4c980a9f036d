//! Views whose code is downloaded when they are first shown.

use super::redrawn;
use crate::browser::lifetime::spawn;
use crate::browser::notices::alert;
use crate::text::shell;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

/// `lazily!(review, show(game: Game))` is `show(game)`, with all the code that only `show` reaches
/// in a download named `review`. Several calls may name the same one.
macro_rules! lazily {
    ($part:ident, $($function:ident)::+($($argument:ident: $kind:ty),*)) => {{
        use leptos::{prelude::AnyView, wasm_split::SplitLoaderError};

        // Debug builds are not split.
        #[cfg(debug_assertions)]
        async fn $part() -> Result<fn($($kind),*) -> AnyView, SplitLoaderError> {
            Ok($($function)::+)
        }
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
        fn $part() -> Result<fn($($kind),*) -> AnyView, SplitLoaderError> {
            Ok($($function)::+)
        }
        $crate::ui::lazy::once_loaded(Box::pin(async move {
            let function = $part().await.ok()?;
            Some(Box::new(move || function($($argument),*)) as $crate::ui::lazy::Build)
        }))
    }};
}
pub(crate) use lazily;

pub type Build = Box<dyn FnOnce() -> AnyView>;

pub fn once_loaded(load: LocalBoxFuture<'static, Option<Build>>) -> AnyView {
    let build = StoredValue::new_local(None);
    let has_ended = RwSignal::new(false);
    spawn(async move {
        let loaded = load.await;
        if loaded.is_none() {
            alert(shell::PART_UNREACHABLE);
        }
        build.set_value(loaded);
        has_ended.set(true);
    });
    redrawn(move || {
        if !has_ended.get() {
            return view! { <p class="loading">{shell::LOADING}</p> }.into_any();
        }
        let build = build.try_update_value(Option::take).flatten();
        untrack(|| build.map(|build| build())).into_any()
    })
}
