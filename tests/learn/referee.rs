use crate::brute::{Premises, set, small_position};
use crate::game;
use denkpause::games::minesweeper::generate::{Logic, no_guess};
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::referee::{counterexample, single_steps};
use denkpause::games::minesweeper::{Game, Level, Mark, Move, Rules, Status};

#[test]
fn an_unproved_cell_gets_a_layout_with_a_mine_there() {
    for seed in 0..400 {
        let scene = Scene::unflagged(small_position(seed));
        let position = &scene.position;
        let layouts = Premises::all(position).layouts(position);
        for cell in position.grid().cells() {
            let could_be_mine = |layout: &u64| layout >> cell & 1 == 1;
            match counterexample(&scene, &[cell]).unwrap() {
                None => assert!(!layouts.iter().any(could_be_mine), "{seed}"),
                Some(counterexample) => {
                    let layout = set(counterexample.mines);
                    assert!(
                        counterexample.cell == cell
                            && could_be_mine(&layout)
                            && layouts.contains(&layout),
                        "{seed}"
                    );
                }
            }
        }
    }
}

#[test]
fn single_steps_clear_just_the_boards_that_need_no_more() {
    for seed in 0..10 {
        for (logic, status) in [
            (Logic::Simple, Status::Won),
            (Logic::Advanced, Status::Playing),
        ] {
            let board = no_guess(Level::Intermediate.spec(), 40, logic, seed).unwrap();
            let mut game = Game::new(board, Rules::Standard);
            game.play(Move::Open(40), 0).unwrap();
            for action in single_steps(&game).unwrap() {
                game.play(action, 0).unwrap();
            }
            assert_eq!(game.status(), status);
        }
    }
}

#[test]
fn single_steps_build_only_on_proved_flags() {
    let flagged = |cell| {
        game(
            3,
            2,
            &[3, 5],
            &[
                Move::Open(0),
                Move::Open(1),
                Move::Open(2),
                Move::Mark(cell, Mark::Flag),
            ],
        )
    };
    assert_eq!(single_steps(&flagged(3)), Ok(vec![Move::Open(4)]));
    assert_eq!(single_steps(&flagged(4)), Ok(vec![]));
}
