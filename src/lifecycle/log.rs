//! The chunks of a slot, seen as the branches that its games have taken.

use super::{Phase, Slot};
use crate::bytes::{self, fingerprint};
use crate::store::values::Chunk;
use crate::store::{Store, keys};

/// How many abandoned games a slot keeps for the way back.
const KEPT_ABANDONED: usize = 3;

/// A game from its puzzle to a chunk that no other follows.
pub struct Branch {
    pub tip: Chunk,
    /// The IDs of its chunks, from the last to the first.
    path: Vec<u64>,
    /// False if the game was finished on another branch, in another tab or on another device.
    is_open: bool,
}

impl Branch {
    pub fn tip_id(&self) -> u64 {
        self.path[0]
    }

    fn is_under_way(&self) -> bool {
        self.is_open && self.tip.phase == Phase::UnderWay
    }

    fn is_abandoned(&self) -> bool {
        self.tip.left > self.tip.reached
    }

    /// Ties go by ID, so that all devices agree.
    fn recency(&self) -> (u64, u64) {
        (self.tip.reached.max(self.tip.left), self.tip_id())
    }
}

pub struct Log {
    slot: Slot,
    /// In the order of their IDs.
    chunks: Vec<(u64, Chunk)>,
    branches: Vec<Branch>,
}

/// The same move after the same chunk has the same ID, wherever it is made.
pub fn child_id(parent: u64, bytes: &[u8]) -> u64 {
    fingerprint(&[&parent.to_le_bytes(), bytes].concat())
}

/// Puts `chunk` after `parent`, and returns its ID.
pub fn append(store: &mut Store, slot: Slot, parent: u64, chunk: Chunk) -> u64 {
    let (id, parent) = (child_id(parent, &chunk.bytes), Some(parent));
    store.put(
        &slot.chunks().key(id),
        &Chunk {
            parent,
            left: 0,
            ..chunk
        },
    );
    id
}

impl Log {
    pub fn of(store: &Store, slot: Slot) -> Self {
        let mut log = Self {
            slot,
            chunks: store.list(&slot.chunks()),
            branches: Vec::new(),
        };
        let mut is_tip = vec![true; log.chunks.len()];
        for parent in log
            .chunks
            .iter()
            .filter_map(|(_, chunk)| log.index(chunk.parent?))
        {
            is_tip[parent] = false;
        }
        let outcomes = keys::outcomes(slot.game);
        let tips = log.chunks.iter().zip(is_tip).filter(|(_, is_tip)| *is_tip);
        let branch = |((id, tip), _): (&(u64, Chunk), bool)| {
            let path = log.path(*id);
            let finish = store
                .get(&outcomes.key(tip.game))
                .filter(|outcome| outcome.is_finished);
            // An undo lets a branch go on past its finish.
            let is_open = finish.is_none_or(|finish| path.contains(&finish.tip));
            let tip = tip.clone();
            // A branch whose first chunks were removed cannot be replayed.
            (path.last() == Some(&tip.game)).then_some(Branch { tip, path, is_open })
        };
        log.branches = tips.filter_map(branch).collect();
        log
    }

    fn index(&self, id: u64) -> Option<usize> {
        self.chunks.binary_search_by_key(&id, |(id, _)| *id).ok()
    }

    fn chunk(&self, id: u64) -> Option<&Chunk> {
        Some(&self.chunks[self.index(id)?].1)
    }

    fn path(&self, tip: u64) -> Vec<u64> {
        let ids = std::iter::successors(Some(tip), |&id| self.chunk(id)?.parent);
        let present = ids.take_while(|&id| self.index(id).is_some());
        // Bounded, because a forged backup could chain chunks in a ring.
        present.take(self.chunks.len()).collect()
    }

    /// The puzzle and the moves up to `tip`.
    pub fn bytes(&self, tip: u64) -> Vec<&[u8]> {
        let path = self.path(tip).into_iter().rev();
        path.filter_map(|id| Some(&self.chunk(id)?.bytes[..]))
            .collect()
    }

    pub fn into_tips(self) -> impl Iterator<Item = Chunk> {
        self.branches.into_iter().map(|branch| branch.tip)
    }

    pub fn highest_rank(&self) -> u64 {
        let ranks = self.branches.iter().map(|branch| branch.recency().0);
        ranks.max().unwrap_or(0)
    }

    /// A game under way comes first, unless the player has left it for another.
    pub fn current(&self) -> Option<&Branch> {
        let open = self.branches.iter().filter(|branch| branch.is_open);
        open.max_by_key(|branch| {
            let is_kept = !branch.is_abandoned();
            (is_kept && branch.is_under_way(), is_kept, branch.recency())
        })
    }

    /// The tip of the latest branch under way other than the one `shown`.
    pub fn way_back(&self, shown: Option<u64>) -> Option<u64> {
        let under_way = self.branches.iter().filter(|branch| branch.is_under_way());
        let others = under_way.filter(|branch| Some(branch.tip_id()) != shown);
        others
            .max_by_key(|branch| branch.recency())
            .map(Branch::tip_id)
    }

    /// Keeps the game `shown`, the current one, those under way, and the last few abandoned ones.
    pub fn tidy(&self, store: &mut Store, shown: Option<u64>) {
        let under_way = || self.branches.iter().filter(|branch| branch.is_under_way());
        let is_kept = |branch: &&Branch| {
            let abandoned = under_way().filter(|other| other.is_abandoned());
            let later = abandoned.filter(|other| other.recency() > branch.recency());
            !branch.is_abandoned() || later.count() < KEPT_ABANDONED
        };
        let kept = under_way().filter(is_kept).chain(self.current());
        self.keep_only(store, kept.map(Branch::tip_id).chain(shown).collect());
    }

    /// Moves a branch that cannot be replayed out of the slot.
    pub fn set_aside(&self, store: &mut Store, tip: u64) {
        store.set_aside(bytes::of(&self.bytes(tip)));
        let tips = self.branches.iter().map(Branch::tip_id);
        self.keep_only(store, tips.filter(|&other| other != tip).collect());
    }

    fn keep_only(&self, store: &mut Store, tips: Vec<u64>) {
        let mut is_kept = vec![false; self.chunks.len()];
        let paths = tips.into_iter().flat_map(|tip| self.path(tip));
        for index in paths.filter_map(|id| self.index(id)) {
            is_kept[index] = true;
        }
        let folder = self.slot.chunks();
        for ((id, _), _) in self
            .chunks
            .iter()
            .zip(is_kept)
            .filter(|(_, is_kept)| !is_kept)
        {
            store.remove(folder.key(*id).range());
        }
    }
}
