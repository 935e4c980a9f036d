//! The parts that the app is downloaded in. Each constant has a part's name, and holds the page
//! that is loaded before that part, if there is one.
//!
//! The splitter makes one module for each set of parts that shares code, and every module costs
//! bytes and time. A part that refers to its page shares all of that page's code, so the page's code
//! stays in few modules.
#![allow(non_upper_case_globals)]

use leptos::prelude::AnyView;

type Page = Option<fn(String) -> AnyView>;

pub const menu: Page = None;
pub const home: Page = None;
pub const daily: Page = None;
/// The records page. This part also holds the code that upgrades what an earlier release stored.
pub const records: Page = None;

pub const minesweeper: Page = None;
pub const minesweeper_extras: Page = Some(crate::minesweeper::page);
pub const minesweeper_given: Page = minesweeper_extras;
pub const minesweeper_guide: Page = minesweeper_extras;
pub const minesweeper_learn: Page = minesweeper_extras;
pub const minesweeper_review: Page = minesweeper_extras;

pub const simon: Page = None;
pub const simon_extras: Page = Some(crate::simon::page);

pub const hangman: Page = None;
pub const hangman_extras: Page = Some(crate::hangman::page);
pub const hangman_lists: Page = hangman_extras;

/// A class link, which needs nothing of the player's own Hangman game.
pub const wordlink: Page = None;
pub const wordlink_extras: Page = Some(crate::hangman::linked::page);
pub const wordlink_lesson: Page = wordlink_extras;
pub const wordlink_platform: Page = wordlink_extras;
