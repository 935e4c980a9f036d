use crate::brute::{Premises, showing};
use denkpause::games::minesweeper::generate::{GenerateError, Logic, no_guess};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::solver::{Reason, Solver};
use denkpause::games::minesweeper::{Board, Cell, Level, Spec};
use strum::VariantArray;

/// Whether a fresh solver clears the board with deductions up to `hardest`.
pub fn is_cleared(board: &Board, start: Cell, hardest: Reason) -> bool {
    let mut solver = Solver::new(&showing(board, [start])).unwrap();
    let mut covered: Vec<Cell> = board.grid().cells().filter(|&cell| cell != start).collect();
    while covered.len() > board.mine_count() {
        let before = covered.len();
        for &reason in Reason::VARIANTS.iter().filter(|&&reason| reason <= hardest) {
            solver.prove_all(reason).unwrap();
            for cell in std::mem::take(&mut covered) {
                if solver.proved(cell) == Some(false) {
                    assert!(!board.is_mine(cell));
                    solver.open(cell, board.clue(cell));
                } else {
                    covered.push(cell);
                }
            }
            if covered.len() < before {
                break;
            }
        }
        if covered.len() == before {
            return false;
        }
    }
    true
}

pub fn keeps_promise(board: &Board, start: Cell, logic: Logic) -> bool {
    let clears = |hardest| is_cleared(board, start, hardest);
    match logic {
        Logic::Simple => clears(Reason::OneClue),
        Logic::Any => clears(Reason::MineCount),
        Logic::Advanced => clears(Reason::MineCount) && !clears(Reason::TwoClues),
    }
}

/// A board and its start cell, which moves about with the seed.
pub fn generated(spec: Spec, logic: Logic, seed: u64) -> (Board, Cell) {
    let start = seed as usize * 7919 % spec.grid().area();
    let board = no_guess(spec, start, logic, seed);
    let board = board.unwrap_or_else(|error| panic!("{error:?}: {spec} {logic} {seed}"));
    assert_eq!(
        (board.grid(), board.mine_count()),
        (spec.grid(), spec.mines())
    );
    assert!(!board.is_mine(start) && board.clue(start) == 0);
    (board, start)
}

#[test]
fn brute_force_clears_small_boards_without_a_guess() {
    for size in ["4x4n3", "5x4n6", "5x5n5", "4x6n9"] {
        for seed in 0..100 {
            let (board, start) = generated(size.parse().unwrap(), Logic::Any, seed);
            let mut open = vec![start];
            while open.len() + board.mine_count() < board.grid().area() {
                let position = showing(&board, open.clone());
                let (safe, _) = Premises::all(&position).prove(&position);
                assert_ne!(safe, 0, "{size} {seed}");
                open.extend(board.grid().cells().filter(|cell| safe >> cell & 1 == 1));
            }
        }
    }
}

#[test]
fn every_logic_level_keeps_its_promise() {
    let others = ["9x9n35", "30x16n170", "50x50n500", "4x100n80"].map(|size| size.parse().unwrap());
    for spec in Level::VARIANTS
        .iter()
        .map(|level| level.spec())
        .chain(others)
    {
        for &logic in Logic::VARIANTS {
            for seed in 0..5 {
                let (board, start) = generated(spec, logic, seed);
                assert!(keeps_promise(&board, start, logic), "{spec} {logic} {seed}");
            }
        }
    }
}

#[test]
fn a_start_off_the_board_is_refused() {
    let board = no_guess(Level::Beginner.spec(), 81, Logic::Any, 0);
    assert_eq!(board, Err(GenerateError::StartOffBoard));
}

#[test]
fn extreme_sizes_keep_the_promise() {
    let sizes = [
        "4x4n1",
        "4x4n7",
        "9x9n72",
        "30x16n300",
        "255x4n300",
        "255x255n1",
        "255x255n13000",
        "255x255n65016",
    ];
    for size in sizes {
        let (board, start) = generated(size.parse().unwrap(), Logic::Any, 3);
        assert!(keeps_promise(&board, start, Logic::Any), "{size}");
    }
}

#[test]
fn a_huge_dense_board_is_made_from_a_corner_too() {
    for size in ["255x255n32512", "255x255n65016"] {
        let board = no_guess(size.parse().unwrap(), 0, Logic::Any, 1).unwrap();
        assert!(keeps_promise(&board, 0, Logic::Any), "{size}");
    }
}

#[test]
fn the_service_answers_through_postcard() {
    let (spec, start, logic, seed) = (Level::Expert.spec(), 7, Logic::Any, 9);
    let request = service::generate(&spec, &start, &logic, &seed);
    let reply = request.reply(&service::answer(&request.bytes).unwrap());
    assert_eq!(reply, Some(no_guess(spec, start, logic, seed)));
}

#[test]
fn a_size_without_a_hard_board_is_refused() {
    for size in ["4x4n7", "255x255n65016"] {
        let spec: Spec = size.parse().unwrap();
        let board = no_guess(spec, spec.grid().width() + 1, Logic::Advanced, 0);
        assert_eq!(board, Err(GenerateError::TooEasy));
    }
}
