//! Listeners, timers and tasks that end with the component that started them.
//!
//! Reading a disposed signal panics, so nothing may outlive its page. Event handlers run under
//! the component that set them up, so these functions work there too.

use futures::future::{AbortHandle, Abortable, LocalBoxFuture};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source};
use std::any::Any;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Drops `value` when the current component goes.
pub fn keep(value: Box<dyn Any>) {
    StoredValue::new_local(value);
}

/// The listener is not passive, so it may call `prevent_default`.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handler: impl FnMut(&E) + 'static,
) {
    listen_boxed(
        target,
        name,
        EventListenerPhase::Bubble,
        Box::new(move |event| handler(event.unchecked_ref())),
    );
}

/// Hears an event of the page before anything else does.
pub fn intercept(name: &'static str, handler: Box<dyn FnMut(&Event)>) {
    listen_boxed(&window(), name, EventListenerPhase::Capture, handler);
}

fn listen_boxed(
    target: &EventTarget,
    name: &'static str,
    phase: EventListenerPhase,
    mut handler: Box<dyn FnMut(&Event)>,
) {
    let options = EventListenerOptions {
        phase,
        passive: false,
    };
    let owner = Owner::current().unwrap_or_default().downgrade();
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        if let Some(owner) = owner.upgrade() {
            owner.with(|| untrack(|| handler(event)));
        }
    });
    keep(Box::new(listener));
}

/// For a field's handler. The browser commits an open menu or a half-typed word as the field is
/// taken off the page, and by then the signals of its component are gone.
pub fn while_shown<E>(mut handler: impl FnMut(E)) -> impl FnMut(E) {
    let shown = StoredValue::new(());
    move |event| {
        if !shown.is_disposed() {
            handler(event);
        }
    }
}

/// One task at a time: starting the next cancels the last, and so does leaving the page.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<Running>>);

struct Running(AbortHandle);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Task {
    pub fn idle() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    fn start_boxed(self, work: LocalBoxFuture<'static, ()>) {
        let (handle, registration) = AbortHandle::new_pair();
        self.0.set_value(Some(Running(handle)));
        let owner = Owner::current().unwrap_or_default().downgrade();
        let mut work = Abortable::new(work, registration);
        detach(std::future::poll_fn(move |context| {
            let mut poll = || std::pin::Pin::new(&mut work).poll(context).map(drop);
            match owner.upgrade() {
                Some(owner) => owner.with(poll),
                None => poll(),
            }
        }));
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }
}

/// Runs `work` until it ends or the current component goes.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    Task::idle().start(work);
}

/// Runs `work` to its end whatever happens to the page, so it must not touch a page's signals.
pub fn detach(work: impl Future<Output = ()> + 'static) {
    let work: LocalBoxFuture<'static, ()> = Box::pin(work);
    wasm_bindgen_futures::spawn_local(work);
}

/// Reads a signal that outlives pages. Leptos never drops a disposed reader from a signal's list, so
/// without the clean-up each page would leave its readers behind.
pub fn watch<T: Clone + Send + Sync + 'static>(signal: &ArcRwSignal<T>) -> T {
    subscribe(signal);
    signal.get()
}

/// The clean-up of [`watch`] alone. Call it where such a signal is read in another way.
pub fn subscribe<T: Send + Sync + 'static>(signal: &ArcRwSignal<T>) {
    if let Some(reader) = Observer::get() {
        let signal = signal.clone();
        on_cleanup(move || signal.remove_subscriber(&reader));
    }
}
