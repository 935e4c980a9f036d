//! What players have been promised, kept apart from the store, and the check that a device holds it.

use crate::device::{Device, Toy, ToyRecord};
use denkpause::bytes;
use denkpause::games::daily::Day;
use denkpause::lifecycle::{self, Phase, Playable, Slot, Source, daily, lists, results};
use denkpause::store::{Store, keys};

#[derive(Clone, Debug, PartialEq)]
pub enum Promise {
    /// A game got this far.
    Played(Source, u64, ToyRecord),
    /// The player left it there for another, so it may go in time.
    Abandoned(u64, ToyRecord),
    Finished {
        id: u64,
        counts: bool,
    },
    DayDone(Day),
    ListMade {
        id: u64,
        name: String,
    },
    /// The player changed, deleted or restored this version.
    ListReplaced(u64),
    Typed(String),
    /// Typed over, saved or given up.
    TypingEnded(String),
}

pub fn check(device: &Device, promises: &[Promise]) {
    let store = &device.all();
    let records = results::records::<ToyRecord>(store, Toy::NAME);
    let mut puzzles: Vec<_> = records.iter().map(|(_, (puzzle, _))| puzzle).collect();
    puzzles.sort();
    assert!(
        puzzles.windows(2).all(|pair| pair[0] != pair[1]),
        "a game counts twice"
    );
    let lists = lists::all(store);
    for (index, list) in lists.iter().enumerate() {
        assert!(
            lists[..index]
                .iter()
                .all(|other| other.address != list.address),
            "two lists have one address"
        );
        assert!(
            !promises.contains(&Promise::ListReplaced(list.id)),
            "an old version is back"
        );
    }
    let is_finished = |game| {
        promises
            .iter()
            .any(|other| matches!(other, Promise::Finished { id, .. } if *id == game))
    };
    for promise in promises {
        let is_kept = match promise {
            Promise::Played(source, id, (puzzle, moves)) => {
                let slot = Slot::new(Toy::NAME, *source);
                let is_given_up = |other: &Promise| matches!(other, Promise::Abandoned(game, (_, further)) if game == id && further.starts_with(moves));
                let goes_further = |other: &Promise| matches!(other, Promise::Played(_, game, (_, further)) if game == id && further.len() > moves.len() && further.starts_with(moves));
                if promises.iter().any(goes_further) {
                    continue;
                }
                let opens = lifecycle::state(store, slot);
                if is_finished(*id) {
                    (opens.id, opens.phase) != (*id, Phase::UnderWay)
                } else {
                    promises.iter().any(is_given_up)
                        || opens.phase == Phase::UnderWay
                            && has_assignment(store, slot, *id, *puzzle, moves)
                }
            }
            Promise::Finished { id, counts } => {
                let record = records.iter().find(|(game, _)| game == id);
                record.map(|(_, (_, moves))| Toy(moves.clone()).is_over()) == counts.then_some(true)
            }
            Promise::DayDone(day) => daily::attempt(store, Toy::NAME, *day).is_some(),
            Promise::ListMade { id, name } => {
                promises.contains(&Promise::ListReplaced(*id))
                    || lists
                        .iter()
                        .any(|list| list.id == *id && list.version.saved.list.name == *name)
            }
            Promise::Typed(name) => {
                let mut drafts = store.list(&keys::drafts()).into_iter();
                let has_it = drafts.any(|(_, kept)| {
                    bytes::read::<lists::Draft>(&kept.bytes)
                        .is_some_and(|draft| draft.list.name == *name)
                });
                has_it != promises.contains(&Promise::TypingEnded(name.clone()))
            }
            Promise::Abandoned(..) | Promise::ListReplaced(_) | Promise::TypingEnded(_) => true,
        };
        assert!(is_kept, "broken: {promise:?}");
    }
}

fn has_assignment(store: &Store, slot: Slot, id: u64, puzzle: u64, moves: &[u8]) -> bool {
    let chunks = store.list(&slot.chunks());
    let child = |parent: Option<u64>, bytes: Vec<u8>| {
        let mut children = chunks
            .iter()
            .filter(|(_, chunk)| (chunk.game, chunk.parent) == (id, parent));
        children
            .find(|(_, chunk)| chunk.bytes == bytes)
            .map(|(id, _)| *id)
    };
    let root = child(None, bytes::of(&puzzle));
    root.and_then(|root| {
        moves
            .iter()
            .try_fold(root, |at, &played| child(Some(at), vec![played]))
    })
    .is_some()
}
