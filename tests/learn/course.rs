use crate::proofs::assert_follows;
use denkpause::games::minesweeper::course::{Topic, exercise, guide, picture};
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::solver::{Reason, Solver};
use denkpause::games::minesweeper::{Game, Mark, Move, Rules, Status};
use denkpause::games::random::seeded;
use rand::RngExt;
use strum::VariantArray;

#[test]
fn each_picture_and_exercise_needs_its_topic_and_nothing_easier() {
    for &topic in Topic::VARIANTS {
        let mut positions = Vec::new();
        for exercise in (0..15)
            .map(|seed| exercise(topic, seed))
            .chain([picture(topic)])
        {
            let position = &exercise.scene.position;
            assert_eq!(
                exercise.proof.as_ref().map_or(Topic::Guess, Topic::of),
                topic
            );
            let mut easier = Reason::VARIANTS.to_vec();
            if let Some(proof) = &exercise.proof {
                assert!(!proof.rests_on_unflagged && proof.is_plain());
                assert_follows(proof, position);
                easier.retain(|&reason| reason < proof.reason);
            }
            if let Some(&easier) = easier.last() {
                let mut solver = Solver::new(position).unwrap();
                solver.prove_all(easier).unwrap();
                let is_new =
                    |cell| solver.proved(cell).is_some() && !exercise.scene.is_flagged(cell);
                assert!(!position.grid().cells().any(is_new), "{topic} {position:?}");
            }
            assert!(!positions.contains(position));
            positions.push(position.clone());
        }
    }
}

#[test]
fn every_right_answer_has_its_own_explanation() {
    for &topic in Topic::VARIANTS {
        for seed in 0..8 {
            let exercise = exercise(topic, seed);
            let cells = exercise.scene.position.grid().cells();
            let unflagged = cells.filter(|&cell| !exercise.scene.is_flagged(cell));
            let answers: Vec<_> = unflagged.filter(|&cell| exercise.is_right(cell)).collect();
            assert!(!answers.is_empty());
            for cell in answers {
                match (exercise.explanation(Some(cell)).pop(), exercise.wanted) {
                    (Some(last), Risk::Safe) => assert!(last.safe.contains(&cell)),
                    (Some(last), _) => assert!(last.mines.contains(&cell)),
                    (None, wanted) => {
                        assert_eq!(topic, Topic::Guess);
                        assert!(exercise.risks.iter().flatten().all(|&risk| risk >= wanted));
                    }
                }
            }
        }
    }
}

#[test]
fn the_guide_teaches_flag_then_safe_cell_then_chord_and_wins() {
    let mut game = Game::new(guide::board().board, Rules::Standard);
    let mut taught = Vec::new();
    while let Some(cue) = guide::cue(&game) {
        taught.extend(cue.is_new.then_some(cue.action));
        game.play(cue.action, 0).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
    assert!(
        matches!(
            taught[..],
            [
                Move::Open(_),
                Move::Mark(_, Mark::Flag),
                Move::Open(_),
                Move::Chord(_)
            ]
        ),
        "{taught:?}"
    );
    assert!(game.log().len() <= 14, "about a minute");
}

#[test]
fn the_guide_follows_a_player_who_strays() {
    for seed in 0..100 {
        let mut random = seeded(seed);
        let mut game = Game::new(guide::board().board, Rules::Standard);
        while let Some(cue) = guide::cue(&game) {
            game.play(cue.action, 0).unwrap();
            let cell = random.random_range(game.grid().cells());
            let _ = match random.random_range(0..4) {
                0 => game.play(Move::Mark(cell, Mark::Flag), 0),
                1 if !game.board().is_mine(cell) => game.play(Move::Open(cell), 0),
                _ => continue,
            };
        }
        assert_eq!(game.status(), Status::Won, "{seed}");
    }
}
