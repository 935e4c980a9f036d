//! Storing the outcome of a game, and the replays of the best and the latest.

use crate::browser::lifetime::detach;
use crate::browser::storage::records::{self, key};
use crate::browser::timestamp;
use crate::browser::worker;
use crate::daily::finish;
use denkpause::games::minesweeper::review::{self, Verdict};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{Game, Kind, Record, Recording};

pub const DAILY: &str = "minesweeper";

pub const RESULTS: &str = "result/minesweeper/";
const REPLAYS: &str = "replay/minesweeper/";
/// The records of the games that have a replay, so that pruning reads neither every result nor
/// any replay.
const REPLAYABLE: &str = "replayable/minesweeper/";

/// Reviewing a larger board unasked could keep the worker from dealing the next one.
const LARGEST_REVIEWED_AREA: usize = 2500;

/// For a game that has ended or is being replaced.
pub fn store(id: u64, kind: Kind, game: &Game) {
    let Some(record) = Record::of(kind, game, timestamp()) else {
        return;
    };
    if let Kind::Daily(day) = kind {
        drop(finish(DAILY, day, record.is_ranked()));
    }
    drop(records::put(key(RESULTS, id), &record));
    drop(records::put(key(REPLAYABLE, id), &record));
    drop(records::put(key(REPLAYS, id), &game.recording()));
    detach(prune_replays());
    if game.grid().area() <= LARGEST_REVIEWED_AREA {
        detach(add_needless_guesses(id, record, game.recording()));
    }
}

/// The result is stored first, so that it is safe even if the page closes before the answer.
async fn add_needless_guesses(id: u64, mut record: Record, recording: Recording) {
    if let Some(verdicts) = worker::ask(service::verdicts(&recording)).await {
        record.needless_guesses = Some(review::count(&verdicts, Verdict::NeedlessGuess));
        records::put(key(RESULTS, id), &record).await;
    }
}

async fn prune_replays() {
    let listed = records::list::<Record>(REPLAYABLE).await;
    let all: Vec<_> = listed.iter().map(|&(_, record)| record).collect();
    for (key, record) in listed {
        if !record.keeps_replay(&all) {
            drop(records::remove(
                [REPLAYS, &key[REPLAYABLE.len()..]].concat(),
            ));
            drop(records::remove(key));
        }
    }
}

/// Where the replay of the result under `key` is shown.
pub fn replay_route(key: &str) -> String {
    [super::ROUTE, "/replay/", &key[RESULTS.len()..]].concat()
}

/// `id` is the end of the result's key.
pub async fn replay(id: &str) -> Option<Recording> {
    records::get(&key(REPLAYS, u64::from_str_radix(id, 16).ok()?)).await
}
