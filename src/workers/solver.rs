//! The worker that generates, solves and reads Minesweeper boards.

mod serve;

use denkpause::games::minesweeper::service;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    serve::serve(request, service::answer)
}

fn main() {}
