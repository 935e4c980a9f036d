use crate::brute::{Premises, Set, open_cells, set};
use crate::proofs::assert_follows;
use crate::{game, scene};
use denkpause::games::minesweeper::hint::{Risk, Scene};
use denkpause::games::minesweeper::review::{self, Hindsight, Playback, Verdict};
use denkpause::games::minesweeper::{Board, CellView, Game, Grid, Loss, Mark, Move, Rules, Status};
use denkpause::games::random::seeded;
use rand::RngExt;

/// Opens, flags and chords at random, and now and then takes a move back. Calls `look` ahead of
/// each move that the rules accept. Odd seeds play under Seminar rules.
fn careless_game(seed: u64, mut look: impl FnMut(&Game, Move)) -> Game {
    let mut random = seeded(seed);
    let board = Board::random(Grid::new(5, 4).unwrap(), 4, &[], &mut random);
    let rules = [Rules::Standard, Rules::Seminar][seed as usize % 2];
    let mut game = Game::new(board, rules);
    for millis in 0..60 {
        let cell = random.random_range(game.grid().cells());
        let action = match random.random_range(0..10) {
            _ if game.status() != Status::Playing && millis < 50 => Move::Undo,
            0 => Move::Undo,
            1 => Move::Miss,
            2..4 => Move::Mark(cell, Mark::Flag),
            4..7 => Move::Chord(cell),
            _ => Move::Open(cell),
        };
        let before = game.clone();
        if game.play(action, millis).is_ok() {
            look(&before, action);
        }
    }
    game
}

/// The covered cells that are sure to be safe, and the sure mines, those marked for good included.
fn certain(game: &Game) -> (Set, Set) {
    let position = game.position();
    let found = game
        .grid()
        .cells()
        .filter(|&cell| game.view(cell) == CellView::Found);
    let premises = Premises {
        mines: set(found),
        ..Premises::all(&position)
    };
    let (safe, mines) = premises.prove(&position);
    (safe, mines | premises.mines)
}

fn expected_verdict(game: &Game, action: Move) -> Option<Verdict> {
    let covered = |&cell: &usize| game.view(cell) == CellView::Covered;
    let (to_open, to_mark) = match action {
        Move::Open(cell) => (set([cell]), 0),
        Move::Chord(cell) => (set(game.grid().neighbours(cell).filter(covered)), 0),
        Move::Mark(cell, _) if game.rules() == Rules::Seminar => (0, set([cell])),
        _ => return None,
    };
    let (safe, mines) = certain(game);
    let free = safe | set(open_cells(&game.position()));
    Some(if to_open & mines | to_mark & free != 0 {
        Verdict::NeedlessGuess
    } else if game.opened() == 0 {
        Verdict::First
    } else if to_open & !free | to_mark & !mines == 0 {
        Verdict::Proved
    } else if safe == 0 {
        Verdict::ForcedGuess
    } else {
        Verdict::NeedlessGuess
    })
}

#[test]
fn every_way_to_lose_gets_a_true_answer() {
    let mut seen = std::collections::HashSet::new();
    for seed in 0..300 {
        careless_game(seed, |before, action| {
            let mut game = before.clone();
            game.play(action, 0).unwrap();
            let Status::Lost(loss @ (Loss::OpenedMine(cell) | Loss::MarkedSafeCell(cell))) =
                game.status()
            else {
                return;
            };
            let mut playback = Playback::new(game.recording()).unwrap();
            let (scene, asked, was_fatal) = playback.question(playback.last_step());
            assert_eq!((asked, was_fatal), (Some(cell), true));
            let (safe, mines) = certain(before);
            let answer = review::hindsight(&scene, asked).unwrap();
            let is_true = match (&answer, before.view(cell)) {
                (answer, CellView::Open(_)) => *answer == Hindsight::AlreadyOpen,
                (answer, CellView::Found) => *answer == Hindsight::AlreadyMarked,
                (Hindsight::Mine(_), _) => mines >> cell & 1 == 1,
                (Hindsight::Safe(_), _) => safe >> cell & 1 == 1,
                (Hindsight::SafeElsewhere(_), _) => safe != 0 && (safe | mines) >> cell & 1 == 0,
                (Hindsight::Luck(..), _) => safe == 0 && mines >> cell & 1 == 0,
                _ => false,
            };
            assert!(is_true, "{seed}: {action:?} {answer:?}");
            seen.insert((
                std::mem::discriminant(&loss),
                std::mem::discriminant(&answer),
            ));
        });
    }
    assert_eq!(seen.len(), 8, "four answers for each way to lose");
}

