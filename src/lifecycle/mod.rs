//! A game's life, once for all games: begin, play, go back, finish and record.
//!
//! Events and the time go in. The writes collect in the [`Store`], and what the page should show
//! comes back. Before a slot is opened, the store must have read [`reads`] and then [`more_reads`].

pub mod daily;
pub mod hand_ins;
pub mod hangman;
pub mod learning;
pub mod lists;
mod log;
pub mod minesweeper;
pub mod pupils;
pub mod results;
pub mod simon;
pub mod upgrade;

pub use crate::store::keys::{Slot, Source};
pub use crate::store::values::{Clock, Phase, Summary};

use crate::bytes;
use crate::games::daily::Day;
use crate::store::Store;
use crate::store::keys::{self, Range};
use crate::store::values::{Chunk, rank_after};
use log::Log;
use serde::{Serialize, de::DeserializeOwned};
use std::marker::PhantomData;

/// How many dailies, and how many shared games, keep their saves. Enough for two links a week for
/// a year.
const KEPT_SLOTS: usize = 100;

/// What the lifecycle needs of a game. A save is the puzzle and the moves.
pub trait Playable: Sized + 'static {
    /// Names the game in keys and routes.
    const NAME: &str;
    type Puzzle: Serialize + DeserializeOwned;
    type Move: Serialize + DeserializeOwned;

    /// `None` for a puzzle that cannot be played.
    fn set_up(puzzle: &Self::Puzzle) -> Option<Self>;

    /// Makes a saved move again. False if the rules refuse it.
    fn redo(&mut self, played: &Self::Move) -> bool;

    fn is_over(&self) -> bool;

    /// Whether this move, just made, takes a fresh game under way.
    fn starts_with(&self, _played: &Self::Move) -> bool {
        true
    }

    /// An unfinished game counts as lost. `None` for a game that the records leave out.
    fn summary(&self, _puzzle: &Self::Puzzle, _now: u64) -> Option<Summary> {
        None
    }

    /// The whole game, to be watched later.
    fn replay_bytes(&self) -> Option<Vec<u8>> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since 1970, by the device's clock.
    pub millis: u64,
    pub day: Day,
}

/// A game for the page to show.
pub struct Shown<G: Playable> {
    pub puzzle: G::Puzzle,
    pub game: G,
}

/// What is known of the game on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub id: u64,
    pub phase: Phase,
    /// Whether its result goes into the records.
    pub counts: bool,
    /// Whether it is the day's one attempt and under way, so that no new game may replace it.
    pub is_binding: bool,
    pub clock: Clock,
}

/// What opening a slot needs to know, besides [`more_reads`].
pub fn reads(slot: Slot) -> Vec<Range> {
    let mut reads = vec![slot.chunks().range(), slot.visits().range()];
    if let Source::Daily(_) = slot.source {
        reads.push(keys::dailies(slot.game).key(slot.number()).range());
    }
    if matches!(slot.source, Source::Own | Source::Daily(_)) {
        reads.push(keys::highlights(slot.game).range());
    }
    reads
}

/// The outcomes of the slot's games, which tell whether one has been finished elsewhere. Their keys
/// are known only after [`reads`].
pub fn more_reads(store: &Store, slot: Slot) -> Vec<Range> {
    let outcomes = keys::outcomes(slot.game);
    let begun = Log::of(store, slot)
        .into_tips()
        .filter(|tip| tip.phase != Phase::Fresh);
    begun.map(|tip| outcomes.key(tip.game).range()).collect()
}

/// The state of the game that the slot would open with.
pub fn state(store: &Store, slot: Slot) -> State {
    let log = Log::of(store, slot);
    log.current()
        .map_or_else(State::default, |branch| state_of(slot, &branch.tip))
}

fn state_of(slot: Slot, tip: &Chunk) -> State {
    let is_attempt = tip.counts && matches!(slot.source, Source::Daily(_));
    State {
        id: tip.game,
        phase: tip.phase,
        counts: tip.counts,
        is_binding: is_attempt && tip.phase == Phase::UnderWay,
        clock: tip.clock,
    }
}

