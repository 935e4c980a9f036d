//! A teacher's word lists: their versions, drafts and deletion.
//!
//! A change stores a new version and retires the one that it was made from. So an older backup
//! brings nothing back, and two changes to one version both stay. The store must have read [`reads`].

use super::hand_ins;
use crate::bytes::{self, fingerprint};
use crate::games::hangman::assignment::Assignment;
use crate::games::hangman::link::Link;
use crate::games::hangman::word_list::{SavedList, WordList};
use crate::store::Store;
use crate::store::keys::{self, Range};
use crate::store::values::{Ranked, rank_after};
use serde::{Deserialize, Serialize};

pub const RESTORABLE_DAYS: u64 = 30;
const DAY_MS: u64 = 86_400_000;

/// Stored over a version that has been replaced. Its rank is the highest, so no backup undoes that.
const RETIRED: Ranked = Ranked {
    rank: u64::MAX,
    bytes: Vec::new(),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// The number in the list's route.
    pub address: u64,
    /// Of two versions with one address, the one with the lower number keeps it.
    pub seniority: u64,
    pub changed_at: u64,
    pub deleted_at: Option<u64>,
    pub saved: SavedList,
    pub assignment: Assignment,
}

impl Version {
    /// A new list. Its assignment is the one that its links of version 1 play by.
    pub fn new(saved: SavedList, now: u64, address: u64) -> Self {
        Self {
            address,
            seniority: now,
            changed_at: now,
            deleted_at: None,
            assignment: Assignment::for_link(&Link::from(saved.clone())),
            saved,
        }
    }
}

/// A list as the page shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// The ID of its version.
    pub id: u64,
    pub version: Version,
    /// The version's own address, unless a rival has that.
    pub address: u64,
    /// The addresses of the versions that other tabs or devices made of the same list.
    pub rivals: Vec<u64>,
}

/// Edits that are not saved yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub address: u64,
    /// The [`words_id`] of what the editor started from.
    pub base: u64,
    pub list: WordList,
}

pub fn reads() -> Vec<Range> {
    vec![
        keys::list_versions().range(),
        keys::drafts().range(),
        hand_ins::reads(),
    ]
}

pub fn words_id(list: &WordList) -> u64 {
    fingerprint(&bytes::of(list))
}

/// Deleted ones too. The latest change comes first.
pub fn all(store: &Store) -> Vec<List> {
    let read = |(id, kept): (u64, Ranked)| Some((id, bytes::read::<Version>(&kept.bytes)?));
    let mut versions: Vec<_> = store
        .list(&keys::list_versions())
        .into_iter()
        .filter_map(read)
        .collect();
    versions.sort_unstable_by_key(|(id, version)| {
        (
            version.address,
            version.deleted_at.is_some(),
            version.seniority,
            *id,
        )
    });
    let mut lists = Vec::new();
    for family in versions.chunk_by(|one, other| one.1.address == other.1.address) {
        let address = |(id, version): &(u64, Version)| {
            if *id == family[0].0 {
                version.address
            } else {
                *id
            }
        };
        for member in family {
            let is_rival =
                |other: &&(u64, Version)| other.0 != member.0 && other.1.deleted_at.is_none();
            lists.push(List {
                id: member.0,
                version: member.1.clone(),
                address: address(member),
                rivals: family.iter().filter(is_rival).map(address).collect(),
            });
        }
    }
    lists.sort_unstable_by_key(|list| std::cmp::Reverse((list.version.changed_at, list.id)));
    lists
}

/// A version's ID leads to it too, as that was its address while it had a rival.
pub fn find(store: &Store, address: u64) -> Option<List> {
    let mut lists = all(store);
    let at = |is_it: &dyn Fn(&List) -> bool| lists.iter().position(is_it);
    let index = at(&|list| list.address == address).or_else(|| at(&|list| list.id == address))?;
    Some(lists.swap_remove(index))
}

/// Where a live list has the same assignment already, the new one gets an assignment of its own.
pub fn add(store: &mut Store, mut version: Version) {
    if of_assignment(store, version.assignment.id)
        .is_some_and(|list| list.version.deleted_at.is_none())
    {
        version.assignment.id = version.address;
    }
    put(store, version.address, &version);
}

/// The list that a hand-in belongs to. A live one comes before a deleted one.
pub fn of_assignment(store: &Store, assignment: u64) -> Option<List> {
    let lists = all(store).into_iter();
    lists
        .filter(|list| list.version.assignment.id == assignment)
        .min_by_key(|list| list.version.deleted_at.is_some())
}

