//! The worker that reads AVF, RMV, EVF and MVF replays.

use denkpause::games::minesweeper::formats::service;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    service::answer(request).expect("the page and its workers come from one build")
}

fn main() {
    #[cfg(panic = "abort")]
    console_error_panic_hook::set_once();
}
