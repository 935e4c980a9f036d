use crate::device::*;
use denkpause::games::daily::Day;
use denkpause::lifecycle::daily::{self, Progress};
use denkpause::lifecycle::{Playable, Source};

fn attempt(device: &mut Device, moves: &[u8]) -> Tab {
    let mut tab = device.open(Source::Daily(device.now().day));
    tab.begin(device, device.now().day.0 as u64);
    tab.play(device, moves);
    tab
}

/// The day that opens, the progress and the streak.
fn start_page(device: &Device) -> (i32, Progress, usize) {
    let (store, today) = (&device.all(), device.now().day);
    let day = daily::day_to_open(store, Toy::NAME, today);
    (
        day.0,
        daily::progress(store, Toy::NAME, today),
        daily::streak_on(store, Toy::NAME, today),
    )
}

const STAR: Progress = Progress::Done { has_star: true };
const NO_STAR: Progress = Progress::Done { has_star: false };

#[test]
fn an_attempt_cannot_be_restarted_and_its_replay_counts_for_nothing() {
    let mut device = Device::new();
    let mut tab = attempt(&mut device, &[]);
    assert_eq!(start_page(&device), (100, Progress::NotBegun, 0));
    tab.play(&mut device, &[5]);
    assert_eq!(start_page(&device), (100, Progress::UnderWay, 0));
    assert!(!tab.begin(&mut device, 100));
    tab.play(&mut device, &[LOSE]);
    assert!(tab.begin(&mut device, 100));
    tab.play(&mut device, &[WIN]);
    assert_eq!(start_page(&device), (100, NO_STAR, 1));
    assert_eq!(device.records(), [(100, vec![5, LOSE])]);
}

#[test]
fn an_attempt_lasts_until_the_end_of_the_next_day() {
    for (days_later, played) in [(1, vec![99, 100]), (2, vec![99])] {
        let mut device = Device::new();
        device.millis -= DAY_MS;
        attempt(&mut device, &[WIN]);
        device.millis += DAY_MS;
        let mut tab = attempt(&mut device, &[5]);
        device.millis += days_later * DAY_MS;
        let waiting = [(100, Progress::UnderWay, 1), (102, Progress::NotBegun, 0)];
        assert_eq!(start_page(&device), waiting[days_later as usize - 1]);
        tab.play(&mut device, &[WIN]);
        let days = daily::played(&device.all(), Toy::NAME).into_iter();
        assert_eq!(days.map(|(day, _)| day.0).collect::<Vec<_>>(), played);
    }
}

#[test]
fn an_attempt_goes_on_after_a_journey_west() {
    let mut device = Device::new();
    attempt(&mut device, &[5]);
    device.millis -= DAY_MS;
    assert_eq!(start_page(&device), (100, Progress::UnderWay, 0));
    device
        .open(Source::Daily(Day(100)))
        .play(&mut device, &[WIN]);
    device.millis += DAY_MS;
    assert_eq!(start_page(&device), (100, STAR, 1));
}

#[test]
fn a_past_puzzle_adds_to_no_streak() {
    let mut device = Device::new();
    let mut tab = device.open(Source::Daily(Day(99)));
    tab.begin(&mut device, 99);
    tab.play(&mut device, &[WIN]);
    assert_eq!(start_page(&device), (100, Progress::NotBegun, 0));
}

#[test]
fn one_day_on_two_devices_counts_once() {
    let (mut one, mut other) = (Device::new(), Device::new());
    attempt(&mut one, &[LOSE]);
    attempt(&mut other, &[5, WIN]);
    other.import(&one.export());
    assert_eq!(other.records(), [(100, vec![LOSE])]);
    assert_eq!(start_page(&other), (100, NO_STAR, 1));
}

#[test]
fn a_daily_leads_to_the_next_one_that_is_open() {
    let next = |device: &Device, games: &[&'static str], after| {
        daily::next_open(&device.all(), games, after, device.now().day)
    };
    let mut device = Device::new();
    let games = ["a", Toy::NAME, "b"];
    assert_eq!(next(&device, &games, "a"), Some((1, Day(100))));
    attempt(&mut device, &[LOSE]);
    assert_eq!(next(&device, &games, "a"), Some((2, Day(100))));
    assert_eq!(next(&device, &games, "b"), Some((0, Day(100))));
    assert_eq!(next(&device, &[Toy::NAME], Toy::NAME), None);
    device.millis += DAY_MS;
    assert_eq!(next(&device, &[Toy::NAME], Toy::NAME), Some((0, Day(101))));
}

#[test]
fn a_copy_that_is_kept_apart_has_its_own_attempt_and_shares_the_streak() {
    let mut device = Device::new();
    let mut tab = attempt(&mut device, &[5]);
    let other_copy = |device: &Device| {
        let (mut store, today) = (device.all(), device.now().day);
        store.keep_apart(Toy::NAME, 7);
        let progress = daily::progress(&store, Toy::NAME, today);
        (progress, daily::streak_on(&store, Toy::NAME, today))
    };
    assert_eq!(other_copy(&device), (Progress::NotBegun, 0));
    tab.play(&mut device, &[WIN]);
    assert_eq!(other_copy(&device), (STAR, 1));
}
