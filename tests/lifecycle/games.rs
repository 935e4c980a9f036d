use crate::device::*;
use denkpause::games::daily::Day;
use denkpause::games::simon::{self, Mode, Variant};
use denkpause::lifecycle::{self, Lifecycle, Phase, Playable, Source, results};
use denkpause::store::{Row, Store, Unreadable, Written, keys};

#[test]
fn a_move_adds_one_small_row_and_rewrites_none() {
    let (device, mut tab) = playing(1, &[1, 2]);
    tab.make_move(3, device.now());
    let batch = tab.store.next_batch().unwrap();
    assert_eq!((batch.puts.len(), batch.outdated.len()), (1, 0));
    assert!(batch.puts[0].bytes.len() < 48);
}

#[test]
fn a_replaced_game_counts_as_abandoned_until_it_is_finished() {
    let (mut device, mut tab) = playing(1, &[5]);
    tab.begin(&mut device, 2);
    tab.begin(&mut device, 3);
    assert_eq!(device.records(), [(1, vec![5])]);
    let mut tab = device.open(Source::Own);
    assert_eq!(tab.seen(), Some((3, vec![])));
    tab.go_back(&mut device);
    assert_eq!(device.open(Source::Own).seen(), Some((1, vec![5])));
    tab.play(&mut device, &[WIN]);
    assert_eq!(device.records(), [(1, vec![5, WIN])]);
    assert!(!tab.life.has_way_back(&tab.store));
}

#[test]
fn two_tabs_keep_both_assignments_and_the_first_finish_counts() {
    let (mut device, mut one) = playing(1, &[5]);
    let mut other = device.open(Source::Own);
    one.play(&mut device, &[6]);
    other.play(&mut device, &[7]);
    let mut third = device.open(Source::Own);
    assert_eq!(third.seen(), Some((1, vec![5, 7])));
    third.go_back(&mut device);
    assert_eq!(third.seen(), Some((1, vec![5, 6])));
    one.play(&mut device, &[LOSE]);
    other.play(&mut device, &[WIN]);
    assert_eq!(device.records(), [(1, vec![5, 6, LOSE])]);
    assert_eq!(device.open(Source::Own).seen(), Some((1, vec![5, 6, LOSE])));
}

#[test]
fn a_game_that_another_tab_dropped_is_saved_again_whole() {
    let (mut device, mut idle) = playing(1, &[5, 6]);
    let mut busy = device.open(Source::Own);
    for puzzle in 2..9 {
        busy.begin(&mut device, puzzle);
        busy.play(&mut device, &[1]);
    }
    assert_eq!(device.all().list(&idle.life.slot().chunks()).len(), 8);
    idle.play(&mut device, &[7]);
    assert_eq!(device.open(Source::Own).seen(), Some((1, vec![5, 6, 7])));
}

#[test]
fn a_failed_write_is_kept_with_its_result() {
    let (mut device, mut tab) = playing(1, &[5]);
    tab.make_move(WIN, device.now());
    let batch = tab.store.next_batch().unwrap();
    tab.store.settle(batch, Written::Failed);
    assert_eq!(device.records(), []);
    device.write(&mut tab.store);
    assert_eq!(device.records(), [(1, vec![5, WIN])]);
}

#[test]
fn a_game_begun_after_a_failed_read_hides_nothing() {
    let (mut device, _) = playing(1, &[5]);
    device.millis += 1000;
    Tab::new(Source::Own).begin(&mut device, 2);
    assert_eq!(device.open(Source::Own).seen(), Some((1, vec![5])));
}

#[test]
fn the_clock_and_a_pause_survive_a_reload() {
    let (mut device, mut tab) = playing(1, &[5]);
    for (millis, is_paused) in [(900, true), (900, false), (4000, true)] {
        tab.life.set_clock(&mut tab.store, millis, is_paused);
        device.write(&mut tab.store);
        let clock = device.open(Source::Own).state().clock;
        assert_eq!((clock.millis, clock.is_paused()), (millis, is_paused));
    }
}

#[test]
fn the_best_and_the_latest_keep_their_replays_whatever_the_clock_did() {
    let (mut device, mut tab) = playing(0, &[1, 1, WIN]);
    let mut ids = vec![tab.state().id];
    device.millis += 365 * DAY_MS;
    for puzzle in 1..45 {
        device.millis -= if puzzle == 22 { 365 * DAY_MS } else { 0 };
        tab.begin(&mut device, puzzle);
        tab.play(&mut device, &[LOSE]);
        ids.push(tab.state().id);
    }
    tab.begin(&mut device, 99);
    let (all, kept) = (device.all(), [&ids[..1], &ids[25..]].concat());
    assert_eq!(results::with_replays(&all, Toy::NAME), kept);
    assert_eq!(all.list(&keys::replays(Toy::NAME)).len(), kept.len());
    assert_eq!(device.records().len(), 45);
}

