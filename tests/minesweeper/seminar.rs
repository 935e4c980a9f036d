use crate::{game, picture};
use denkpause::games::minesweeper::*;

const FIELD: &str = "...../...../...../...../*...*";

#[test]
fn an_opening_reaches_one_step_and_again_from_an_open_cell() {
    let mut game = game(FIELD, Rules::Seminar);
    game.play(Move::Open(0), 0).unwrap();
    assert_eq!(picture(&game), "00.../00.../...../...../.....");
    game.play(Move::Open(6), 0).unwrap();
    assert_eq!(picture(&game), "000../000../000../...../.....");
    assert_eq!(game.play(Move::Open(6), 0), Err(Refusal::AlreadyOpen));
}

#[test]
fn a_marked_mine_shows_for_good_and_allows_no_chord() {
    let mut game = game(FIELD, Rules::Seminar);
    game.play(Move::Mark(20, Mark::Flag), 0).unwrap();
    game.play(Move::Open(15), 0).unwrap();
    assert_eq!(
        game.play(Move::Mark(20, Mark::None), 0),
        Err(Refusal::SameMark)
    );
    assert_eq!(game.play(Move::Chord(15), 0), Err(Refusal::NoChord));
    assert!(picture(&game).ends_with("1..../M...."));
}

#[test]
fn the_first_move_can_lose_in_three_ways() {
    for (action, loss, last_row) in [
        (Move::Open(20), Loss::OpenedMine(20), "!...*"),
        (
            Move::Mark(21, Mark::Flag),
            Loss::MarkedSafeCell(21),
            "*X..*",
        ),
        (Move::GiveUp, Loss::GaveUp, "*...*"),
    ] {
        let mut game = game(FIELD, Rules::Seminar);
        game.play(action, 0).unwrap();
        assert_eq!(game.status(), Status::Lost(loss));
        assert!(picture(&game).ends_with(last_row));
    }
}

#[test]
fn only_opening_every_safe_cell_wins() {
    let mut game = game(FIELD, Rules::Seminar);
    let flag = |cell| Move::Mark(cell, Mark::Flag);
    for action in [flag(20), flag(24)]
        .into_iter()
        .chain([6, 8, 11, 13, 17].map(Move::Open))
    {
        assert_eq!(game.status(), Status::Playing);
        game.play(action, 0).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_gesture_loses_where_the_typed_move_does() {
    for (gesture, loss) in [
        (Gesture::Open(20), Loss::OpenedMine(20)),
        (Gesture::Flag(15), Loss::MarkedSafeCell(15)),
    ] {
        let mut game = game(FIELD, Rules::Seminar);
        for gesture in [Gesture::Flag(20), Gesture::Open(15), gesture] {
            let action = game.interpret(gesture, true).unwrap();
            game.play(action, 0).unwrap();
        }
        assert_eq!(game.status(), Status::Lost(loss));
    }
}
