//! Moving everything stored into a backup, and out of one.

use super::database::{Step, transact};
use super::{records, setting};
use denkpause::stored::backup::{Backup, Entries};

/// `None` if storage is unavailable.
pub async fn gather() -> Option<Backup> {
    Some(Backup {
        settings: setting::all(),
        entries: everything().await?,
    })
}

/// Adds what is new, all or nothing. Returns whether anything was.
pub async fn merge(backup: Backup) -> Option<bool> {
    let additions = backup.additions_to(&everything().await?);
    let mut has_news = !additions.is_empty();
    let steps = additions
        .into_iter()
        .map(|(key, value)| Step::Put(key, value));
    transact(steps.collect()).await.ok()?;
    for (key, value) in backup.settings {
        has_news |= setting::fill_in(&key, value);
    }
    Some(has_news)
}

async fn everything() -> Option<Entries> {
    let mut entries = Entries::new();
    for entry in records::read("").await.ok()? {
        entries.insert(entry.key, entry.value);
    }
    Some(entries)
}
