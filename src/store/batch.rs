//! The writes that bring the database up to date, and what follows from how they went.

use super::keys::{self, DIGITS, Range};
use super::values::Chunk;
use super::{Row, Store, row};
use crate::bytes::{self, fingerprint};

/// One transaction of removals, puts and checks, in that order.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub removals: Vec<Range>,
    pub puts: Vec<Row>,
    /// Ranges that should each hold a row. An empty one means that another tab has dropped the
    /// game.
    pub checks: Vec<Range>,
    /// The rows that the puts make needless. They go only once that transaction is through, because
    /// WebKit may commit just a part of one when the page closes.
    pub outdated: Vec<Range>,
    /// The keys put, each with the rows that its new one replaces.
    replaced: Vec<(String, Vec<u64>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// Written, but a check found nothing: another tab has dropped a game that goes on here.
    Incomplete,
    Failed,
}

impl Batch {
    /// A batch that only adds rows, as an import does. It needs no [`Store::settle`].
    pub fn of(puts: Vec<Row>) -> Self {
        Self {
            puts,
            ..Self::default()
        }
    }

    /// Whether it holds what a player would miss if the browser cleared its storage.
    pub fn is_worth_keeping(&self) -> bool {
        let is_precious =
            |row: &Row| matches!(keys::kind(&row.name), keys::HIGHLIGHTS | keys::LISTS);
        self.puts.iter().any(is_precious)
    }
}

impl Store {
    /// All that is unsaved. Several batches may be under way at once.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let mut batch = Batch {
            removals: std::mem::take(&mut self.removed),
            outdated: std::mem::take(&mut self.set_aside),
            ..Batch::default()
        };
        for key in std::mem::take(&mut self.unsaved) {
            let Some(entry) = self.entries.get_mut(&key) else {
                continue;
            };
            entry.is_unsaved = false;
            let new = fingerprint(&entry.value);
            let mut old = std::mem::replace(&mut entry.rows, vec![new]);
            old.retain(|&old| old != new);
            batch
                .outdated
                .extend(old.iter().map(|&old| Range(row::name(&key, old))));
            batch.puts.push(Row::new(&key, &entry.value));
            batch.replaced.push((key, old));
        }
        // A move is of no use if another tab has removed the chunks before it, so check for those.
        let mut last_first = batch.replaced.iter().rev();
        let earlier = last_first.find_map(|(key, _)| self.parent_and_root(key));
        batch
            .checks
            .extend(earlier.into_iter().flatten().map(Range));
        (!batch.puts.is_empty() || !batch.removals.is_empty() || !batch.outdated.is_empty())
            .then_some(batch)
    }

    /// Whatever did not get through goes into the next batch.
    pub fn settle(&mut self, batch: Batch, written: Written) {
        match written {
            Written::Done => (),
            Written::Incomplete => {
                // Write the game again, from the move's parent back to its puzzle.
                let mut next = batch.checks.first().map(|parent| parent.0.clone());
                // Bounded, because a forged backup could chain chunks in a ring.
                for _ in 0..self.entries.len() {
                    let Some(key) = next else { break };
                    self.mark_unsaved(&key);
                    next = self.parent_and_root(&key).map(|[parent, _]| parent);
                }
            }
            Written::Failed => {
                for (key, old) in batch.replaced {
                    if let Some(entry) = self.entries.get_mut(&key) {
                        entry.rows.retain(|row| !old.contains(row));
                        entry.rows.extend(old);
                    }
                    self.mark_unsaved(&key);
                }
            }
        }
    }

    /// The keys of the chunk before a move and of its game's puzzle. `None` unless `key` holds a
    /// move and both are known here.
    fn parent_and_root(&self, key: &str) -> Option<[String; 2]> {
        let entry = self
            .entries
            .get(key)
            .filter(|_| keys::kind(key) == keys::CHUNKS)?;
        let chunk: Chunk = bytes::read(&entry.value)?;
        let folder = key.get(..key.len().checked_sub(DIGITS + 1)?)?;
        let keys = [chunk.parent?, chunk.game].map(|id| keys::below(folder, id));
        keys.iter()
            .all(|key| self.entries.contains_key(key))
            .then_some(keys)
    }
}
