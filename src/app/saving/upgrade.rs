//! Upgrades a profile of format 1, with the first read of a visit.

use super::{STORE, write};
use crate::browser::database::{self, Unavailable};
use crate::browser::setting;
use crate::ui::fetched;
use denkpause::lifecycle::upgrade::{RETIRED_SETTINGS, from_format_1};
use denkpause::store::Row;
use denkpause::store::backup::Backup;
use denkpause::store::keys::Range;
use std::cell::Cell;

thread_local! {
    static IS_UP_TO_DATE: Cell<bool> = const { Cell::new(false) };
}

/// The database's rows. Those that an upgrade has just made are in the store instead.
pub async fn read_rows(ranges: &[Range]) -> Result<Vec<Row>, Unavailable> {
    let read = database::read(ranges, !IS_UP_TO_DATE.get()).await?;
    if !read.old_rows.is_empty() {
        let take_in = fetched!(records, take_in, fn(Vec<Row>))
            .await
            .ok_or(Unavailable)?;
        // Another read of this tab may have got here first, and its write may still fail.
        if !IS_UP_TO_DATE.replace(true) {
            take_in(read.old_rows);
            // The old entries go only once the new ones are written.
            if write().await {
                database::clear_format_1().await;
                RETIRED_SETTINGS.into_iter().for_each(setting::remove);
            }
        }
    }
    IS_UP_TO_DATE.set(true);
    Ok(read.rows)
}

fn take_in(rows: Vec<Row>) {
    let settings = setting::all();
    let upgraded = from_format_1(&Backup { settings, rows });
    STORE.with_borrow_mut(|store| store.absorb(&upgraded));
}
