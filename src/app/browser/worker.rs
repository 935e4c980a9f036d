//! Asking a worker: one request in, one reply out.

use super::trouble::{self, Trouble};
use denkpause::service::Request;
use js_sys::{Promise, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

// From `public/workers.js`.
#[wasm_bindgen(js_namespace = denkpauseSite)]
extern "C" {
    /// Fetches and starts a worker ahead of the first request.
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start(name: &str);
    #[wasm_bindgen(js_name = stopWorker)]
    fn stop(name: &str);
    #[wasm_bindgen(js_name = askWorker)]
    fn post(name: &str, request: Vec<u8>) -> Promise;
}

/// `None` if the worker was restarted or died. Dropping the future drops the reply.
pub async fn ask<Reply: DeserializeOwned>(request: Request<Reply>) -> Option<Reply> {
    request.reply(&send(request.worker, &request.bytes).await?)
}

/// The only way to stop a computation that is under way.
pub fn restart(name: &str) {
    stop(name);
    start(name);
}

async fn send(name: &str, request: &[u8]) -> Option<Vec<u8>> {
    let reply = JsFuture::from(post(name, request.to_vec())).await;
    let reply = reply.map_err(|_| trouble::report(Trouble::WorkerDied));
    Some(reply.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec())
}
