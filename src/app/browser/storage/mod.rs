//! Everything that outlives a visit. `docs/storage.md` has the keys and formats.
//!
//! Settings are in `localStorage`, because the first paint needs them at once. Whatever grows is
//! in IndexedDB. Play never waits for a write, and goes on when one fails.

pub mod database;
mod journal;
pub mod records;
mod setting;
mod shelf;

pub use journal::Journal;
pub use setting::Setting;
pub use shelf::is_waiting;

use super::notices::alert;
use crate::text::shell;
use std::cell::Cell;

thread_local! {
    static TOLD_OF_FAILURE: Cell<bool> = const { Cell::new(false) };
}

/// Once a page: a player who has dismissed the alert knows.
fn report_failure() {
    if !TOLD_OF_FAILURE.replace(true) {
        alert(shell::CANNOT_SAVE);
    }
}

/// Makes the next failure known again.
pub fn forget_failure() {
    TOLD_OF_FAILURE.set(false);
}
