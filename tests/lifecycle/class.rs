//! A pupil's progress and a teacher's results, through reloads, two tabs and backups.

use crate::device::{DAY_MS, Device};
use crate::pupil::{Pupil, numbered};
use denkpause::games::daily::Day;
use denkpause::games::hangman::class_results::ClassResults;
use denkpause::games::hangman::hand_in::HandIn;
use denkpause::games::hangman::practice::{Action, Direction, Practice, PracticePhase, Start};
use denkpause::games::hangman::word_list::{SavedList, WordList};
use denkpause::games::random::seeded;
use denkpause::lifecycle::lists::{self, Draft, Version};
use denkpause::lifecycle::{hand_ins, pupils};
use denkpause::store::Store;
use rand::seq::IndexedRandom;

const ASSIGNMENT: u64 = 7;
const ADDRESS: u64 = 1;

/// Plays and saves as the page does.
fn take(pupil: &mut Pupil, store: &mut Store, action: Action) {
    let was_asking = pupil.practice.phase() == PracticePhase::Asking;
    pupil.now_ms += 1000;
    let _ = pupil.practice.play(&action, pupil.now_ms);
    pupils::keep_seat(store, &pupil.practice, "", pupil.now_ms);
    let asked = pupil.practice.question();
    if let Some(asked) = asked.filter(|asked| was_asking && asked.outcome.is_some()) {
        pupils::keep_card(store, &pupil.practice, asked.word, pupil.now_ms);
    }
}

fn reopened(store: &Store, start: &Start) -> Practice {
    let seat = pupils::seats(store, ASSIGNMENT).remove(0);
    let mut practice = Practice::new(Start {
        progress: pupils::progress(store, ASSIGNMENT, seat.pupil),
        ..start.clone()
    })
    .unwrap();
    practice.go_to(seat.bookmark);
    practice
}

#[test]
fn a_reload_after_any_action_finds_the_pupil_where_they_were() {
    let (mut device, mut store) = (Device::new(), Store::new());
    let (mut pupil, random) = (Pupil::new(numbered(12)), &mut seeded(1));
    for _ in 0..1500 {
        let action = match pupil.practice.question() {
            None => pupil.practice.next_round(Direction::ToWord, Day(0), random),
            Some(asked) => [
                Action::Guess(*['w', 'x', 'y'].choose(random).unwrap()),
                Action::Answer(asked.game.entry().word.clone()),
                Action::Answer("wrong".into()),
                Action::GiveUp,
                Action::Cover,
                Action::Next,
            ]
            .choose(random)
            .unwrap()
            .clone(),
        };
        take(&mut pupil, &mut store, action);
        device.write(&mut store);
        let (found, left) = (reopened(&device.all(), &pupil.start), &pupil.practice);
        assert_eq!(
            (
                found.phase(),
                found.question(),
                found.progress(),
                found.bookmark()
            ),
            (
                left.phase(),
                left.question(),
                left.progress(),
                left.bookmark()
            )
        );
    }
    assert_eq!(
        device.rows.len(),
        12 + 2,
        "a card a word, the seat and the time"
    );
}

#[test]
fn words_learnt_in_two_tabs_and_in_a_backup_all_count() {
    let (mut device, mut other) = (Device::new(), Device::new());
    let learn = |device: &mut Device, word| {
        let (mut pupil, mut store) = (Pupil::new(numbered(5)), Store::new());
        pupil.ask(&[word]);
        take(&mut pupil, &mut store, Action::Answer(format!("w{word}")));
        device.write(&mut store);
    };
    learn(&mut device, 0);
    learn(&mut device, 1);
    learn(&mut other, 4);
    device.import(&other.export());
    let practice = reopened(&device.all(), &Pupil::new(numbered(5)).start);
    assert_eq!(practice.known(Direction::ToWord), (3, 5));
}

#[test]
fn a_round_goes_on_without_the_words_that_the_teacher_has_removed() {
    let (mut pupil, mut store) = (Pupil::new(numbered(3)), Store::new());
    pupil.ask(&[2, 0, 1]);
    take(&mut pupil, &mut store, Action::Guess('x'));
    let start = Start {
        assignment: pupil.start.assignment.edited(&numbered(3), &numbered(2)),
        entries: numbered(2),
        ..pupil.start
    };
    let practice = reopened(&store, &start);
    let game = &practice.question().unwrap().game;
    assert_eq!(
        (&*game.entry().word, game.misses(), practice.place()),
        ("w0", 0, (1, 2))
    );
}

