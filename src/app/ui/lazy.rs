//! Code that is downloaded when it is first needed.

use super::redrawn;
use crate::browser::lifetime::spawn;
use crate::text::common;
use crate::ui::notices::alert;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

/// `fetched!(review, show, fn(Game) -> String)` is a future of the function `show`. All the code
/// that only `show` reaches is in a download named `review`; several calls may name the same one.
/// If the download fails, the player is told and the future gives `None`.
macro_rules! fetched {
    ($part:ident, $function:path, $kind:ty) => {{
        // Debug builds are not split.
        #[cfg(debug_assertions)]
        async fn $part() -> Result<$kind, leptos::wasm_split::SplitLoaderError> {
            Ok($function)
        }
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
        fn $part() -> Result<$kind, leptos::wasm_split::SplitLoaderError> {
            Ok($function)
        }
        async { $part().await.map_err($crate::ui::lazy::report).ok() }
    }};
}
pub(crate) use fetched;

/// `lazily!(review, show(game: Game))` is the view `show(game)`, once `show` is [`fetched!`].
macro_rules! lazily {
    ($part:ident, $($function:ident)::+($($argument:ident: $kind:ty),*)) => {
        $crate::ui::lazy::once_loaded(Box::pin(async move {
            let function = $crate::ui::lazy::fetched!(
                $part,
                $($function)::+,
                fn($($kind),*) -> leptos::prelude::AnyView
            )
            .await?;
            Some(Box::new(move || function($($argument),*)) as $crate::ui::lazy::Build)
        }))
    };
}
pub(crate) use lazily;

pub fn report(_: SplitLoaderError) {
    alert(common::PART_UNREACHABLE);
}

pub type Build = Box<dyn FnOnce() -> AnyView>;

pub fn once_loaded(load: LocalBoxFuture<'static, Option<Build>>) -> AnyView {
    let build = StoredValue::new_local(None);
    let has_ended = RwSignal::new(false);
    spawn(async move {
        build.set_value(load.await);
        has_ended.set(true);
    });
    redrawn(move || {
        if !has_ended.get() {
            return view! { <p class="loading">{common::LOADING}</p> }.into_any();
        }
        let build = build.try_update_value(Option::take).flatten();
        untrack(|| build.map(|build| build())).into_any()
    })
}
