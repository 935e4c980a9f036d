use crate::{game, picture};
use denkpause::games::daily::Day;
use denkpause::games::minesweeper::generate::{Grade, Logic};
use denkpause::games::minesweeper::referee::penalty;
use denkpause::games::minesweeper::review::{Verdict, verdicts};
use denkpause::games::minesweeper::*;

const STRICT: Terms = Terms {
    does_single_steps: false,
    is_strict: true,
};

/// It shows `0000/1211/..../....`, which proves nothing about the last row.
fn begun() -> Game {
    let mut game = game("..../..../*.*./...*", Rules::Standard);
    game.play(Move::Open(0), 0).unwrap();
    game
}

#[test]
fn a_slip_opens_nothing_and_costs_the_record() {
    for cell in [12, 15] {
        let mut game = begun();
        let slip = penalty(&game, Move::Open(cell), cell, Terms::default());
        assert_eq!(game.play(slip, 0), Ok(vec![]));
        assert_eq!(picture(&game), picture(&begun()));
        assert!(game.slips() == 1 && game.is_assisted() && !game.can_undo());
    }
}

#[test]
fn under_the_strict_rule_even_a_lucky_click_loses() {
    for (cell, loss) in [(12, Loss::Unproved(12)), (15, Loss::OpenedMine(15))] {
        let mut game = begun();
        game.play(penalty(&game, Move::Open(cell), cell, STRICT), 0)
            .unwrap();
        assert_eq!(game.status(), Status::Lost(loss));
        assert_eq!(verdicts(game.recording())[1], Some(Verdict::NeedlessGuess));
        game.play(Move::Undo, 0).unwrap();
        assert_eq!(picture(&game), picture(&begun()));
    }
}

#[test]
fn pencil_marks_are_saved_and_are_neither_clicks_nor_help() {
    let mut game = begun();
    for cell in [8, 9, 9, 10, 10, 10, 11] {
        game.play(game.pencil(cell), 0).unwrap();
    }
    assert_eq!(game.play(game.pencil(0), 0), Err(Refusal::AlreadyOpen));
    assert_eq!(game.play(Move::Slip(16), 0), Err(Refusal::OffBoard));
    game.play(Move::Open(11), 0).unwrap();
    let game = Game::replay(game.recording()).unwrap();
    assert_eq!(Vec::from_iter(game.suppositions()), [(8, true), (9, false)]);
    assert!(Stats::of(&game).clicks == 2 && !game.is_assisted());
}

#[test]
fn proof_is_needed_in_puzzles_from_friday_on_and_under_the_strict_rule() {
    let week = (20_822..20_829).map(|day| Kind::Daily(Day(day)).needs_proof());
    assert_eq!(
        Vec::from_iter(week),
        [false, false, false, false, true, true, true]
    );
    assert!(Kind::Graded(Grade::Hard, Terms::default()).needs_proof());
    assert!(Kind::no_guess(Logic::Any, STRICT).needs_proof());
    // The usual terms must go on adding to the records that players have.
    let usual = Kind::no_guess(Logic::Any, Terms::default());
    assert!(usual == Kind::NoGuess(Logic::Any) && !usual.needs_proof());
}
