//! A teacher's word lists: their versions, drafts and deletion.
//!
//! A change stores a new version and retires the one that it was made from. So an older backup
//! brings nothing back, and two changes to one version both stay, as *rivals*. The store must have
//! read [`reads`].

use super::hand_ins;
use crate::bytes::{self, fingerprint};
use crate::games::hangman::assignment::Assignment;
use crate::games::hangman::link::Link;
use crate::games::hangman::word_list::{SavedList, WordList};
use crate::store::Store;
use crate::store::keys::{self, Range};
use crate::store::values::{Ranked, rank_after};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const RESTORABLE_DAYS: u64 = 30;
const DAY_MS: u64 = 86_400_000;

/// Stored over a version that has been replaced. Its rank is the highest, so no backup undoes that.
const RETIRED: Ranked = Ranked {
    rank: u64::MAX,
    bytes: Vec::new(),
};

/// One state of a list. `Stored::read` relies on the order of the first four fields.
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
    /// A new list. It gets the assignment that a link without one would give it, so that hand-ins
    /// from such links find it.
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
    /// The version's own address or, if a rival has that, the version's ID.
    pub address: u64,
    /// The addresses of the versions that other tabs or devices made of the same list.
    pub rivals: Vec<u64>,
}

/// A [`List`] of which only the first fields are decoded. Decoding the words takes far longer, and
/// finding a list does not need them.
struct Stored {
    id: u64,
    address: u64,
    rivals: Vec<u64>,
    seniority: u64,
    changed_at: u64,
    deleted_at: Option<u64>,
    version: Vec<u8>,
}

impl Stored {
    fn read((id, kept): (u64, Ranked)) -> Option<Self> {
        let ((address, seniority, changed_at, deleted_at), _) = bytes::take(&kept.bytes)?;
        Some(Self {
            id,
            address,
            rivals: Vec::new(),
            seniority,
            changed_at,
            deleted_at,
            version: kept.bytes,
        })
    }

    fn is_live(&self) -> bool {
        self.deleted_at.is_none()
    }

    fn decode(&self) -> Option<List> {
        Some(List {
            id: self.id,
            version: bytes::read(&self.version)?,
            address: self.address,
            rivals: self.rivals.clone(),
        })
    }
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

/// In the order of [`all`].
fn stored(store: &Store) -> Vec<Stored> {
    let kept = store.list(&keys::list_versions()).into_iter();
    let mut lists: Vec<Stored> = kept.filter_map(Stored::read).collect();
    lists.sort_unstable_by_key(|list| (list.address, !list.is_live(), list.seniority, list.id));
    for family in lists.chunk_by_mut(|one, other| one.address == other.address) {
        for junior in &mut family[1..] {
            junior.address = junior.id;
        }
        let live = family.iter().filter(|list| list.is_live());
        let addresses: Vec<u64> = live.map(|list| list.address).collect();
        for list in family {
            let others = addresses.iter().filter(|&&other| other != list.address);
            list.rivals.extend(others);
        }
    }
    lists.sort_unstable_by_key(|list| Reverse((list.changed_at, list.id)));
    lists
}

/// Deleted ones too. The latest change comes first.
pub fn all(store: &Store) -> Vec<List> {
    stored(store).iter().filter_map(Stored::decode).collect()
}

/// A version's ID leads to it too, as that was its address while it had a rival.
pub fn find(store: &Store, address: u64) -> Option<List> {
    let lists = stored(store);
    let by_address = lists.iter().find(|list| list.address == address);
    let by_id = lists.iter().find(|list| list.id == address);
    by_address.or(by_id)?.decode()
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
    let lists = stored(store);
    let live = lists.iter().filter(|list| list.is_live());
    let deleted = lists.iter().filter(|list| !list.is_live());
    let mut decoded = live.chain(deleted).filter_map(Stored::decode);
    decoded.find(|list| list.version.assignment.id == assignment)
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
    // Among rivals, a higher number could lose the list its address.
    if list.rivals.is_empty() {
        version.seniority = rank_after(version.seniority, now);
    }
    change(&mut version);
    // The same change made in two places is one version.
    let mut id = fingerprint(&bytes::of(&(
        list.id,
        version.deleted_at.is_some(),
        &version.saved,
        &version.assignment,
    )));
    // A rival that made this change may be retired by now, and nothing can be stored over that.
    while store.get(&keys::list_versions().key(id)) == Some(RETIRED) {
        id = id.wrapping_add(1);
    }
    put(store, id, &version);
    id
}

/// Like [`branch`], but the copy replaces `list`.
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
    let lists = stored(store);
    let expired = lists
        .iter()
        .filter(|list| list.deleted_at.is_some_and(has_expired));
    let expired: Vec<List> = expired.filter_map(Stored::decode).collect();
    if expired.is_empty() {
        return;
    }
    for list in &expired {
        store.put(&keys::list_versions().key(list.id), &RETIRED);
    }
    for (_, id, draft) in drafts(store) {
        if expired
            .iter()
            .any(|list| [list.address, list.id].contains(&draft.address))
        {
            drop_draft(store, id);
        }
    }
    let remaining = all(store);
    for assignment in expired.iter().map(|list| list.version.assignment.id) {
        // Another list may receive the same hand-ins.
        if remaining
            .iter()
            .all(|list| list.version.assignment.id != assignment)
        {
            for hand_in in hand_ins::all(store, assignment) {
                hand_ins::delete(store, &hand_in);
            }
        }
    }
}

/// Each with its rank and its ID.
fn drafts(store: &Store) -> Vec<(u64, u64, Draft)> {
    let read = |(id, kept): (u64, Ranked)| Some((kept.rank, id, bytes::read(&kept.bytes)?));
    let kept = store.list(&keys::drafts()).into_iter();
    kept.filter_map(read).collect()
}

/// The latest draft of a list, with its ID. Each editor keeps its own.
pub fn draft(store: &Store, address: u64) -> Option<(u64, Draft)> {
    // A draft begun while the list had a rival may have the version's ID as its address.
    let version_id = find(store, address).map_or(address, |list| list.id);
    let latest = drafts(store)
        .into_iter()
        .filter(|(.., draft)| [address, version_id].contains(&draft.address))
        .max_by_key(|(rank, ..)| *rank);
    latest.map(|(_, id, draft)| (id, draft))
}

pub fn keep_draft(store: &mut Store, id: u64, draft: &Draft, now: u64) {
    store.replace(&keys::drafts().key(id), bytes::of(draft), now);
}

/// The removal outranks only the state that this tab has seen, so later typing in another tab stays.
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
