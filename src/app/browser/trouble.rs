//! Failures that no caller waits for. The shell puts them into words.

use std::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is full or blocked.
    CannotSave,
    CannotRead,
    DamagedEntry,
    /// Written by a later release.
    NewerEntry,
    WorkerDied,
}

thread_local! {
    static LISTENER: Cell<fn(Trouble)> = const { Cell::new(drop) };
}

pub fn on_trouble(listener: fn(Trouble)) {
    LISTENER.set(listener);
}

pub fn report(trouble: Trouble) {
    LISTENER.get()(trouble);
}
