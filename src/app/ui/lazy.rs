//! Code that is downloaded when it is first needed.

/// `fetched!(review, show, fn(Game) -> String)` is a future of the function `show`. All the code
/// that only `show` reaches is in a download named `review`; several calls may name the same one.
/// The future gives `None` if the download fails.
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
        async { $part().await.ok() }
    }};
}
pub(crate) use fetched;

/// `lazily!(review, show(game: Game))` is the view `show(game)`, once `show` is [`fetched!`].
macro_rules! lazily {
    ($part:ident, $($function:ident)::+($($argument:ident: $kind:ty),*)) => {
        $crate::ui::awaited(move || {
            $(let $argument = Clone::clone(&$argument);)*
            async move {
                let function = $crate::ui::fetched!(
                    $part,
                    $($function)::+,
                    fn($($kind),*) -> leptos::prelude::AnyView
                );
                let function = function.await.ok_or($crate::text::common::PART_UNREACHABLE)?;
                Ok(move || function($($argument),*))
            }
        })
    };
}
pub(crate) use lazily;
