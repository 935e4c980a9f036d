//! Asking a worker: one request in, one reply out.

use super::lifetime::{detach, subscribe};
use super::trouble::{self, Trouble};
use denkpause::service::Request;
use futures::channel::oneshot::{Sender, channel};
use js_sys::{Promise, Uint8Array};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use std::sync::LazyLock;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

// From `public/workers.js`.
#[wasm_bindgen(js_namespace = denkpauseSite)]
extern "C" {
    #[wasm_bindgen(js_name = loadWorker)]
    fn load(name: &str) -> Promise;
    #[wasm_bindgen(js_name = stopWorker)]
    fn stop(name: &str);
    #[wasm_bindgen(js_name = askWorker)]
    fn post(name: &str, request: Vec<u8>) -> Promise;
}

/// The requests whose worker could not be loaded.
static STRANDED: LazyLock<ArcRwSignal<Vec<Sender<()>>>> = LazyLock::new(Default::default);

/// Fetches and starts a worker ahead of the first request, which will tell of a failure.
pub fn start(name: &'static str) {
    detach(async move { _ = is_loaded(name).await });
}

/// If the worker cannot be loaded, the notices say so and this waits for "Try again".
/// `None` if the worker was restarted or died. Dropping the future drops the reply.
pub async fn ask<Reply: DeserializeOwned>(request: Request<Reply>) -> Option<Reply> {
    until_loaded(request.worker).await?;
    try_ask(request).await
}

/// Like [`ask`], but `None` at once if the worker cannot be loaded, for a caller that tells of it.
pub async fn try_ask<Reply: DeserializeOwned>(request: Request<Reply>) -> Option<Reply> {
    request.reply(&send(request.worker, &request.bytes).await?)
}

/// The only way to stop a computation that is under way.
pub fn restart(name: &'static str) {
    stop(name);
    start(name);
}

/// Whether a request is waiting for "Try again". Reactive.
pub fn has_stranded() -> bool {
    subscribe(&STRANDED);
    !STRANDED.read().is_empty()
}

pub fn retry_stranded() {
    for request in std::mem::take(&mut *STRANDED.write()) {
        let _ = request.send(());
    }
}

pub fn give_up_stranded() {
    STRANDED.write().clear();
}

async fn is_loaded(name: &str) -> bool {
    JsFuture::from(load(name)).await.is_ok()
}

async fn until_loaded(name: &str) -> Option<()> {
    while !is_loaded(name).await {
        let (request, retry) = channel();
        STRANDED.write().push(request);
        retry.await.ok()?;
    }
    Some(())
}

async fn send(name: &str, request: &[u8]) -> Option<Vec<u8>> {
    JsFuture::from(load(name)).await.ok()?;
    let reply = JsFuture::from(post(name, request.to_vec())).await;
    let reply = reply.map_err(|_| trouble::report(Trouble::WorkerDied));
    Some(reply.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec())
}
