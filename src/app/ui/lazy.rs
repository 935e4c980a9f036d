//! Code that is downloaded when it is first needed.

use super::awaited;
use crate::text::common::PART_UNREACHABLE;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

/// `fetched!(review, show, fn(Game) -> String)` is a future of the function `show`. All the code
/// that only `show` reaches is in a download named `review`; several calls may name the same one.
/// The future gives `None` if the download fails. `parts.rs` lists the names.
///
/// `black_box` keeps the reference to the part's page from being optimised away. `parts.rs` says why
/// a part needs it.
macro_rules! fetched {
    ($part:ident, $function:path, $kind:ty) => {{
        // Debug builds are not split.
        #[cfg(debug_assertions)]
        async fn $part() -> Result<$kind, leptos::wasm_split::SplitLoaderError> {
            std::hint::black_box($crate::parts::$part);
            Ok($function)
        }
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
        fn $part() -> Result<$kind, leptos::wasm_split::SplitLoaderError> {
            std::hint::black_box($crate::parts::$part);
            Ok($function)
        }
        async { $part().await.ok() }
    }};
}
pub(crate) use fetched;

/// `lazily!(review, show(game: Game))` is the view `show(game)`, once `show` is [`fetched!`].
macro_rules! lazily {
    ($part:ident, $($function:ident)::+($($argument:ident: $kind:ty),*)) => {{
        fn with_arguments(boxed: Box<dyn std::any::Any>) -> leptos::prelude::AnyView {
            let Ok(arguments) = boxed.downcast::<($($kind,)*)>() else {
                unreachable!("they are boxed below")
            };
            let ($($argument,)*) = *arguments;
            $($function)::+($($argument),*)
        }
        $crate::ui::lazy::once_loaded(
            || Box::pin($crate::ui::fetched!($part, with_arguments, $crate::ui::lazy::Build)),
            Box::<($($kind,)*)>::new(($($argument,)*)),
        )
    }};
}
pub(crate) use lazily;

/// One type for all views, so that the code which waits for them is compiled once.
pub type Build = fn(Box<dyn Any>) -> AnyView;

pub fn once_loaded(
    load: fn() -> LocalBoxFuture<'static, Option<Build>>,
    arguments: Box<dyn Any>,
) -> AnyView {
    let arguments = Rc::new(Cell::new(Some(arguments)));
    awaited(move || {
        let arguments = arguments.clone();
        async move {
            let build = load().await.ok_or(PART_UNREACHABLE)?;
            Ok(move || arguments.take().map(build).into_any())
        }
    })
}
