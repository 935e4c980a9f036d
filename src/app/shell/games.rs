//! The table of games. It feeds the routes, the start page, the dailies and the records.

use crate::about::{About, DailyLine};
use crate::records::History;
use crate::text::Text;
use crate::ui::lazily;
use leptos::prelude::*;

/// A macro, so that each game's code stays in a download of its own.
macro_rules! games {
    ($($game:ident),*) => {
        pub const GAMES: &[About] = &[$(crate::$game::ABOUT),*];

        /// Apart from [`GAMES`], so that not every page downloads their pictures.
        pub const TITLES: &[(&str, Text)] = &[$((crate::$game::ABOUT.name, crate::$game::ABOUT.title)),*];

        pub const DAILY_LINES: &[DailyLine] = &[$(crate::$game::records::daily_line),*];

        pub const HISTORIES: &[History] = &[$(crate::$game::records::history),*];

        /// `rest` is what follows the game's name in the address.
        pub fn page(name: &str, rest: String) -> Option<AnyView> {
            use crate::{$($game),*};
            match name {
                // A class link starts with its version number. `public/parts.js` tests for that
                // too.
                "hangman" if rest.starts_with(|first: char| first.is_ascii_digit()) => {
                    Some(hangman::link_page(rest))
                }
                $(stringify!($game) => Some(lazily!($game, $game::page(rest: String))),)*
                _ => None,
            }
        }
    };
}

games!(minesweeper, simon, hangman);