pub(super) fn put(store: &mut Store, id: u64, version: &Version) {
    let bytes = bytes::of(version);
    store.put(&keys::list_versions().key(id), &Ranked { rank: 0, bytes });
}

/// Stores a changed copy of `list`, and returns the copy's ID.
fn branch(store: &mut Store, list: &List, now: u64, change: impl FnOnce(&mut Version)) -> u64 {
    let mut version = Version {
        address: list.address,
        changed_at: now,
        ..list.version.clone()
    };
    // Among rivals a list keeps its place, and with it its address.
    if list.rivals.is_empty() {
        version.seniority = rank_after(version.seniority, now);
    }
    change(&mut version);
    // The same change made in two places is one version.
    let id = fingerprint(&bytes::of(&(
        list.id,
        version.deleted_at.is_some(),
        &version.saved,
        &version.assignment,
    )));
    put(store, id, &version);
    id
}

fn succeed(store: &mut Store, list: &List, now: u64, change: impl FnOnce(&mut Version)) -> u64 {
    store.put(&keys::list_versions().key(list.id), &RETIRED);
    branch(store, list, now, change)
}

/// Changes the latest version at `address`. Returns the ID of the new one.
pub fn change(
    store: &mut Store,
    address: u64,
    now: u64,
    change: impl FnOnce(&mut Version),
) -> Option<u64> {
    let list = find(store, address)?;
    Some(succeed(store, &list, now, change))
}

/// Returns the ID of the new version.
pub fn set_deleted(store: &mut Store, address: u64, is_deleted: bool, now: u64) -> Option<u64> {
    let list =
        find(store, address).filter(|list| list.version.deleted_at.is_some() != is_deleted)?;
    Some(succeed(store, &list, now, |version| {
        version.deleted_at = is_deleted.then_some(now);
        version.changed_at = list.version.changed_at;
    }))
}

/// Empties the lists that were deleted over [`RESTORABLE_DAYS`] ago, their drafts and their results.
pub fn purge(store: &mut Store, now: u64) {
    let has_expired = |deleted: u64| now.saturating_sub(deleted) > RESTORABLE_DAYS * DAY_MS;
    for list in all(store) {
        if list.version.deleted_at.is_some_and(has_expired) {
            store.put(&keys::list_versions().key(list.id), &RETIRED);
            while let Some((id, _)) = draft(store, list.address) {
                drop_draft(store, id);
            }
            let assignment = list.version.assignment.id;
            if of_assignment(store, assignment).is_none() {
                for hand_in in hand_ins::all(store, assignment) {
                    hand_ins::delete(store, &hand_in);
                }
            }
        }
    }
}

/// The latest draft of a list, with its ID. Each editor keeps its own.
pub fn draft(store: &Store, address: u64) -> Option<(u64, Draft)> {
    let read =
        |(id, kept): (u64, Ranked)| Some((kept.rank, id, bytes::read::<Draft>(&kept.bytes)?));
    let drafts = store.list(&keys::drafts()).into_iter().filter_map(read);
    let latest = drafts
        .filter(|(.., draft)| draft.address == address)
        .max_by_key(|(rank, ..)| *rank);
    latest.map(|(_, id, draft)| (id, draft))
}

pub fn keep_draft(store: &mut Store, id: u64, draft: &Draft, now: u64) {
    store.replace(&keys::drafts().key(id), bytes::of(draft), now);
}

/// It outranks only what this tab has seen, so that later typing in another tab stays.
pub fn drop_draft(store: &mut Store, id: u64) {
    if store.get(&keys::drafts().key(id)).is_some() {
        store.replace(&keys::drafts().key(id), Vec::new(), 0);
    }
}

/// Makes a draft the words of the list that was `shown`, and returns the new version's ID. If the
/// words have been changed elsewhere meanwhile, both versions stay.
pub fn save_draft(store: &mut Store, shown: &List, draft: Draft, now: u64) -> u64 {
    let latest = find(store, draft.address);
    let is_unchanged = |list: &&List| {
        let words = &list.version.saved.list;
        words_id(words) == draft.base || *words == draft.list
    };
    let change = |version: &mut Version| {
        let (before, after) = (&version.saved.list.entries, &draft.list.entries);
        version.assignment = version.assignment.edited(before, after);
        version.saved.list = draft.list.clone();
        version.deleted_at = None;
    };
    match latest.as_ref().filter(is_unchanged) {
        Some(list) => succeed(store, list, now, change),
        None => branch(store, latest.as_ref().unwrap_or(shown), now, |version| {
            change(version);
            version.seniority = rank_after(version.seniority, now);
        }),
    }
}
