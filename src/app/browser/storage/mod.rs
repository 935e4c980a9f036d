//! Everything that outlives a visit. `docs/storage.md` has the keys and formats.
//!
//! Settings are in `localStorage`, because the first paint needs them at once. Whatever grows is
//! in IndexedDB. Play never waits for a write, and goes on when one fails.

pub mod backup;
mod database;
mod endings;
mod journal;
pub mod records;
mod setting;
mod shelf;

pub use journal::Journal;
pub use setting::Setting;
pub use shelf::{is_waiting, prune};

use super::trouble::{Trouble, report};
use leptos::prelude::*;

fn report_failure() {
    report(Trouble::CannotSave);
}

/// Without this a browser may clear the storage when space runs short. Some browsers put the
/// question to the player, so it is asked at most once a month.
fn ask_to_persist() {
    const ASKED_IN: Setting<u64> = Setting::new("device.asked-to-persist", 0);
    let month = super::timestamp() / (30 * 24 * 3_600_000);
    let manager = window().navigator().storage();
    // Plain HTTP has no storage manager.
    if !manager.is_undefined() && untrack(|| ASKED_IN.get()) != month {
        ASKED_IN.set(month);
        let _ = manager.persist();
    }
}
