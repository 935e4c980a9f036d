//! What a release stored must open in every later one. Never regenerate a released fixture.

use crate::backups::mutated;
use crate::device::Device;
use crate::pupil::Pupil;
use denkpause::games::daily::Day;
use denkpause::games::hangman::assignment::Assignment;
use denkpause::games::hangman::link::Link;
use denkpause::games::hangman::old_lesson::OldLesson;
use denkpause::games::{hangman, minesweeper, simon};
use denkpause::lifecycle::daily::{self, Progress};
use denkpause::lifecycle::{
    self, Lifecycle, Now, Phase, Playable, Source, lists, results, upgrade,
};
use denkpause::store::{Store, keys};

/// The export of `tests/browser/format-1.profile.json`.
const FORMAT_1: &[u8] = include_bytes!("format-1.backup");
const NOW: Now = Now {
    millis: 1_797_768_000_000,
    day: Day(20_807),
};

fn upgraded() -> Store {
    let mut device = Device::new();
    device.import(FORMAT_1);
    assert!(!device.import(FORMAT_1));
    device.all()
}

/// The game that opens, and the one that the way back leads to.
fn games<G: Playable>(source: Source) -> (G, Option<G>) {
    let (store, mut life) = (&mut upgraded(), Lifecycle::<G>::new(source));
    let current = life.open(store, NOW).0.unwrap().game;
    assert_eq!(life.state(store).phase, Phase::UnderWay);
    (current, life.go_back(store, NOW).map(|shown| shown.game))
}

#[test]
fn games_go_on_with_their_way_back() {
    let (current, back) = games::<hangman::Game>(Source::Own);
    let seen = |game: hangman::Game| (game.entry().word.clone(), game.lives_left());
    assert_eq!(
        (seen(current), back.map(seen)),
        (("scarecrow".into(), 8), Some(("orbit".into(), 9)))
    );
    let (current, back) = games::<simon::Game>(Source::Own);
    assert_eq!(
        (current.sequence().len(), back.unwrap().sequence().len()),
        (3, 2)
    );
    assert!(games::<minesweeper::Game>(Source::Own).1.is_some());
    let slot = Lifecycle::<minesweeper::Game>::new(Source::Own).slot();
    assert_eq!(lifecycle::state(&upgraded(), slot).clock.millis / 1000, 42);
    assert_eq!(games::<hangman::Game>(Source::Friend).0.guesses().len(), 2);
}

#[test]
fn shared_games_keep_their_saves() {
    let board = minesweeper::Board::new(minesweeper::Grid::new(4, 4).unwrap(), [8, 10]).unwrap();
    assert_eq!(
        games::<minesweeper::Game>(lifecycle::minesweeper::shared(&board))
            .0
            .mines_left(),
        1
    );
}

#[test]
fn a_lesson_under_way_goes_on_as_a_round_whose_results_reach_its_list() {
    let list = lists::find(&upgraded(), 0x1a28_df65_9968_6d09).unwrap();
    let link = Link::from(list.version.saved);
    let assignment = Assignment::for_link(&link);
    assert_eq!(assignment, list.version.assignment);
    let lesson = games::<OldLesson>(lifecycle::hangman::shared(&link)).0;
    let mut practice = Pupil::of(link.list.entries, assignment, 1).practice;
    practice.take_over(&lesson, NOW.day).unwrap();
    let (ours, theirs) = (&practice.question().unwrap().game, lesson.game().unwrap());
    assert_eq!(
        (ours.entry(), ours.guesses()),
        (theirs.entry(), theirs.guesses())
    );
    assert_eq!((practice.place(), ours.misses()), ((2, 3), 1));
    let tried = practice.round().filter(|(_, standing)| standing.is_tried());
    assert_eq!(tried.count(), 1);
}

#[test]
fn results_replays_and_streaks_are_all_there() {
    let store = &upgraded();
    assert_eq!(
        results::records::<minesweeper::Record>(store, "minesweeper").len(),
        5
    );
    assert_eq!(results::with_replays(store, "minesweeper").len(), 5);
    assert_eq!(results::records::<simon::Record>(store, "simon").len(), 4);
    assert_eq!(
        results::records::<hangman::Record>(store, "hangman").len(),
        6
    );
    assert_eq!(
        lifecycle::simon::best(store, simon::Variant::CLASSIC)
            .unwrap()
            .reached(),
        3
    );
    let today = |game| {
        (
            daily::progress(store, game, NOW.day),
            daily::streak_on(store, game, NOW.day),
        )
    };
    assert_eq!(
        ["minesweeper", "simon", "hangman"].map(today),
        [
            (Progress::UnderWay, 2),
            (Progress::Done { has_star: false }, 2),
            (Progress::NotBegun, 3)
        ]
    );
}

#[test]
fn lists_keep_their_addresses_and_drafts() {
    let store = &upgraded();
    assert_eq!(lists::all(store).len(), 2);
    let (_, draft) = lists::draft(store, 0x1a28_df65_fbbc_7411).unwrap();
    assert_eq!(
        (&*draft.list.name, &*draft.list.entries[1].clue),
        ("Obst", "gelb")
    );
    assert_eq!(
        store.list(&keys::damaged()).len(),
        1,
        "only what was damaged before"
    );
}

#[test]
fn a_changed_byte_costs_no_more_than_its_entry() {
    let whole = upgrade::read_backup(FORMAT_1).unwrap().rows;
    let results = |rows: &[denkpause::store::Row]| {
        rows.iter()
            .filter(|row| row.name.starts_with("result/"))
            .count()
    };
    let read = (0..300).filter_map(|seed| upgrade::read_backup(&mutated(FORMAT_1, seed)).ok());
    let checked = read.inspect(|backup| assert!(results(&backup.rows) + 1 >= results(&whole)));
    assert!(checked.count() > 100);
}
