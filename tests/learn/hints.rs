use crate::brute::{Premises, open_cells, set, small_position};
use crate::proofs::assert_follows;
use crate::scene;
use denkpause::games::minesweeper::generate::{Logic, no_guess};
use denkpause::games::minesweeper::hint::{self, Hint, Pattern, Risk, Scene};
use denkpause::games::minesweeper::solver::{Reason, SolveError};
use denkpause::games::minesweeper::{Board, Game, Grid, Level, Mark, Move, Rules, Status};
use denkpause::games::random::seeded;
use rand::RngExt;

/// A small position with flags on most certain mines, and a few on any cell.
fn flagged_position(seed: u64) -> Scene {
    let position = small_position(seed);
    let (_, mines) = Premises::all(&position).prove(&position);
    let mut random = seeded(!seed);
    let covered = position
        .grid()
        .cells()
        .filter(|&cell| position.clue(cell).is_none());
    let share = |cell: usize| if mines >> cell & 1 == 1 { 0.7 } else { 0.04 };
    Scene {
        flags: covered
            .filter(|&cell| random.random_bool(share(cell)))
            .collect(),
        near: random.random_range(position.grid().cells()),
        ..Scene::unflagged(position)
    }
}

#[test]
fn each_hint_follows_from_only_what_it_cites() {
    let mut kinds = Vec::new();
    for seed in 0..12_000 {
        let scene = flagged_position(seed);
        let position = &scene.position;
        let (safe, mines) = Premises::all(position).prove(position);
        let flags = set(scene.flags.clone());
        let hint = hint::next(&scene).unwrap();
        assert_eq!(
            matches!(hint, Hint::WrongFlag(..)),
            flags & safe != 0,
            "{seed}"
        );
        let Some(proof) = hint.steps().last() else {
            assert_eq!(safe, 0, "{seed}");
            continue;
        };
        (hint.steps().iter()).for_each(|step| assert_follows(step, position));
        assert_eq!(set(proof.known_mines.clone()) & !mines, 0, "{seed}");
        assert_eq!(set(proof.known_safe.clone()) & !safe, 0, "{seed}");
        if let Hint::WrongFlag(flag, _) = hint {
            assert!(proof.safe.contains(&flag), "{seed}");
        } else {
            assert_eq!(set(proof.known_mines.clone()) & !flags, 0, "{seed}");
            assert_eq!(set(proof.mines.clone()) & flags, 0, "{seed}");
            assert!(proof.known_safe.is_empty() && !proof.rests_on_unflagged);
            if proof.reason > Reason::OneClue && (mines & !flags).count_ones() <= 8 {
                for clue in open_cells(position) {
                    let alone = Premises {
                        clues: vec![clue],
                        uses_count: false,
                        safe: 0,
                        mines: mines & flags,
                    };
                    assert_eq!(alone.prove(position), (0, 0), "one clue would do: {seed}");
                }
            }
        }
        let kind = (proof.reason, std::mem::discriminant(&proof.argument));
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    assert_eq!(
        kinds.len(),
        8,
        "every reason and argument came up: {kinds:?}"
    );
}

fn clear_by_hints(mut game: Game, start: usize) -> Vec<Hint> {
    game.play(Move::Open(start), 0).unwrap();
    let mut hints = Vec::new();
    while game.status() == Status::Playing {
        let scene = Scene::of(&game);
        let hint = hint::next(&scene).unwrap();
        let moves = hint.moves(&scene).into_iter();
        assert_ne!(
            moves.filter(|&action| game.play(action, 0).is_ok()).count(),
            0
        );
        hints.push(hint);
    }
    assert_eq!(game.status(), Status::Won);
    hints
}

#[test]
fn hints_clear_no_guess_boards_with_no_harder_logic_than_they_need() {
    for seed in 0..6 {
        for (logic, rules) in [
            (Logic::Simple, Rules::Standard),
            (Logic::Advanced, Rules::Standard),
            (Logic::Any, Rules::Seminar),
        ] {
            let board = no_guess(Level::Expert.spec(), 200, logic, seed).unwrap();
            let hints = clear_by_hints(Game::new(board, rules), 200);
            let hardest = hints.iter().map(|hint| hint.steps()[0].reason).max();
            match logic {
                Logic::Simple => assert_eq!(hardest, Some(Reason::OneClue)),
                Logic::Advanced => assert!(hardest >= Some(Reason::Group)),
                Logic::Any => {}
            }
        }
    }
}

#[test]
fn a_hint_is_near_the_last_move() {
    let mut scene = scene("9x2n2 .F1...1F./.11...11.");
    for (near, clue) in [(0, 10), (8, 16)] {
        scene.near = near;
        let hint = hint::next(&scene).unwrap();
        assert_eq!(hint.steps()[0].clues[0].cell, clue);
    }
}

#[test]
fn only_the_mines_that_lead_somewhere_are_shown_first() {
    // The mine in the left corner is certain too, but opens nothing.
    let mut scene = scene("8x2n3 .1001.../11001121");
    let Ok(Hint::Prepare(proof)) = hint::next(&scene) else {
        panic!("a mine comes first");
    };
    assert_eq!(proof.mines, [5]);
    scene.flags = vec![5];
    let Ok(Hint::Deduce(proof)) = hint::next(&scene) else {
        panic!("then the safe cell");
    };
    assert_eq!((proof.safe, proof.known_mines), (vec![6], vec![5]));
}

#[test]
fn a_player_without_flags_is_spared_the_mines_that_lead_nowhere() {
    let solved = "1".repeat(30) + "/" + &"1.1".repeat(10);
    let scene = scene(&format!("30x2n10 {solved}"));
    assert_eq!(hint::next(&scene), Ok(Hint::Solved));
}

#[test]
fn a_wrong_flag_is_named_and_taken_off() {
    let scene = scene("3x2n2 121/.F.");
    let hint = hint::next(&scene).unwrap();
    assert!(matches!(hint, Hint::WrongFlag(4, _)));
    let [mine, safe] = hint.steps() else {
        panic!("the mine that the proof rests on comes first: {hint:?}");
    };
    assert!(safe.known_mines.contains(&mine.mines[0]) && safe.safe.contains(&4));
    assert_eq!(hint.moves(&scene), [Move::Mark(4, Mark::None)]);
}

#[test]
fn where_nothing_is_certain_it_offers_a_guess_with_its_odds() {
    let hint = hint::next(&scene("2x2n1 11/.."));
    assert!(matches!(hint, Ok(Hint::Guess(2 | 3, Risk::Percent(50)))));
    assert_eq!(hint::next(&scene("2x2n1 11/1F")), Ok(Hint::Solved));
    assert_eq!(
        hint::next(&scene("2x2n1 12/..")),
        Err(SolveError::Contradiction)
    );
}

#[test]
fn only_a_proof_makes_the_odds_0_or_100() {
    let grid = Grid::new(40, 40).unwrap();
    for (mines, risk) in [
        (0, Risk::Safe),
        (1, Risk::BelowOnePercent),
        (16, Risk::Percent(1)),
        (1584, Risk::Percent(99)),
        (1599, Risk::Above99Percent),
        (1600, Risk::Mine),
    ] {
        let position = denkpause::games::minesweeper::Position::covered(grid, mines);
        assert_eq!(
            hint::risks(&Scene::unflagged(position)).unwrap()[0],
            Some(risk)
        );
    }
}

#[test]
fn odds_trust_only_the_flags_that_seminar_rules_confirm() {
    for (rules, risk) in [
        (Rules::Standard, Risk::Percent(50)),
        (Rules::Seminar, Risk::Safe),
    ] {
        let mut game = Game::new(Board::new(Grid::new(3, 1).unwrap(), [0]).unwrap(), rules);
        game.play(Move::Open(1), 0).unwrap();
        game.play(Move::Mark(0, Mark::Flag), 0).unwrap();
        assert_eq!(hint::risks(&Scene::of(&game)).unwrap()[2], Some(risk));
    }
}

#[test]
fn a_hint_names_its_pattern() {
    for (text, pattern, is_reduced) in [
        ("4x3n2 ..../1111/0000", Pattern::OneOne, false),
        ("5x3n3 ...../12221/00000", Pattern::OneTwo, false),
        ("3x2n2 121/...", Pattern::OneTwoOne, false),
        ("2x4n2 1./2./2./1.", Pattern::OneTwoTwoOne, false),
        ("3x3n3 .../232/1F1", Pattern::OneTwoOne, true),
        ("4x2n2 ..../.22.", Pattern::MineCount, false),
        ("5x2n3 ...../1.3.1", Pattern::SeveralNumbers, false),
    ] {
        let hint = hint::next(&scene(text)).unwrap();
        let proof = &hint.steps()[0];
        assert_eq!(
            (proof.pattern, proof.is_reduced),
            (pattern, is_reduced),
            "{text}"
        );
    }
}

#[test]
fn fewer_than_one_hard_hint_in_fifty_only_says_to_try_every_layout() {
    let (mut hard, mut trials) = (0, 0);
    for seed in 0..400 {
        let board = no_guess("9x9n20".parse().unwrap(), 40, Logic::Advanced, seed).unwrap();
        for hint in clear_by_hints(Game::new(board, Rules::Standard), 40) {
            hard += usize::from(hint.steps()[0].reason >= Reason::Group);
            trials += usize::from(hint.steps()[0].is_trial());
        }
    }
    assert!(50 * trials < hard, "{trials} of {hard}");
}