#[test]
fn verdicts_agree_with_brute_force() {
    let mut all = Vec::new();
    for seed in 0..300 {
        let mut expected = Vec::new();
        let game = careless_game(seed, |game, action| {
            expected.push(expected_verdict(game, action))
        });
        assert_eq!(review::verdicts(game.recording()), expected, "{seed}");
        all.extend(expected);
    }
    for verdict in [
        Verdict::Proved,
        Verdict::ForcedGuess,
        Verdict::NeedlessGuess,
    ] {
        assert!(review::count(&all, verdict) > 50);
    }
}

#[test]
fn hindsight_shows_the_deduction_that_was_there_or_blames_luck() {
    let mut seen = [0; 3];
    for seed in 0..400 {
        careless_game(seed, |game, action| {
            let Move::Open(cell) = action else { return };
            if !game.board().is_mine(cell) || game.opened() == 0 || game.rules() == Rules::Seminar {
                return;
            }
            let scene = Scene::of(game);
            let (safe, mines) = Premises::all(&scene.position).prove(&scene.position);
            let is_certain = mines >> cell & 1 == 1;
            let steps = match review::hindsight(&scene, Some(cell)).unwrap() {
                Hindsight::Safe(_) | Hindsight::AlreadyMarked | Hindsight::AlreadyOpen => {
                    panic!("the cell is a covered mine")
                }
                Hindsight::Mine(steps) => {
                    assert!(steps.last().unwrap().mines.contains(&cell));
                    seen[0] += 1;
                    steps
                }
                Hindsight::SafeElsewhere(steps) => {
                    assert!(!is_certain && !steps.last().unwrap().safe.is_empty());
                    seen[1] += 1;
                    steps
                }
                Hindsight::Luck(..) => {
                    assert!(!is_certain && safe == 0);
                    seen[2] += 1;
                    Vec::new()
                }
            };
            let mut shown_safe = 0;
            for proof in &steps {
                assert_follows(proof, &scene.position);
                assert_eq!(set(proof.known_safe.clone()) & !shown_safe, 0);
                assert_eq!(set(proof.known_mines.clone()) & !mines, 0);
                shown_safe |= set(proof.safe.clone());
            }
        });
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn bad_luck_comes_with_the_odds() {
    let answer = review::hindsight(&scene("2x2n1 11/.."), Some(2));
    let half = Risk::Percent(50);
    assert!(
        matches!(answer, Ok(Hindsight::Luck(risk, Some((_, best)))) if risk == Some(half) && best == half)
    );
}

#[test]
fn a_review_ends_at_a_move_that_the_rules_refuse() {
    let mut recording = game(3, 1, &[0], &[Move::Open(1)]).recording();
    let mut stray = recording.log[0];
    for action in [Move::Chord(usize::MAX), Move::Open(2)] {
        stray.action = action;
        recording.log.push(stray);
    }
    assert_eq!(review::verdicts(recording), [Some(Verdict::First)]);
}

#[test]
fn playback_shows_each_moment_in_any_order() {
    let views = |game: &Game| {
        game.grid()
            .cells()
            .map(|cell| game.view(cell))
            .collect::<Vec<_>>()
    };
    for seed in 0..40 {
        let mut moments = Vec::new();
        let game = careless_game(seed, |game, action| {
            if action != Move::Miss {
                moments.push(views(game));
            }
        });
        moments.push(views(&game));
        let mut playback = Playback::new(game.recording()).unwrap();
        assert_eq!(playback.last_step() + 1, moments.len());
        let mut random = seeded(seed);
        let mut shown = views(&game);
        for _ in 0..30 {
            let step = random.random_range(0..moments.len());
            for cell in playback.seek(step) {
                shown[cell] = playback.view(cell);
            }
            assert_eq!(shown, moments[step]);
            playback.question(random.random_range(0..moments.len()));
        }
    }
}

#[test]
fn a_huge_opening_that_is_undone_without_end_is_not_played_back() {
    let grid = Grid::new(255, 255).unwrap();
    // The mines shut off the last cell, so that the opening does not win.
    let board = Board::new(grid, [1, 64_768, 64_769, 65_023]).unwrap();
    let mut game = Game::new(board, Rules::Standard);
    game.play(Move::Open(0), 0).unwrap();
    for (times, is_played_back) in [(10, true), (30, false)] {
        for action in [Move::Open(30_000), Move::Undo].repeat(times) {
            game.play(action, 0).unwrap();
        }
        assert_eq!(Playback::new(game.recording()).is_some(), is_played_back);
    }
}
