//! Asking a worker: one request in, one reply out.

use super::notices::alert;
use crate::text::shell;
use denkpause::stored;
use futures::channel::oneshot::{Receiver, Sender, channel};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use leptos::prelude::document;
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};

/// A worker binary, named as in `index.html`.
pub struct Worker<Request, Reply>(&'static str, PhantomData<fn(Request) -> Reply>);

struct Running {
    name: &'static str,
    worker: web_sys::Worker,
    /// A worker answers in order.
    waiting: VecDeque<Sender<Vec<u8>>>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static RUNNING: RefCell<Vec<Running>> = const { RefCell::new(Vec::new()) };
}

impl<Request: Serialize, Reply: DeserializeOwned> Worker<Request, Reply> {
    pub const fn named(name: &'static str) -> Self {
        Self(name, PhantomData)
    }

    /// Fetches and starts the worker ahead of the first request.
    pub fn start(&self) {
        with_running(self.0, &mut |_| ());
    }

    /// `None` if the worker was restarted or died. A death is reported to the player here.
    /// Dropping the future drops the reply.
    pub async fn ask(&self, request: &Request) -> Option<Reply> {
        let mut bytes = Vec::new();
        stored::append(&mut bytes, request);
        let reply = send(self.0, &bytes).await.ok()?;
        Some(stored::take(&reply).ok()?.0)
    }

    /// The only way to stop a computation that is under way.
    pub fn restart(&self) {
        stop(self.0);
        self.start();
    }
}

fn send(name: &'static str, request: &[u8]) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    let mut sender = Some(sender);
    with_running(name, &mut |running| {
        if running
            .worker
            .post_message(&Uint8Array::from(request))
            .is_ok()
        {
            running.waiting.extend(sender.take());
        }
    });
    receiver
}

fn with_running(name: &'static str, action: &mut dyn FnMut(&mut Running)) {
    RUNNING.with_borrow_mut(|all| {
        if !all.iter().any(|running| running.name == name) {
            match launch(name) {
                Some(running) => all.push(running),
                None => alert(shell::WORKER_DIED),
            }
        }
        all.iter_mut()
            .find(|running| running.name == name)
            .map(action);
    });
}

fn launch(name: &'static str) -> Option<Running> {
    let folder = document().document_element()?.get_attribute("data-build")?;
    let options = WorkerOptions::new();
    options.set_name(name);
    let worker = web_sys::Worker::new_with_options(&(folder + "/worker.js"), &options).ok()?;
    let on_reply = EventListener::new(&worker, "message", move |event| {
        let reply: Uint8Array = event
            .unchecked_ref::<MessageEvent>()
            .data()
            .unchecked_into();
        with_running(name, &mut |running| {
            if let Some(sender) = running.waiting.pop_front() {
                let _ = sender.send(reply.to_vec());
            }
        });
    });
    // The next request starts a new worker.
    let cancellable = EventListenerOptions::enable_prevent_default();
    let on_death = EventListener::new_with_options(&worker, "error", cancellable, move |event| {
        // Without this the error would reach the window, and count as a crash of the page.
        event.prevent_default();
        stop(name);
        alert(shell::WORKER_DIED);
    });
    Some(Running {
        name,
        worker,
        waiting: VecDeque::new(),
        _listeners: [on_reply, on_death],
    })
}

fn stop(name: &str) {
    RUNNING.with_borrow_mut(|all| {
        if let Some(index) = all.iter().position(|running| running.name == name) {
            all.swap_remove(index).worker.terminate();
        }
    });
}
