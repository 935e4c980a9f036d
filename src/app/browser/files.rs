//! Bytes into and out of the page.

use super::lifetime::listen;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, FileReader, HtmlAnchorElement, Url};

/// Long enough for a browser that first asks where to save.
const DOWNLOAD_URL_LIFE_MS: u32 = 60_000;

/// Check `file.size()` against the limit first: this reads all of it.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    bytes(file.array_buffer()).await
}

/// For UTF-8, and for UTF-16 with a byte order mark, which `Blob::text` would not heed.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let read = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(read).await.ok()?;
    reader.result().ok()?.as_string()
}

pub(super) async fn bytes(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

/// Whether a download can fail unnoticed: a page that embeds this one may forbid them.
pub fn may_be_blocked() -> bool {
    window().top().ok().flatten() != Some(window())
}

pub fn download(name: &str, media_type: &str, content: &[u8]) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(content));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_URL_LIFE_MS, move || {
        drop(Url::revoke_object_url(&url))
    })
    .forget();
    Some(())
}

/// Hands over a file that is dropped anywhere on the current page.
pub fn on_drop(handler: impl Fn(File) + 'static) {
    let carries_files = |event: &DragEvent| {
        event
            .data_transfer()
            .is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    listen(&window(), "dragover", move |event: &DragEvent| {
        if carries_files(event) {
            event.prevent_default();
        }
    });
    listen(&window(), "drop", move |event: &DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            handler(file);
        }
    });
}
