//! The page: Leptos components over the games of the library.

// Removed once every page uses the shared parts.
#![allow(dead_code, unused_imports, unused_macros)]

mod browser;
mod daily;
mod hangman;
mod minesweeper;
mod records;
mod shell;
mod simon;
mod text;
mod ui;

fn main() {
    shell::start();
}
