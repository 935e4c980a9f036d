use crate::proofs::assert_follows;
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::practice::exercise;
use denkpause::games::minesweeper::solver::{Reason, Solver};
use strum::VariantArray;

#[test]
fn each_exercise_needs_one_deduction_of_its_kind() {
    for &reason in Reason::VARIANTS {
        let mut positions = Vec::new();
        for seed in 0..40 {
            let exercise = exercise(reason, seed);
            let position = &exercise.scene.position;
            assert_eq!(exercise.proof.reason, reason);
            assert!(!exercise.proof.rests_on_unflagged);
            assert_follows(&exercise.proof, position);
            if let Some(&easier) = Reason::VARIANTS.iter().rfind(|&&kind| kind < reason) {
                let mut solver = Solver::new(position).unwrap();
                solver.prove_all(easier).unwrap();
                let mut cells = position.grid().cells();
                let is_new =
                    |cell| solver.proved(cell).is_some() && !exercise.scene.is_flagged(cell);
                assert!(!cells.any(is_new), "{reason} {seed}");
            }
            assert!(!positions.contains(position));
            positions.push(position.clone());
        }
    }
}

#[test]
fn every_right_answer_has_its_own_explanation() {
    for &reason in Reason::VARIANTS {
        for seed in 0..20 {
            let exercise = exercise(reason, seed);
            let cells = exercise.scene.position.grid().cells();
            let unflagged = cells.filter(|&cell| !exercise.scene.is_flagged(cell));
            let answers: Vec<_> = unflagged.filter(|&cell| exercise.is_right(cell)).collect();
            assert!(!answers.is_empty());
            for cell in answers {
                let last = exercise.explanation(Some(cell)).pop().unwrap();
                let proved = if exercise.wanted == Risk::Safe {
                    last.safe
                } else {
                    last.mines
                };
                assert!(proved.contains(&cell));
            }
        }
    }
}