/// One page's hold on a slot.
pub struct Lifecycle<G> {
    slot: Slot,
    /// The last chunk of the game on the page.
    tip: Option<u64>,
    game: PhantomData<fn() -> G>,
}

impl<G: Playable> Lifecycle<G> {
    pub fn new(source: Source) -> Self {
        Self {
            slot: Slot::new(G::NAME, source),
            tip: None,
            game: PhantomData,
        }
    }

    /// Uses the slot of this tab's copy of the site. See [`Store::keep_apart`].
    pub fn in_copy_of(self, store: &Store) -> Self {
        let slot = store.slot(G::NAME, self.slot.source);
        Self { slot, ..self }
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The slot's current game, if it has one, and whether a damaged one was set aside on the way.
    pub fn open(&mut self, store: &mut Store, now: Now) -> (Option<Shown<G>>, bool) {
        note_visit(store, self.slot, now);
        let mut was_damaged = false;
        loop {
            let log = Log::of(store, self.slot);
            self.tip = log.current().map(|branch| branch.tip_id());
            let shown = self.tip.and_then(|tip| replay(&log.bytes(tip)));
            match self.tip {
                Some(tip) if shown.is_none() => log.set_aside(store, tip),
                _ => return (shown, was_damaged),
            }
            was_damaged = true;
        }
    }

    pub fn state(&self, store: &Store) -> State {
        self.chunk(store)
            .map_or_else(State::default, |tip| state_of(self.slot, &tip))
    }

    /// Starts a game with the moves of `setup` made, and abandons the one under way.
    /// `None` if that one [`State::is_binding`], or if the puzzle cannot be played.
    pub fn begin(
        &mut self,
        store: &mut Store,
        puzzle: G::Puzzle,
        setup: &[G::Move],
        now: Now,
        random_id: u64,
    ) -> Option<Shown<G>> {
        let mut game = G::set_up(&puzzle).filter(|_| !self.state(store).is_binding)?;
        let reached = self.leave(store, now);
        let bytes = bytes::of(&puzzle);
        let (id, counts) = match self.slot.source {
            Source::Own => (random_id, true),
            // Every tab and device gives the day's attempt the same ID, so it counts once.
            Source::Daily(day) if daily::is_open(store, G::NAME, day, now) => {
                (log::child_id(day.seed(G::NAME), &bytes), true)
            }
            _ => (random_id, false),
        };
        let root = Chunk {
            game: id,
            counts,
            reached,
            bytes,
            ..Chunk::default()
        };
        store.put(&self.slot.chunks().key(id), &root);
        self.tip = Some(id);
        for played in setup {
            if game.redo(played) {
                let phase = if game.is_over() {
                    Phase::Over
                } else {
                    Phase::Fresh
                };
                self.append(store, bytes::of(played), phase, now);
            }
        }
        Some(Shown { puzzle, game })
    }

    /// Saves a move that `game` has just made, and the result if that ends it.
    pub fn play(&mut self, store: &mut Store, game: &G, played: &G::Move, now: Now) {
        let phase = match self.state(store).phase {
            _ if game.is_over() => Phase::Over,
            Phase::Fresh if !game.starts_with(played) => Phase::Fresh,
            _ => Phase::UnderWay,
        };
        self.append(store, bytes::of(played), phase, now);
        if phase == Phase::Over {
            self.record(store, game, now);
        }
    }

    /// Notes the time that has passed since the last move, and a pause.
    pub fn set_clock(&self, store: &mut Store, millis: u32, is_paused: bool) {
        self.change_tip(store, &|tip| {
            tip.clock.millis = millis;
            let switch = u32::from(tip.clock.is_paused() != is_paused);
            tip.clock.switches = tip.clock.switches.saturating_add(switch);
        });
    }

    pub fn has_way_back(&self, store: &Store) -> bool {
        self.way_back(store, &Log::of(store, self.slot)).is_some()
    }

    /// Returns to the latest other game that is under way, and abandons this one.
    pub fn go_back(&mut self, store: &mut Store, now: Now) -> Option<Shown<G>> {
        let log = Log::of(store, self.slot);
        let tip = self.way_back(store, &log)?;
        let Some(shown) = replay(&log.bytes(tip)) else {
            log.set_aside(store, tip);
            return None;
        };
        let rank = self.leave(store, now);
        self.tip = Some(tip);
        self.change_tip(store, &|tip| tip.reached = rank);
        Some(shown)
    }

    /// Removes what is no longer needed. The store must just have read the slot again, or this
    /// could remove the first moves of a game that another tab has gone on with.
    pub fn tidy(&self, store: &mut Store) {
        Log::of(store, self.slot).tidy(store, self.tip);
        results::tidy(store, G::NAME);
        drop_old_slots(store, self.slot);
    }

    fn chunk(&self, store: &Store) -> Option<Chunk> {
        store.get(&self.slot.chunks().key(self.tip?))
    }

    fn way_back(&self, store: &Store, log: &Log) -> Option<u64> {
        log.way_back(self.tip)
            .filter(|_| !self.state(store).is_binding)
    }

    fn change_tip(&self, store: &mut Store, change: &dyn Fn(&mut Chunk)) {
        let under_way = self.chunk(store).filter(|tip| tip.phase == Phase::UnderWay);
        if let (Some(id), Some(mut tip)) = (self.tip, under_way) {
            change(&mut tip);
            store.put(&self.slot.chunks().key(id), &tip);
        }
    }

    fn append(&mut self, store: &mut Store, bytes: Vec<u8>, phase: Phase, now: Now) {
        if let (Some(id), Some(tip)) = (self.tip, self.chunk(store)) {
            let reached = rank_after(tip.reached.max(tip.left), now.millis);
            self.tip = Some(log::append(
                store,
                self.slot,
                id,
                Chunk {
                    phase,
                    reached,
                    bytes,
                    ..tip
                },
            ));
        }
    }

    /// Abandons the game on the page if it is under way. Returns the rank for the next one.
    fn leave(&self, store: &mut Store, now: Now) -> u64 {
        let log = Log::of(store, self.slot);
        let rank = rank_after(log.highest_rank(), now.millis);
        let under_way = self
            .tip
            .filter(|_| self.state(store).phase == Phase::UnderWay);
        if let Some(Shown { game, .. }) = under_way.and_then(|tip| replay::<G>(&log.bytes(tip))) {
            self.record(store, &game, now);
            self.change_tip(store, &|tip| tip.left = rank);
        }
        rank.saturating_add(1)
    }

    fn record(&self, store: &mut Store, game: &G, now: Now) -> Option<()> {
        let tip = self.chunk(store)?;
        let root = store.get(&self.slot.chunks().key(tip.game))?;
        let puzzle = tip.counts.then(|| bytes::read(&root.bytes)).flatten();
        let summary = puzzle.and_then(|puzzle| game.summary(&puzzle, now.millis));
        let recording = summary.as_ref().and_then(|_| game.replay_bytes());
        results::record(store, self.slot, (self.tip?, &tip), summary, recording, now);
        Some(())
    }
}

/// `None` for a log that breaks the rules.
fn replay<G: Playable>(log: &[&[u8]]) -> Option<Shown<G>> {
    let (puzzle, moves) = log.split_first()?;
    let puzzle = bytes::read(puzzle)?;
    let mut game = G::set_up(&puzzle)?;
    let is_legal = |played: &&[u8]| bytes::read(played).is_some_and(|played| game.redo(&played));
    moves.iter().all(is_legal).then_some(Shown { puzzle, game })
}

fn note_visit(store: &mut Store, slot: Slot, now: Now) {
    if matches!(slot.source, Source::Daily(_) | Source::Shared(_)) {
        let rank = store.next_rank(&slot.visits(), now.millis);
        store.raise(&slot.visits().key(slot.number()), rank);
    }
}

fn drop_old_slots(store: &mut Store, slot: Slot) {
    let visits = store.list(&slot.visits());
    for (number, visit) in &visits {
        let later = visits.iter().filter(|(_, other)| other.rank > visit.rank);
        if later.count() >= KEPT_SLOTS && *number != slot.number() {
            store.remove(slot.chunks_of(*number).range());
            store.remove(slot.visits().key(*number).range());
        }
    }
}
