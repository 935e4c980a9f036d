use crate::game;
use denkpause::games::daily::Day;
use denkpause::games::minesweeper::*;

fn after(moves: &[Move]) -> Game {
    let mut game = game("..../..../..../..*.", Rules::Standard);
    for &action in moves {
        game.play(action, 1000).unwrap();
    }
    game
}

fn record(moves: &[Move]) -> Option<Record> {
    Record::of(Kind::ClassicSafe, &after(moves), 0)
}

const WIN: [Move; 2] = [Move::Open(0), Move::Open(15)];

#[test]
fn only_an_unassisted_win_is_ranked() {
    assert!(record(&WIN).unwrap().is_ranked());
    assert!(!record(&[Move::Open(0)]).unwrap().won);
    assert!(!record(&[Move::Assist, WIN[0], WIN[1]]).unwrap().is_ranked());
    assert_eq!(record(&[WIN[0], Move::Open(14), Move::Undo, WIN[1]]), None);
    assert_eq!(Record::of(Kind::Given, &after(&WIN), 0), None);
}

#[test]
fn the_board_of_a_day_never_changes() {
    let new_year_2027 = daily_board(Day(20_819));
    assert_eq!(
        new_year_2027.plain(),
        "16x16:0,10,u0010400848100281004000004430911404140032008110500180c10141000210"
    );
    assert_ne!(daily_board(Day(20_820)), new_year_2027);
    assert_eq!(new_year_2027.board.clue(new_year_2027.start.unwrap()), 0);
}