#[test]
fn a_place_counts_other_tabs_and_puts_the_earlier_of_equals_first() {
    let (mut device, mut one) = playing(1, &[1, 1, WIN]);
    let mut other = device.open(Source::Own);
    let mut place = |tab: &mut Tab, moves: &[u8]| {
        tab.begin(&mut device, 2);
        tab.play(&mut device, moves);
        results::place(&tab.store, Toy::NAME, tab.state().id)
    };
    assert_eq!(place(&mut one, &[1, 1, 1, 1, WIN]), Some(1));
    assert_eq!(place(&mut other, &[1, 1, 1, WIN]), Some(2));
    assert_eq!(place(&mut other, &[1, 1, 1, 1, WIN]), Some(2));
    assert_eq!(place(&mut other, &[LOSE]), None);
}

#[test]
fn simons_best_is_kept_per_variant_and_leaves_dailies_out() {
    let (mut store, now) = (Store::new(), Device::new().now());
    let fresh = Variant {
        mode: Mode::Fresh,
        ..Variant::CLASSIC
    };
    let (daily, own) = (simon::Puzzle::daily(Day(100)), simon::Puzzle::own);
    let games = [
        (own(Variant::CLASSIC), 5),
        (own(Variant::CLASSIC), 3),
        (own(fresh), 7),
        (daily, 9),
    ];
    for ((puzzle, rounds), id) in games.into_iter().zip(0..) {
        let mut life = Lifecycle::<simon::Game>::new(puzzle.day.map_or(Source::Own, Source::Daily));
        let mut game = life.begin(&mut store, puzzle, &[], now, id).unwrap().game;
        while !game.is_over() {
            let mut pads = puzzle.variant.buttons.pads().iter().copied();
            let action = match game.status() {
                simon::Status::Dealing => game.deal(id),
                _ => simon::Action::Press(
                    pads.find(|&pad| game.awaits(pad) == (game.reached() < rounds))
                        .unwrap(),
                ),
            };
            let played = simon::Move { at_ms: 0, action };
            game.play(&played).unwrap();
            life.play(&mut store, &game, &played, now);
        }
    }
    let best = |variant| lifecycle::simon::best(&store, variant).map(|best| best.reached());
    assert_eq!(
        [Variant::CLASSIC, fresh, daily.variant].map(best),
        [Some(5), Some(7), None]
    );
}

#[test]
fn each_shared_game_has_its_own_save_and_the_last_hundred_stay() {
    let mut device = Device::new();
    for link in 0..=100 {
        let mut tab = device.open(Source::Shared(link));
        tab.begin(&mut device, link);
        tab.play(&mut device, &[5]);
    }
    assert_eq!(device.open(Source::Shared(1)).seen(), Some((1, vec![5])));
    assert_eq!(device.open(Source::Shared(0)).seen(), None);
    assert_eq!(device.records(), []);
}

#[test]
fn a_game_that_breaks_the_rules_is_set_aside() {
    let (mut device, mut tab) = playing(1, &[5]);
    tab.begin(&mut device, 2);
    for played in [WIN, 9] {
        tab.life
            .play(&mut tab.store, &Toy::default(), &played, device.now());
    }
    let (shown, was_damaged) = tab.life.open(&mut tab.store, device.now());
    assert_eq!(
        (shown.map(|shown| shown.puzzle), was_damaged),
        (Some(1), true)
    );
    assert_eq!(tab.state().phase, Phase::UnderWay);
    assert_eq!(tab.store.list(&keys::damaged()).len(), 1);
}

#[test]
fn a_damaged_row_is_set_aside_and_a_newer_one_is_left_alone() {
    let (mut device, _) = playing(1, &[]);
    let (name, mut bytes) = device.rows.pop_first().unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    let newer = Row {
        name: "log/toy/later".into(),
        bytes: vec![3, 9],
    };
    let mut store = Store::new();
    for (row, why) in [
        (Row { name, bytes }, Unreadable::Damaged),
        (newer, Unreadable::Newer),
    ] {
        assert_eq!(store.learn(&row), Err(why));
        device.rows.insert(row.name, row.bytes);
    }
    device.write(&mut store);
    let folders: Vec<_> = device.rows.keys().map(|name| &name[..8]).collect();
    assert_eq!(folders, ["damaged/", "log/toy/"]);
    assert_eq!(device.rows["log/toy/later"], [3, 9]);
}
