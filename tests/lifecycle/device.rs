//! A device's database, a tab that does what the page does, and the smallest possible game.

use denkpause::bytes;
use denkpause::games::daily::Day;
use denkpause::lifecycle::{
    self, Lifecycle, Now, Playable, Shown, Slot, Source, State, Summary, upgrade,
};
use denkpause::store::backup::Backup;
use denkpause::store::keys::Range;
use denkpause::store::{Batch, Row, Store, Written};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

pub const DAY_MS: u64 = 86_400_000;
pub const WIN: u8 = 200;
pub const LOSE: u8 = 201;

/// Any move is legal, until one wins or loses. More moves score higher.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Toy(pub Vec<u8>);

/// The puzzle, and the moves.
pub type ToyRecord = (u64, Vec<u8>);

impl Playable for Toy {
    const NAME: &str = "toy";
    type Puzzle = u64;
    type Move = u8;

    fn set_up(_: &u64) -> Option<Self> {
        Some(Self::default())
    }

    fn redo(&mut self, &played: &u8) -> bool {
        !self.is_over() && {
            self.0.push(played);
            true
        }
    }

    fn is_over(&self) -> bool {
        self.0.last() >= Some(&WIN)
    }

    fn summary(&self, puzzle: &u64, _: u64) -> Option<Summary> {
        let is_won = self.0.last() == Some(&WIN);
        Some(Summary {
            has_star: is_won,
            variant: 0,
            score: is_won.then_some(self.0.len() as i64),
            record: bytes::of(&(puzzle, &self.0)),
        })
    }

    fn replay_bytes(&self) -> Option<Vec<u8>> {
        Some(self.0.clone())
    }
}

#[derive(Clone)]
pub struct Device {
    pub rows: BTreeMap<String, Vec<u8>>,
    pub millis: u64,
}

impl Device {
    /// At noon on day 100.
    pub fn new() -> Self {
        Self {
            rows: BTreeMap::new(),
            millis: 100 * DAY_MS + DAY_MS / 2,
        }
    }

    pub fn now(&self) -> Now {
        Now {
            millis: self.millis,
            day: Day((self.millis / DAY_MS) as i32),
        }
    }

    pub fn select(&self, range: &Range) -> Vec<Row> {
        let onwards = self.rows.range(range.start().to_owned()..);
        let within = onwards.take_while(|(name, _)| name.starts_with(range.start()));
        within
            .map(|(name, bytes)| Row {
                name: name.clone(),
                bytes: bytes.clone(),
            })
            .collect()
    }

    pub fn read(&self, store: &mut Store, ranges: &[Range]) {
        for row in ranges.iter().flat_map(|range| self.select(range)) {
            store.learn(&row).unwrap();
        }
    }

    pub fn read_slot(&self, store: &mut Store, slot: Slot) {
        self.read(store, &lifecycle::reads(slot));
        let more = lifecycle::more_reads(store, slot);
        self.read(store, &more);
    }

    /// What a new tab would know after reading everything.
    pub fn all(&self) -> Store {
        let mut store = Store::new();
        self.read(&mut store, &[Range::everything()]);
        store
    }

    pub fn apply(&mut self, batch: &Batch) -> Written {
        self.delete(&batch.removals);
        self.rows.extend(
            batch
                .puts
                .iter()
                .map(|row| (row.name.clone(), row.bytes.clone())),
        );
        self.delete(&batch.outdated);
        match batch
            .checks
            .iter()
            .any(|range| self.select(range).is_empty())
        {
            true => Written::Incomplete,
            false => Written::Done,
        }
    }

    fn delete(&mut self, ranges: &[Range]) {
        for range in ranges {
            for row in self.select(range) {
                self.rows.remove(&row.name);
            }
        }
    }

    pub fn write(&mut self, store: &mut Store) {
        while let Some(batch) = store.next_batch() {
            let written = self.apply(&batch);
            store.settle(batch, written);
        }
    }

    /// Makes a change a second later, in a new tab.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Store, u64) -> T) {
        self.millis += 1000;
        let mut store = self.all();
        change(&mut store, self.millis);
        self.write(&mut store);
    }

    pub fn export(&self) -> Vec<u8> {
        Backup {
            settings: Vec::new(),
            rows: self.select(&Range::everything()),
        }
        .to_file()
    }

    /// Whether the file held anything new.
    pub fn import(&mut self, file: &[u8]) -> bool {
        let news = upgrade::read_backup(file)
            .unwrap()
            .news_for(&self.select(&Range::everything()));
        let batch = Batch::of(news);
        self.apply(&batch);
        !batch.puts.is_empty()
    }

    pub fn records(&self) -> Vec<ToyRecord> {
        let records = lifecycle::results::records(&self.all(), Toy::NAME).into_iter();
        let mut records: Vec<_> = records.map(|(_, record)| record).collect();
        records.sort();
        records
    }

    pub fn open(&mut self, source: Source) -> Tab {
        let mut tab = Tab::new(source);
        self.read_slot(&mut tab.store, tab.life.slot());
        tab.open(self.now());
        self.write(&mut tab.store);
        tab
    }
}

pub struct Tab {
    pub store: Store,
    pub life: Lifecycle<Toy>,
    pub shown: Option<Shown<Toy>>,
}

impl Tab {
    pub fn new(source: Source) -> Self {
        Self {
            store: Store::new(),
            life: Lifecycle::new(source),
            shown: None,
        }
    }

    pub fn open(&mut self, now: Now) {
        let (shown, was_damaged) = self.life.open(&mut self.store, now);
        assert!(!was_damaged);
        self.shown = shown;
    }

    pub fn state(&self) -> State {
        self.life.state(&self.store)
    }

    pub fn seen(&self) -> Option<ToyRecord> {
        self.shown
            .as_ref()
            .map(|shown| (shown.puzzle, shown.game.0.clone()))
    }

    /// Whether the lifecycle allowed it.
    pub fn begin(&mut self, device: &mut Device, puzzle: u64) -> bool {
        static IDS: AtomicU64 = AtomicU64::new(1);
        let id = IDS.fetch_add(1, Ordering::Relaxed);
        let Some(shown) = self
            .life
            .begin(&mut self.store, puzzle, &[], device.now(), id)
        else {
            return false;
        };
        self.shown = Some(shown);
        device.write(&mut self.store);
        device.read_slot(&mut self.store, self.life.slot());
        self.life.tidy(&mut self.store);
        device.write(&mut self.store);
        true
    }

    pub fn make_move(&mut self, played: u8, now: Now) {
        let game = &mut self.shown.as_mut().unwrap().game;
        assert!(game.redo(&played));
        self.life.play(&mut self.store, game, &played, now);
    }

    pub fn play(&mut self, device: &mut Device, moves: &[u8]) {
        for &played in moves {
            device.millis += 1000;
            self.make_move(played, device.now());
            device.write(&mut self.store);
        }
    }

    pub fn go_back(&mut self, device: &mut Device) {
        self.shown = self.life.go_back(&mut self.store, device.now());
        device.write(&mut self.store);
    }
}

/// A device with one own game, played so far.
pub fn playing(puzzle: u64, moves: &[u8]) -> (Device, Tab) {
    let mut device = Device::new();
    let mut tab = device.open(Source::Own);
    tab.begin(&mut device, puzzle);
    tab.play(&mut device, moves);
    (device, tab)
}
