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

fn main() {
    shell::start();
}
