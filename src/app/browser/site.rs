//! The site that this page belongs to: a folder on a host, or one file.

use super::files::bytes;
use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;

// From `public/load.js`.
#[wasm_bindgen(js_namespace = denkpauseSite)]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = isOneFile)]
    static IS_ONE_FILE: bool;
    /// Several copies of the site can share an origin, and so a database. This names the copy, or
    /// is `None` for the first one that was opened there.
    #[wasm_bindgen(js_name = laterCopy)]
    pub fn later_copy() -> Option<String>;
    #[wasm_bindgen(js_name = builtFile)]
    fn fetch_built(name: &str) -> Promise;
    #[wasm_bindgen(js_name = oneFile)]
    fn make_one_file(list: &str) -> Promise;
    #[wasm_bindgen(js_name = words)]
    fn fetch_words(language: &str, is_sample: bool) -> Promise;
}

pub fn is_one_file() -> bool {
    IS_ONE_FILE.with(bool::clone)
}

/// A file that the build has packed.
pub async fn built_file(name: &str) -> Option<Vec<u8>> {
    bytes(fetch_built(name)).await
}

/// The host's word list for a language such as `de`, or else the built-in one or a sample of it.
pub async fn words(language: &str, is_sample: bool) -> Option<Vec<u8>> {
    bytes(fetch_words(language, is_sample)).await
}

/// `denkpause.html` with a packed link inside.
pub async fn one_file(list: &str) -> Option<Vec<u8>> {
    bytes(make_one_file(list)).await
}
