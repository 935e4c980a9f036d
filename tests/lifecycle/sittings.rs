use denkpause::games::daily::Day;
use denkpause::games::minesweeper::{Board, Entry, Game, Grid, Kind, Move, Puzzle, Spec};
use denkpause::lifecycle::minesweeper::{Sitting, is_newcomer};
use denkpause::lifecycle::{Lifecycle, Now, Source};
use denkpause::store::Store;

const MINUTE: u64 = 60_000;

/// A game that ends at `minute`: won in `millis`, or else lost.
fn finish(store: &mut Store, kind: Kind, minute: u64, millis: Option<u32>) {
    let board = Board::new(Grid::new(4, 4).unwrap(), [15]).unwrap();
    let now = Now {
        millis: minute * MINUTE,
        day: Day(0),
    };
    let mut life = Lifecycle::<Game>::new(Source::Own);
    let shown = life.begin(store, Puzzle { kind, board }, &[], now, minute);
    let mut game = shown.unwrap().game;
    let played = Entry {
        action: Move::Open(if millis.is_some() { 0 } else { 15 }),
        millis: millis.unwrap_or(0),
    };
    game.play(played.action, played.millis).unwrap();
    life.play(store, &game, &played, now);
}

#[test]
fn a_sitting_has_the_games_of_one_variant_since_the_last_long_break() {
    let mut store = Store::new();
    for (minute, millis) in [(1, Some(5)), (100, Some(7)), (150, None), (200, Some(9))] {
        finish(&mut store, Kind::ClassicSafe, minute, millis);
    }
    finish(&mut store, Kind::ClassicOpening, 201, Some(1));
    let sitting = |since, now| {
        let variant = (Spec::new(4, 4, 1).unwrap(), Kind::ClassicSafe);
        let sitting = Sitting::of(&store, variant, since * MINUTE, now * MINUTE);
        (sitting.games, sitting.wins, sitting.best_millis)
    };
    assert_eq!(sitting(0, 201), (3, 2, Some(7)));
    assert_eq!(sitting(120, 201), (2, 1, Some(9)));
    assert_eq!(sitting(0, 300), (0, 0, None));
}

#[test]
fn a_player_is_new_until_the_third_win() {
    let mut store = Store::new();
    for (minute, millis) in [
        (1, None),
        (2, Some(5)),
        (3, Some(5)),
        (4, None),
        (5, Some(5)),
    ] {
        assert!(is_newcomer(&store));
        finish(&mut store, Kind::ClassicSafe, minute, millis);
    }
    assert!(!is_newcomer(&store));
}