fn teacher() -> Device {
    let mut device = Device::new();
    let list = WordList {
        name: "Unit".into(),
        entries: numbered(3),
    };
    device.change(|store, now| {
        let saved = SavedList {
            list,
            ..SavedList::default()
        };
        let assignment = Pupil::new(numbered(3)).start.assignment;
        lists::add(
            store,
            Version {
                assignment,
                ..Version::new(saved, now, ADDRESS)
            },
        );
    });
    device
}

/// One pupil's, after one word and after two.
fn two_hand_ins() -> [HandIn; 2] {
    let mut pupil = Pupil::new(numbered(3));
    [0, 1].map(|word| {
        pupil.ask(&[word]);
        pupil.finish(|_| true);
        HandIn::new(&pupil.practice, "Anna", 0)
    })
}

fn receive(device: &mut Device, hand_in: &HandIn) {
    device.change(|store, _| hand_ins::receive(store, hand_in));
}

/// How many words each pupil knows.
fn known(device: &Device) -> Vec<usize> {
    let Version {
        saved, assignment, ..
    } = lists::of_assignment(&device.all(), ASSIGNMENT)
        .unwrap()
        .version;
    let all = hand_ins::all(&device.all(), ASSIGNMENT);
    let results = ClassResults::new(&saved.list.entries, &assignment, all);
    results.pupils.iter().map(|pupil| pupil.known).collect()
}

#[test]
fn the_later_hand_in_counts_wherever_and_whenever_each_arrives() {
    let [earlier, later] = two_hand_ins();
    let (mut laptop, mut phone) = (teacher(), teacher());
    receive(&mut laptop, &later);
    receive(&mut laptop, &earlier);
    phone.millis += DAY_MS;
    receive(&mut phone, &earlier);
    laptop.import(&phone.export());
    phone.import(&laptop.export());
    assert_eq!([known(&laptop), known(&phone)], [[2], [2]]);
}

#[test]
fn a_deleted_name_is_gone_from_backups_and_only_its_link_brings_it_back() {
    let (mut device, [hand_in, _]) = (teacher(), two_hand_ins());
    let has_name = |file: &[u8]| file.windows(4).any(|bytes| bytes == b"Anna");
    receive(&mut device, &hand_in);
    let older = device.export();
    device.change(|store, _| hand_ins::delete(store, &hand_in));
    device.import(&older);
    assert!(has_name(&older) && !has_name(&device.export()));
    receive(&mut device, &hand_in);
    assert_eq!(known(&device), [1]);
}

#[test]
fn results_and_options_outlive_an_edit_and_go_with_their_list() {
    let (mut device, [_, hand_in]) = (teacher(), two_hand_ins());
    receive(&mut device, &hand_in);
    let shown = lists::find(&device.all(), ADDRESS).unwrap();
    device.change(|store, now| {
        lists::change(store, ADDRESS, now, |new| {
            new.assignment.options.strict = false
        });
    });
    let mut list = shown.version.saved.list.clone();
    let base = lists::words_id(&list);
    list.entries[0].word = "mended".into();
    list.entries.reverse();
    device.change(|store, now| {
        lists::save_draft(
            store,
            &shown,
            Draft {
                address: ADDRESS,
                base,
                list,
            },
            now,
        );
    });
    let [list] = &lists::all(&device.all())[..] else {
        panic!("the two changes should make one list");
    };
    assert_eq!(
        (known(&device), list.version.assignment.options.strict),
        (vec![2], false)
    );

    device.change(|store, now| _ = lists::set_deleted(store, ADDRESS, true, now));
    for (days, kept) in [(29, 1), (2, 0)] {
        device.millis += days * DAY_MS;
        device.change(lists::purge);
        assert_eq!(hand_ins::all(&device.all(), ASSIGNMENT).len(), kept);
    }
}

#[test]
fn results_outlive_a_purged_list_whose_copy_receives_them() {
    let (mut device, [_, hand_in]) = (teacher(), two_hand_ins());
    receive(&mut device, &hand_in);
    let copy = Version {
        address: ADDRESS + 1,
        ..lists::find(&device.all(), ADDRESS).unwrap().version
    };
    device.change(|store, now| lists::set_deleted(store, ADDRESS, true, now));
    device.change(|store, _| lists::add(store, copy));
    device.millis += 31 * DAY_MS;
    device.change(lists::purge);
    assert_eq!(lists::all(&device.all()).len(), 1);
    assert_eq!(known(&device), [2]);
}
