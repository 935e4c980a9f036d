//! This tab's [`Store`], kept in step with the database. Play never waits for a write.

mod autosave;
mod upgrade;

pub use autosave::{Autosave, Found};
pub use upgrade::read_rows;

use crate::browser::database::{self, Unavailable};
use crate::browser::lifetime::{Task, detach, listen};
use crate::browser::trouble::{Trouble, report};
use crate::browser::{Setting, site, timestamp};
use denkpause::bytes::fingerprint;
use denkpause::games::daily::Day;
use denkpause::lifecycle::{self, Now, Slot};
use denkpause::store::keys::Range;
use denkpause::store::{Store, Unreadable, Written};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};

pub const RETRY_MS: u32 = 3_000;

thread_local! {
    static STORE: RefCell<Store> = const { RefCell::new(Store::new()) };
    static IS_RETRYING: Cell<bool> = const { Cell::new(false) };
}

pub fn now() -> Now {
    let millis = timestamp();
    let day = day_of(millis);
    Now { millis, day }
}

/// The local date at a time in milliseconds since 1970.
pub fn day_of(timestamp: u64) -> Day {
    let minutes_west = Date::new(&(timestamp as f64).into()).get_timezone_offset();
    Day::at(timestamp as i64, -minutes_west as i32)
}

/// Gives this copy of the site its own saves of `game`. Copies on one origin share a database, but
/// their hosts may have given them different puzzles. Call this before any page opens.
pub fn keep_apart(game: &'static str) {
    let copy = site::later_copy().map_or(0, |name| fingerprint(name.as_bytes()));
    STORE.with_borrow_mut(|store| store.keep_apart(game, copy));
}

/// Asks the store about what has been [`read`] or changed in this tab.
pub fn look<T>(question: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(question)
}

/// All changes made before the page next waits are written together, or not at all.
pub fn change<T>(change: impl FnOnce(&mut Store) -> T) -> T {
    write_soon();
    STORE.with_borrow_mut(change)
}

fn write_soon() {
    detach(async {
        write().await;
    });
}

/// Takes what is unsaved now, so call it straight after the [`change`] in question. The future
/// writes that and tells whether it worked. What fails is tried again.
pub fn write() -> impl Future<Output = bool> {
    let mut next = STORE.with_borrow_mut(Store::next_batch);
    async move {
        while let Some(batch) = next {
            if batch.is_worth_keeping() {
                ask_to_persist();
            }
            let written = database::write(&batch).await;
            STORE.with_borrow_mut(|store| store.settle(batch, written));
            if written == Written::Failed {
                report(Trouble::CannotSave);
                retry_later();
                return false;
            }
            next = STORE.with_borrow_mut(Store::next_batch);
        }
        true
    }
}

fn retry_later() {
    if !IS_RETRYING.replace(true) {
        detach(async {
            TimeoutFuture::new(RETRY_MS).await;
            IS_RETRYING.set(false);
            write_soon();
        });
    }
}

/// Brings the store up to date with these rows of the database.
pub async fn read(ranges: &[Range]) -> Result<(), Unavailable> {
    for row in read_rows(ranges).await? {
        match STORE.with_borrow_mut(|store| store.learn(&row)) {
            Ok(_) => (),
            Err(Unreadable::Damaged) => report(Trouble::DamagedEntry),
            Err(Unreadable::Newer) => report(Trouble::NewerEntry),
        }
    }
    write_soon();
    Ok(())
}

/// Whenever the tab comes back into sight, reads what other tabs have done and calls `then`.
pub fn read_on_return(ranges: Vec<Range>, then: impl Fn() + Copy + 'static) {
    let reading = Task::idle();
    listen(
        &document(),
        "visibilitychange",
        move |_: &web_sys::Event| {
            let ranges = ranges.clone();
            reading.start(async move {
                if !document().hidden() && read(&ranges).await.is_ok() {
                    then();
                }
            });
        },
    );
}

/// Reads all that the lifecycle needs to know of these slots, and `more`.
pub async fn read_slots(slots: &[Slot], mut more: Vec<Range>) -> Result<(), Unavailable> {
    more.extend(slots.iter().flat_map(|&slot| lifecycle::reads(slot)));
    read(&more).await?;
    let second = |&slot: &Slot| look(|store| lifecycle::more_reads(store, slot));
    match &slots.iter().flat_map(second).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        ranges => read(ranges).await,
    }
}

/// Without this a browser may clear the storage when space runs short. Some browsers put the
/// question to the player, so it is asked at most once a month.
pub fn ask_to_persist() {
    const ASKED_IN: Setting<u64> = Setting::new("device.asked-to-persist", 0);
    let month = timestamp() / (30 * 24 * 3_600_000);
    let manager = window().navigator().storage();
    // Plain HTTP has no storage manager.
    if !manager.is_undefined() && untrack(|| ASKED_IN.get()) != month {
        ASKED_IN.set(month);
        let _ = manager.persist();
    }
}
