use crate::brute::{Premises, open_cells, showing, small_position};
use denkpause::games::minesweeper::formats::position;
use denkpause::games::minesweeper::solver::{Chance, Reason, SolveError, Solver, odds};
use denkpause::games::minesweeper::{Board, Grid, Position};
use denkpause::games::random::seeded;
use rand::RngExt;

/// Returns whether the position is possible.
fn check_against_brute_force(position: &Position) -> bool {
    let text = position::write(position);
    let layouts = Premises::all(position).layouts(position);
    if layouts.is_empty() {
        assert_eq!(odds(position), Err(SolveError::Contradiction), "{text}");
        assert_eq!(Solver::new(position).err(), Some(SolveError::Contradiction));
        return false;
    }
    let odds = odds(position).expect(&text);
    for cell in position.grid().cells() {
        let mined = layouts
            .iter()
            .filter(|&layout| layout >> cell & 1 == 1)
            .count();
        let is_right = match odds.chance(cell) {
            None => position.clue(cell).is_some(),
            Some(Chance::Safe) => mined == 0 && position.clue(cell).is_none(),
            Some(Chance::Mine) => mined == layouts.len(),
            Some(Chance::Uncertain(chance)) => {
                let exact = mined as f64 / layouts.len() as f64;
                exact > 0.0 && exact < 1.0 && (chance - exact).abs() < 1e-12
            }
        };
        assert!(is_right, "cell {cell} of {text}");
    }
    true
}

#[test]
fn odds_equal_brute_force() {
    for seed in 0..3000 {
        assert!(check_against_brute_force(&small_position(seed)));
    }
}

#[test]
fn contradictions_are_those_of_brute_force() {
    let mut impossible = 0;
    for seed in 0..3000 {
        let (mut random, honest) = (seeded(!seed), small_position(seed));
        let mines = honest.mine_count() + random.random_range(0..3);
        let mut position = Position::covered(honest.grid(), mines.saturating_sub(1));
        for cell in open_cells(&honest) {
            let error = u8::from(random.random_bool(0.1));
            position.set_clue(cell, honest.clue(cell).map(|clue| clue ^ error));
        }
        impossible += usize::from(!check_against_brute_force(&position));
    }
    assert!((500..2500).contains(&impossible), "{impossible}");
}

/// The recorded odds are those of ms_toollib 1.5.20.
#[test]
fn odds_equal_the_recorded_ones() {
    let positions = include_str!("data/positions.txt").lines();
    let recorded = include_str!("data/positions.odds.txt").lines();
    assert_eq!(
        (positions.clone().count(), recorded.clone().count()),
        (300, 300)
    );
    for (text, recorded) in positions.zip(recorded) {
        let odds = odds(&position::read(text).unwrap()).unwrap();
        assert_eq!(odds.covered().count(), recorded.split(' ').count());
        for ((cell, chance), expected) in odds.covered().zip(recorded.split(' ')) {
            let error = chance.of_mine() - expected.parse::<f64>().unwrap();
            assert!(error.abs() < 1e-6, "cell {cell} of {text}");
        }
    }
}

#[test]
fn odds_on_the_largest_board_add_up_to_every_clue_and_the_count() {
    let (grid, mut random) = (Grid::new(255, 255).unwrap(), seeded(1));
    let board = Board::random(grid, 13_000, &[], &mut random);
    let position = showing(&board, grid.cells().filter(|_| random.random_bool(0.05)));
    let odds = odds(&position).unwrap();
    let total: f64 = odds.covered().map(|(_, chance)| chance.of_mine()).sum();
    assert!((total - 13_000.0).abs() < 1e-6, "{total}");
    for clue in open_cells(&position) {
        let around = grid.neighbours(clue).filter_map(|cell| odds.chance(cell));
        let sum: f64 = around.map(Chance::of_mine).sum();
        assert!((sum - f64::from(board.clue(clue))).abs() < 1e-9);
    }
    for (cell, chance) in odds.covered() {
        assert_ne!(chance.certainty(), Some(!board.is_mine(cell)));
    }
}

#[test]
fn a_large_board_agrees_with_a_closed_formula() {
    let mut position = Position::covered(Grid::new(255, 255).unwrap(), 30_000);
    position.set_clue(256, Some(1));
    position.set_clue(258, Some(1));
    // One mine on the 3 shared cells, or one on each clue's 5 own cells and one fewer inland.
    let (inland, rest) = (65_025.0 - 15.0, 29_999.0);
    let two_mines = 25.0 * rest / (inland - rest + 1.0);
    let shared = odds(&position).unwrap().chance(257).unwrap().of_mine();
    assert!((shared - 1.0 / (3.0 + two_mines)).abs() < 1e-12);
}

#[test]
fn a_hopeless_position_is_too_complex_but_keeps_its_easy_deductions() {
    let grid = Grid::new(61, 61).unwrap();
    let board = Board::random(grid, 1200, &[], &mut seeded(2));
    let lattice = grid
        .cells()
        .filter(|&cell| cell % 2 == 0 && cell / 61 % 2 == 0);
    let position = showing(&board, lattice);
    assert_eq!(odds(&position), Err(SolveError::TooComplex));
    let easiest = Solver::new(&position).unwrap().easiest(None).unwrap();
    assert_eq!(easiest.unwrap().reason, Reason::OneClue);
}
