//! The page: Leptos components over the games of the library.

#[macro_use]
mod text;

mod about;
mod browser;
mod daily;
mod hangman;
mod minesweeper;
mod parts;
mod records;
mod saving;
mod shell;
mod simon;
mod ui;

/// Smaller to download than the standard one, and faster.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    shell::start();
}
