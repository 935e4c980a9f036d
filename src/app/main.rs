//! The page: Leptos components over the games of the library.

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
