use crate::brute::{Premises, Set, open_cells, set, small_position};
use denkpause::games::minesweeper::Position;
use denkpause::games::minesweeper::formats::position;
use denkpause::games::minesweeper::solver::{Deduction, Reason, Solver, odds};
use strum::VariantArray;

/// The cells proved safe, and those proved to be mines.
fn proved(solver: &Solver, position: &Position) -> (Set, Set) {
    let cells = |is_mine| {
        let cells = position.grid().cells();
        set(cells.filter(|&cell| solver.proved(cell) == Some(is_mine)))
    };
    (cells(false), cells(true))
}

/// It follows from what it cites alone, and from no fewer clues.
fn check_proof(deduction: &Deduction, solver: &Solver, position: &Position) {
    let context = format!("{deduction:?} in {}", position::write(position));
    let (given, (safe, mines)) = (set(deduction.rests_on.clone()), proved(solver, position));
    assert_eq!(given & !(safe | mines), 0, "{context}");
    let premises = Premises {
        clues: deduction.clues.clone(),
        uses_count: deduction.reason == Reason::MineCount,
        safe: safe & given,
        mines: mines & given,
    };
    let claim = (set(deduction.safe.clone()), set(deduction.mines.clone()));
    assert_ne!(claim, (0, 0), "{context}");
    assert_eq!(premises.prove(position), claim, "{context}");
    for index in 0..premises.clues.len() {
        let mut fewer = premises.clone();
        fewer.clues.remove(index);
        assert_ne!(fewer.prove(position), claim, "{context}");
    }
    let sizes = [1..=1, 2..=2, 3..=usize::MAX, 0..=usize::MAX];
    assert!(sizes[deduction.reason as usize].contains(&deduction.clues.len()));
}

/// The easiest kind of deduction that proves anything more, by trying all of them.
fn easiest_kind(solver: &Solver, position: &Position) -> Option<Reason> {
    let ((safe, mines), open) = (proved(solver, position), open_cells(position));
    let proves = |clues: &[usize], uses_count| {
        let clues = clues.to_vec();
        Premises {
            clues,
            uses_count,
            safe,
            mines,
        }
        .prove(position)
            != (0, 0)
    };
    Reason::VARIANTS
        .iter()
        .copied()
        .find(|reason| match reason {
            Reason::OneClue => open.iter().any(|&a| proves(&[a], false)),
            Reason::TwoClues => open
                .iter()
                .any(|&a| open.iter().any(|&b| proves(&[a, b], false))),
            Reason::Group => proves(&open, false),
            Reason::MineCount => proves(&open, true),
        })
}

#[test]
fn deductions_are_sound_minimal_easiest_first_and_complete() {
    let mut seen = [0; 4];
    for seed in 0..2500 {
        let position = small_position(seed);
        let mut solver = Solver::new(&position).unwrap();
        let near = Some(seed as usize % position.grid().area());
        while let Some(deduction) = solver.easiest(near).unwrap() {
            assert_eq!(Some(deduction.reason), easiest_kind(&solver, &position));
            check_proof(&deduction, &solver, &position);
            seen[deduction.reason as usize] += 1;
            solver.accept(&deduction);
        }
        let certain = Premises::all(&position).prove(&position);
        assert_eq!(proved(&solver, &position), certain, "seed {seed}");
    }
    assert!(seen.iter().all(|&count| count >= 50), "{seen:?}");
}

#[test]
fn listed_deductions_of_every_kind_are_sound() {
    for seed in 0..500 {
        let position = small_position(seed);
        let solver = Solver::new(&position).unwrap();
        for &reason in Reason::VARIANTS {
            for deduction in solver.deductions(reason).unwrap() {
                assert_eq!(deduction.reason, reason);
                check_proof(&deduction, &solver, &position);
            }
        }
    }
}

#[test]
fn proving_all_at_once_finds_every_certain_cell() {
    for seed in 0..3000 {
        let position = small_position(seed);
        let mut solver = Solver::new(&position).unwrap();
        solver.prove_all(Reason::MineCount).unwrap();
        let certain = Premises::all(&position).prove(&position);
        assert_eq!(proved(&solver, &position), certain, "seed {seed}");
    }
}

#[test]
fn deductions_and_odds_agree_on_real_positions() {
    for text in include_str!("data/positions.txt").lines().step_by(3) {
        let position = position::read(text).unwrap();
        let mut solver = Solver::new(&position).unwrap();
        while let Some(deduction) = solver.easiest(None).unwrap() {
            solver.accept(&deduction);
        }
        for (cell, chance) in odds(&position).unwrap().covered() {
            assert_eq!(solver.proved(cell), chance.certainty(), "{cell} of {text}");
        }
    }
}

#[test]
fn of_equal_deductions_the_nearest_is_chosen() {
    let solver = Solver::new(&position::read("7x1n2 1.....1").unwrap()).unwrap();
    let mines_near = |cell| solver.easiest(Some(cell)).unwrap().unwrap().mines;
    assert_eq!((mines_near(2), mines_near(4)), (vec![1], vec![5]));
}
