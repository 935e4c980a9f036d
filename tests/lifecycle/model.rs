//! Random histories of two devices with two tabs each. After every step, each promise whose write
//! got through must hold.

use crate::device::*;
use crate::lists::named;
use crate::promises::{Promise, check};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::games::random::{Random, seeded};
use denkpause::lifecycle::lists::{self, Draft, List};
use denkpause::lifecycle::{Lifecycle, Now, Phase, Playable, Source, daily, results};
use denkpause::store::{Batch, Written};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A tab and the person at it.
struct Seat {
    tab: Tab,
    /// The list in the editor, the draft's ID, and what is typed.
    editor: Option<(List, u64, Draft)>,
    /// Those that no write has made good yet.
    promises: Vec<Promise>,
}

struct Home {
    device: Device,
    seats: [Seat; 2],
    promises: Vec<Promise>,
    /// A write that may arrive once more, much later.
    echo: Batch,
}

impl Seat {
    fn new() -> Self {
        Self {
            tab: Tab::new(Source::Own),
            editor: None,
            promises: Vec::new(),
        }
    }

    fn open(&mut self, device: &Device, random: &mut Random) {
        let (store, today) = (&mut self.tab.store, device.now().day);
        let can_read = random.random_ratio(9, 10);
        let source = match random.random_range(0..6) {
            0 => Source::Shared(random.random_range(0..2)),
            1 | 2 => {
                for slot in daily::slots(store, Toy::NAME, today)
                    .into_iter()
                    .filter(|_| can_read)
                {
                    device.read_slot(store, slot);
                }
                Source::Daily(daily::day_to_open(store, Toy::NAME, today))
            }
            _ => Source::Own,
        };
        self.tab.life = Lifecycle::new(source);
        if can_read {
            device.read_slot(store, self.tab.life.slot());
        }
        self.tab.open(device.now());
    }

    fn leave_if(&mut self, has_left: impl FnOnce(&mut Tab) -> bool) {
        let (before, seen) = (self.tab.state(), self.tab.seen());
        if has_left(&mut self.tab) && before.phase == Phase::UnderWay {
            assert!(!before.is_binding, "the day's attempt was replaced");
            self.promises
                .push(Promise::Abandoned(before.id, seen.unwrap()));
        }
    }

    fn begin(&mut self, device: &Device, random: &mut Random) {
        let (id, slot) = (random.random(), self.tab.life.slot());
        let puzzle = if slot.source == Source::Own {
            id
        } else {
            slot.number()
        };
        self.leave_if(|tab| {
            let shown = tab
                .life
                .begin(&mut tab.store, puzzle, &[], device.now(), id);
            shown.map(|shown| tab.shown = Some(shown)).is_some()
        });
        if random.random_ratio(9, 10) {
            device.read_slot(&mut self.tab.store, slot);
            self.tab.life.tidy(&mut self.tab.store);
        }
    }

    fn play(&mut self, now: Now, played: u8) {
        self.tab.make_move(played, now);
        let (state, source) = (self.tab.state(), self.tab.life.slot().source);
        self.promises
            .push(Promise::Played(source, state.id, self.tab.seen().unwrap()));
        if state.phase == Phase::Over {
            self.promises.push(Promise::Finished {
                id: state.id,
                counts: state.counts,
            });
        }
    }

    /// Notes which versions `change` replaced and made.
    fn change_lists(&mut self, may_replace: Option<u64>, change: impl FnOnce(&mut Tab)) {
        let before = lists::all(&self.tab.store);
        change(&mut self.tab);
        let after = lists::all(&self.tab.store);
        let lacks = |lists: &[List], id| lists.iter().all(|list| list.id != id);
        for list in before.iter().filter(|list| lacks(&after, list.id)) {
            assert_eq!(
                Some(lists::words_id(&list.version.saved.list)),
                may_replace,
                "unseen words were replaced"
            );
            self.promises.push(Promise::ListReplaced(list.id));
        }
        for list in after.into_iter().filter(|list| lacks(&before, list.id)) {
            self.promises.push(Promise::ListMade {
                id: list.id,
                name: list.version.saved.list.name,
            });
        }
    }

    fn work_on_lists(&mut self, device: &Device, random: &mut Random) {
        let (now, id) = (device.millis, random.random::<u64>());
        let words = named(&id.to_string());
        if random.random_ratio(4, 5) {
            device.read(&mut self.tab.store, &lists::reads());
        }
        if let Some((shown, draft_id, draft)) = self.editor.take() {
            self.promises
                .push(Promise::TypingEnded(draft.list.name.clone()));
            if random.random_ratio(1, 4) {
                return self.type_in(
                    shown,
                    draft_id,
                    Draft {
                        list: words,
                        ..draft
                    },
                    now,
                );
            }
            lists::drop_draft(&mut self.tab.store, draft_id);
            return self.change_lists(Some(draft.base), |tab| {
                let saved = lists::save_draft(&mut tab.store, &shown, draft.clone(), now);
                assert_eq!(
                    lists::find(&tab.store, saved).unwrap().version.saved.list,
                    draft.list
                );
            });
        }
        let Some(list) = lists::all(&self.tab.store).choose(random).cloned() else {
            let saved = SavedList {
                list: words,
                ..SavedList::default()
            };
            return self.change_lists(None, |tab| {
                lists::add(&mut tab.store, lists::Version::new(saved, now, id))
            });
        };
        let (address, base) = (list.address, lists::words_id(&list.version.saved.list));
        let is_live = list.version.deleted_at.is_none();
        match random.random_range(0..4) {
            0 => self.change_lists(Some(base), |tab| {
                _ = lists::set_deleted(&mut tab.store, address, is_live, now)
            }),
            1 => self.change_lists(Some(base), |tab| {
                let id = lists::change(&mut tab.store, address, now, |new| new.saved.list = words);
                let kept_address = lists::find(&tab.store, address).map(|list| list.id) == id;
                assert!(
                    kept_address || !is_live || !list.rivals.is_empty(),
                    "a list moved"
                );
            }),
            _ => self.type_in(
                list,
                id,
                Draft {
                    address,
                    base,
                    list: words,
                },
                now,
            ),
        }
    }

