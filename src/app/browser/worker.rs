//! Asking a worker: one request in, one reply out.

use super::trouble::{self, Trouble};
use denkpause::service::Request;
use futures::channel::oneshot::{Receiver, Sender, channel};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use leptos::prelude::document;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::collections::VecDeque;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};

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

/// Fetches and starts a worker ahead of the first request.
pub fn start(name: &'static str) {
    with_running(name, &mut |_| ());
}

/// `None` if the worker was restarted or died. Dropping the future drops the reply.
pub async fn ask<Reply: DeserializeOwned>(request: Request<Reply>) -> Option<Reply> {
    request.reply(&send(request.worker, &request.bytes).await.ok()?)
}

/// The only way to stop a computation that is under way.
pub fn restart(name: &'static str) {
    stop(name);
    start(name);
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
                None => trouble::report(Trouble::WorkerDied),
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
        trouble::report(Trouble::WorkerDied);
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
