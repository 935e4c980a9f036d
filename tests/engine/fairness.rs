//! The generator's boards as a population.

use crate::generating::{generated, is_cleared, keeps_promise};
use denkpause::games::minesweeper::generate::{Logic, no_guess};
use denkpause::games::minesweeper::solver::Reason;
use denkpause::games::minesweeper::{Board, Cell, Level, Spec};
use denkpause::games::random::{Random, seeded};
use rand::RngExt;
use std::collections::HashMap;
use strum::VariantArray;

fn random_board(spec: Spec, start: Cell, random: &mut Random) -> Board {
    let free: Vec<Cell> = spec.grid().neighbours(start).chain([start]).collect();
    Board::random(spec.grid(), spec.mines(), &free, random)
}

fn three_bv(board: &Board) -> f64 {
    board.three_bv() as f64
}

/// How many mines touch a mine.
fn clumping(board: &Board) -> f64 {
    let touching = board.mines().map(|mine| f64::from(board.clue(mine)));
    touching.sum::<f64>() / board.mine_count() as f64
}

fn mines_on_the_edge(board: &Board) -> f64 {
    let on_edge = |&mine: &Cell| board.grid().neighbours(mine).count() < 8;
    board.mines().filter(on_edge).count() as f64
}

/// The mean of a measure, and the square of its standard error.
fn mean(boards: &[Board], measure: fn(&Board) -> f64) -> (f64, f64) {
    let (values, count): (Vec<f64>, _) =
        (boards.iter().map(measure).collect(), boards.len() as f64);
    let mean = values.iter().sum::<f64>() / count;
    let squares = values.iter().map(|value| (value - mean).powi(2));
    (mean, squares.sum::<f64>() / count / count)
}

/// Two mines are few enough to list every qualifying board, and take the standard levels' method.
#[test]
fn every_qualifying_board_is_equally_likely() {
    let (spec, start): (Spec, _) = ("9x9n2".parse().unwrap(), 0);
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| [b, a]));
    let qualifies = |mines: &[Cell; 2]| {
        let board = Board::new(spec.grid(), *mines).unwrap();
        !board.is_mine(start) && board.clue(start) == 0 && keeps_promise(&board, start, Logic::Any)
    };
    let mut seen: HashMap<Vec<Cell>, f64> =
        pairs.filter(qualifies).map(|m| (m.into(), 0.0)).collect();
    let (boards, each) = (seen.len() as f64, 20.0);
    for seed in 0..(boards * each) as u64 {
        let board = no_guess(spec, start, Logic::Any, seed).unwrap();
        *seen
            .get_mut(&board.mines().collect::<Vec<_>>())
            .expect("it qualifies") += 1.0;
    }
    assert!(seen.values().all(|&count| count > 0.0));
    let chi_squared: f64 = seen
        .values()
        .map(|count| (count - each).powi(2) / each)
        .sum();
    assert!(
        (chi_squared - boards).abs() < 4.0 * (2.0 * boards).sqrt(),
        "{chi_squared}"
    );
}

#[test]
fn standard_boards_look_like_random_boards_that_happen_to_qualify() {
    let beginner = Logic::VARIANTS
        .iter()
        .map(|&logic| (Level::Beginner, logic, 600));
    for (level, logic, count) in beginner.chain([(Level::Expert, Logic::Any, 400)]) {
        let (spec, start, mut random) = (level.spec(), 40, seeded(4));
        let drawn = std::iter::repeat_with(|| random_board(spec, start, &mut random));
        let qualifying = drawn.filter(|board| keeps_promise(board, start, logic));
        let reference: Vec<Board> = qualifying.take(count).collect();
        let seeds = 0..2 * count as u64;
        let ours: Vec<Board> = seeds
            .map(|seed| no_guess(spec, start, logic, seed).unwrap())
            .collect();
        for measure in [three_bv, clumping, mines_on_the_edge] {
            let (ours, theirs) = (mean(&ours, measure), mean(&reference, measure));
            let tolerance = 4.0 * (ours.1 + theirs.1).sqrt();
            assert!(
                (ours.0 - theirs.0).abs() < tolerance,
                "{level} {logic}: {ours:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn about_one_random_expert_board_in_six_or_seven_qualifies() {
    let (spec, mut random) = (Level::Expert.spec(), seeded(5));
    let qualifying = (0..2000).filter(|_| {
        let start = random.random_range(spec.grid().cells());
        is_cleared(
            &random_board(spec, start, &mut random),
            start,
            Reason::MineCount,
        )
    });
    // Three standard errors around 15.5 %.
    assert!((262..=358).contains(&qualifying.count()));
}

#[test]
fn repaired_boards_stay_hard_and_have_no_seams() {
    for (size, tathams_three_bv) in [("30x16n130", 200.0), ("30x16n170", 211.0)] {
        let spec: Spec = size.parse().unwrap();
        let board = |seed| no_guess(spec, 0, Logic::Any, seed).unwrap();
        let boards: Vec<Board> = (0..150).map(board).collect();
        assert!(mean(&boards, three_bv).0 > tathams_three_bv, "{size}");
        // The start is in the first columns, and the repair ends in the last.
        let mut columns = [0.0; 30];
        for mine in boards.iter().flat_map(Board::mines) {
            columns[mine % 30] += 1.0 / 150.0 / 16.0;
        }
        let density = spec.mines() as f64 / 476.0;
        let is_even = |column: &f64| (column - density).abs() < 0.04;
        assert!(columns[2..].iter().all(is_even), "{size}: {columns:?}");
    }
}

/// Saves hold the mines, but a daily board is only the same for all if this never changes unawares.
#[test]
fn seeds_give_pinned_boards() {
    let pinned = [
        ("9x9n10", Logic::Advanced, 3_418_692_132),
        ("16x16n40", Logic::Simple, 896_790_568),
        ("30x16n99", Logic::Any, 276_236_336),
        ("30x16n170", Logic::Any, 2_321_895_918),
        ("100x100n2000", Logic::Any, 1_361_393_797),
    ];
    let fingerprint = |(size, logic, _): (&str, Logic, u32)| {
        let (board, _) = generated(size.parse().unwrap(), logic, 1);
        let mix = |hash: u32, mine: Cell| hash.wrapping_mul(31).wrapping_add(mine as u32);
        board.mines().fold(0, mix)
    };
    assert_eq!(
        pinned.map(fingerprint),
        pinned.map(|(.., expected)| expected)
    );
}