    fn type_in(&mut self, shown: List, id: u64, draft: Draft, now: u64) {
        lists::keep_draft(&mut self.tab.store, id, &draft, now);
        self.promises.push(Promise::Typed(draft.list.name.clone()));
        self.editor = Some((shown, id, draft));
    }
}

impl Home {
    fn new() -> Self {
        Self {
            device: Device::new(),
            seats: [Seat::new(), Seat::new()],
            promises: Vec::new(),
            echo: Batch::default(),
        }
    }

    fn step(&mut self, backups: &mut Vec<(Vec<u8>, Vec<Promise>)>, random: &mut Random) {
        self.device.millis += random.random_range(0..3) * 1000;
        let index = usize::from(random.random_ratio(1, 3));
        let (device, seat) = (&mut self.device, &mut self.seats[index]);
        let can_move = seat
            .tab
            .shown
            .as_ref()
            .is_some_and(|shown| !shown.game.is_over());
        match random.random_range(0..32) {
            0..10 if can_move => {
                let played = *[1, 1, 2, 2, WIN, LOSE].choose(random).unwrap();
                let was_open =
                    daily::attempt(&seat.tab.store, Toy::NAME, device.now().day).is_none();
                let had_ended = results::outcome(&seat.tab.store, Toy::NAME, seat.tab.state().id)
                    .is_some_and(|outcome| outcome.is_finished);
                seat.play(device.now(), played);
                let is_todays = seat.tab.life.slot().source == Source::Daily(device.now().day);
                if is_todays && was_open && !had_ended && played >= WIN && seat.tab.state().counts {
                    seat.promises.push(Promise::DayDone(device.now().day));
                }
            }
            0..13 => seat.begin(device, random),
            13..15 => seat.leave_if(|tab| {
                let shown = tab.life.go_back(&mut tab.store, device.now());
                shown.map(|shown| tab.shown = Some(shown)).is_some()
            }),
            15..18 => seat.open(device, random),
            18..20 => {
                *seat = Seat::new();
                seat.open(device, random);
            }
            20..26 => seat.work_on_lists(device, random),
            26 | 27 => backups.push((device.export(), self.promises.clone())),
            28 | 29 => {
                if let Some((file, promises)) = backups.choose(random) {
                    self.import(file, promises);
                }
            }
            30 => {
                let jump = *[3_600_000, DAY_MS, 40 * DAY_MS].choose(random).unwrap();
                let earlier = device.millis.checked_sub(jump).filter(|_| random.random());
                device.millis = earlier.unwrap_or(device.millis + jump);
            }
            _ => _ = device.apply(&self.echo),
        }
        self.write(index, random);
        check(&self.device, &self.promises);
    }

    fn import(&mut self, file: &[u8], promises: &[Promise]) {
        self.device.import(file);
        let new: Vec<_> = promises
            .iter()
            .filter(|promise| !self.promises.contains(promise))
            .cloned()
            .collect();
        self.promises.extend(new);
    }

    /// One write in six fails, and as many get through but are reported as failed.
    fn write(&mut self, index: usize, random: &mut Random) {
        let seat = &mut self.seats[index];
        let fate = random.random_range(0..6);
        while let Some(batch) = seat.tab.store.next_batch() {
            if fate == 0 {
                return seat.tab.store.settle(batch, Written::Failed);
            }
            let written = self.device.apply(&batch);
            if fate == 1 && written == Written::Done {
                self.echo = Batch::of(batch.puts.clone());
                seat.tab.store.settle(batch, Written::Failed);
                break;
            }
            seat.tab.store.settle(batch, written);
        }
        self.promises.append(&mut seat.promises);
    }
}

fn history(seed: u64, steps: usize) {
    let (random, mut backups) = (&mut seeded(seed), Vec::new());
    let mut homes = [Home::new(), Home::new()];
    for _ in 0..steps {
        homes[usize::from(random.random_ratio(1, 3))].step(&mut backups, random);
    }
    let [one, other] = &mut homes;
    let (from_one, from_other) = (one.device.export(), other.device.export());
    one.import(&from_other, &other.promises);
    other.import(&from_one, &one.promises);
    assert!(
        one.device.all().rows() == other.device.all().rows(),
        "the devices differ"
    );
    check(&one.device, &one.promises);
}

fn histories(seeds: std::ops::Range<u64>, steps: usize) {
    for seed in seeds {
        let outcome = std::panic::catch_unwind(|| history(seed, steps));
        assert!(outcome.is_ok(), "the history of seed {seed} failed");
    }
}

#[test]
fn ten_thousand_short_histories_lose_nothing() {
    histories(0..10_000, 24);
}

#[test]
fn long_histories_lose_nothing() {
    histories(10_000..10_150, 200);
}
