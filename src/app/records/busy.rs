//! Says that long work is going on, to the eye and to screen readers.

use crate::browser::lifetime::Task;
use crate::browser::worker;
use crate::text::{Text, live};
use crate::ui::When;
use crate::ui::notices::announce;
use futures::channel::oneshot::channel;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, JSON, Reflect};
use leptos::html;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::pin::pin;
use wasm_bindgen::{JsCast, JsValue};

/// Work that ends sooner than this is not worth interrupting a screen reader for.
const SLOW_MS: u32 = 500;
/// A hidden tab paints no frames, so the wait for one needs an end.
const FRAME_PATIENCE_MS: u32 = 1_000;

/// The long work of one component, which must also show [`Busy::view`].
#[derive(Clone, Copy)]
pub struct Busy {
    /// What is under way, the latest last.
    doing: RwSignal<Vec<Text>>,
    task: Task,
}

/// Keeps a text in `doing` until the work ends or is cancelled.
struct Shown(Busy, Text);

impl Drop for Shown {
    fn drop(&mut self) {
        self.0.doing.try_update(|doing| {
            let place = doing.iter().position(|what| *what == self.1);
            place.map(|place| doing.remove(place))
        });
    }
}

impl Busy {
    pub fn idle() -> Self {
        Self {
            doing: RwSignal::default(),
            task: Task::idle(),
        }
    }

    /// Reactive.
    pub fn is_busy(self) -> bool {
        !self.doing.read().is_empty()
    }

    /// For a button: runs `work` as [`Busy::blocking`] does, unless other work is under way.
    pub fn start(self, what: Text, work: impl Future<Output = ()> + 'static) {
        if !untrack(|| self.is_busy()) {
            self.task.start(self.blocking(what, work));
        }
    }

    /// Cancels what [`Busy::start`] began.
    pub fn cancel(self) {
        self.task.cancel();
    }

    /// For work that may freeze the page: `what` is painted and announced before it begins.
    pub fn blocking(self, what: Text, work: impl Future<Output = ()>) -> impl Future<Output = ()> {
        let shown = self.show(what);
        async move {
            announce(what.to_string());
            painted().await;
            work.await;
            // Presses made while the page was frozen arrive only now, and must find it still busy.
            TimeoutFuture::new(0).await;
            drop(shown);
        }
    }

    /// For work that waits for a worker or the database. It begins at once and is announced only if
    /// it is slow, so it may follow every keystroke. It may outlive the page.
    pub fn waiting<T>(self, what: Text, work: impl Future<Output = T>) -> impl Future<Output = T> {
        let shown = self.show(what);
        async move {
            let _shown = shown;
            match select(pin!(work), TimeoutFuture::new(SLOW_MS)).await {
                Either::Left((done, _)) => done,
                Either::Right(((), work)) => {
                    announce(what.to_string());
                    work.await
                }
            }
        }
    }

    fn show(self, what: Text) -> Shown {
        self.doing.try_update(|doing| doing.push(what));
        Shown(self, what)
    }

    /// Empty while idle.
    pub fn view(self) -> AnyView {
        let what = move || (self.doing.read().last()).map_or(String::new(), Text::to_string);
        // A worker that could not be loaded has a notice of its own.
        let is_shown = move || self.is_busy() && !worker::has_stranded();
        view! { <When test=is_shown>{banner(what.into())}</When> }.into_any()
    }
}

/// Floats over the page, so that nothing shifts.
fn banner(what: TextProp) -> AnyView {
    let banner = NodeRef::<html::P>::new();
    Effect::new(move || _ = banner.get().map(|banner| unveil_late(&banner)));
    view! {
        <p
            node_ref=banner
            class="panel busy"
            style:position="fixed"
            style:inset="var(--space-2) max(var(--space-2), 50% - 10rem) auto"
            style:z-index="9"
            style:box-shadow="var(--shadow)"
            style:pointer-events="none"
        >
            {live(what)}
            <progress aria-hidden="true" style:width="100%" />
        </p>
    }
    .into_any()
}

/// Keeps short work from flashing a banner. The style sheets' `unveil` would not do: it animates
/// visibility, which stands still while the page is frozen, and reduced motion turns it off.
fn unveil_late(element: &JsValue) -> Result<JsValue, JsValue> {
    let frames = JSON::parse(r#"{"opacity": [0, 1]}"#)?;
    let timing = JSON::parse(r#"{"duration": 300, "easing": "step-end", "fill": "forwards"}"#)?;
    let animate: Function = Reflect::get(element, &"animate".into())?.unchecked_into();
    animate.call2(element, &frames, &timing)
}

/// Waits until the screen shows the changes just made.
async fn painted() {
    let (send, frame) = channel();
    request_animation_frame(move || _ = send.send(()));
    select(frame, TimeoutFuture::new(FRAME_PATIENCE_MS)).await;
    // The frame's callbacks run before it is painted.
    TimeoutFuture::new(0).await;
}
