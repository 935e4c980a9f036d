//! Puzzles, checked by a plain player that shares no code with the solver.

use denkpause::games::daily::Day;
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::generate::{self, Grade, Logic};
use denkpause::games::minesweeper::hint::{self, Scene};
use denkpause::games::minesweeper::solver::Reason;
use denkpause::games::minesweeper::{
    Board, Cell, Game, Move, Rules, Status, daily_board, daily_grade,
};
use std::collections::HashSet;

type Set = u128;
/// So many mines lie in these cells.
type Sum = (Set, u32);

fn set(cells: impl Iterator<Item = Cell>) -> Set {
    cells.fold(0, |set, cell| set | 1 << cell)
}

/// Whether the `free` cells can be filled so that all sums come out right.
fn is_possible(sums: &[Sum], mines: Set, free: Set) -> bool {
    let fits = |&(cells, sum): &Sum| {
        ((cells & mines).count_ones()..=(cells & (mines | free)).count_ones()).contains(&sum)
    };
    if !sums.iter().all(fits) {
        return false;
    }
    let undecided = sums
        .iter()
        .map(|&(cells, _)| cells & free)
        .filter(|&cells| cells != 0);
    if undecided.clone().count() <= 1 {
        return true;
    }
    let cell = 1
        << undecided
            .min_by_key(|cells| cells.count_ones())
            .unwrap()
            .trailing_zeros();
    is_possible(sums, mines, free ^ cell) || is_possible(sums, mines | cell, free ^ cell)
}

/// The cells on which the sums allow nothing but the truth.
fn certain(sums: &[Sum], truth: Set) -> Set {
    let free = sums.iter().fold(0, |all, &(cells, _)| all | cells);
    let is_certain = |&cell: &Cell| {
        free >> cell & 1 == 1 && !is_possible(sums, !truth & 1 << cell, free ^ 1 << cell)
    };
    set((0..128).filter(is_certain))
}

/// `None` if the board needs a guess.
fn hard_steps(board: &Board, start: Cell) -> Option<usize> {
    let (grid, mines) = (board.grid(), set(board.mines()));
    let (mut unknown, mut steps) = (set(grid.cells()) ^ 1 << start, 0);
    while unknown & !mines != 0 {
        let sum = |cells: Set| (cells & unknown, (cells & unknown & mines).count_ones());
        let open = grid
            .cells()
            .filter(|&cell| (unknown | mines) >> cell & 1 == 0);
        let mut sums: Vec<Sum> = open.map(|cell| sum(set(grid.neighbours(cell)))).collect();
        sums.retain(|&(cells, _)| cells != 0);
        let pairs = sums
            .iter()
            .flat_map(|&one| sums.iter().map(move |&other| [one, other]));
        let pairs = pairs.filter(|[one, other]| one.0 & other.0 != 0 && one <= other);
        let mut found = pairs.fold(0, |found, pair| found | certain(&pair, mines));
        if found == 0 {
            sums.push(sum(unknown));
            found = certain(&sums, mines);
            if found & !mines == 0 {
                return None;
            }
            steps += 1;
        }
        unknown ^= found;
    }
    Some(steps)
}

#[test]
fn each_puzzle_has_its_hard_steps_and_plain_hints_solve_it() {
    for (grade, side, fewest, boards) in [
        (Grade::Tricky, 7, 4, 12),
        (Grade::Hard, 9, 8, 6),
        (Grade::Fiendish, 10, 10, 4),
    ] {
        for seed in 0..boards {
            let GameId { board, start } = generate::graded(grade, seed);
            let (grid, start) = (board.grid(), start.unwrap());
            assert!(grid.width().max(grid.height()) <= side && board.clue(start) == 0);
            assert_eq!(board.mine_count(), grade.spec().mines());
            let steps = hard_steps(&board, start);
            assert!(steps >= Some(fewest), "{grade} {seed}: {steps:?}");
            assert_eq!(generate::hard_steps(&board, start), steps);

            let mut game = Game::new(board, Rules::Standard);
            game.play(Move::Open(start), 0).unwrap();
            let mut kinds = HashSet::new();
            while game.status() == Status::Playing {
                let scene = Scene::of(&game);
                let hint = hint::next(&scene).unwrap();
                let proof = &hint.steps()[0];
                assert!(proof.is_plain(), "{grade} {seed}: {proof:?}");
                kinds.extend(
                    (proof.reason >= Reason::Group)
                        .then(|| std::mem::discriminant(&proof.argument)),
                );
                hint.moves(&scene)
                    .into_iter()
                    .for_each(|action| drop(game.play(action, 0)));
            }
            assert_eq!(game.status(), Status::Won);
            assert!(kinds.len() > 1, "{grade} {seed}");
        }
    }
}

#[test]
fn even_the_smallest_puzzles_seldom_repeat() {
    let puzzle = |seed| generate::graded(Grade::Tricky, seed).plain().to_string();
    let different: HashSet<String> = (0..100).map(puzzle).collect();
    assert!(different.len() >= 99, "{}", different.len());
}

#[test]
fn both_players_agree_on_ordinary_boards() {
    let spec = "7x7n12".parse().unwrap();
    for seed in 0..20 {
        let easy = generate::no_guess(spec, 0, Logic::Simple, seed).unwrap();
        assert_eq!(hard_steps(&easy, 0), Some(0));
        let board = Board::random(
            spec.grid(),
            12,
            &[0, 1, 7, 8],
            &mut denkpause::games::random::seeded(seed),
        );
        assert_eq!(hard_steps(&board, 0), generate::hard_steps(&board, 0));
    }
}

#[test]
fn the_week_grows_harder_and_its_boards_never_change() {
    let monday = 20_822;
    let week = [0, 1, 2, 3, 4, 5, 6].map(|day| daily_board(Day(monday + day)));
    assert!(week.iter().all(|id| id.board.grid().width() <= 12));
    let hardest = |GameId { board, start }: &GameId| {
        let clears =
            |&reason: &Reason| crate::generating::is_cleared(board, start.unwrap(), reason);
        [Reason::OneClue, Reason::TwoClues, Reason::MineCount]
            .into_iter()
            .position(|reason| clears(&reason))
    };
    assert_eq!(
        week.each_ref().map(hardest),
        [0, 1, 1, 2, 2, 2, 2].map(Some)
    );
    let steps = |day: usize| hard_steps(&week[day].board, week[day].start.unwrap()).unwrap();
    assert!(steps(4) >= 3 && steps(5) >= 6 && steps(6) >= 6);
    let grades = [-1, 0, 4, 6, 7].map(|day| daily_grade(Day(monday + day)));
    assert_eq!(
        grades,
        [None, None, Some(Grade::Tricky), Some(Grade::Hard), None]
    );
    assert_eq!(daily_board(Day(monday - 1)).board.grid().width(), 16);
    assert_eq!(
        [0, 4, 5].map(|day| week[day].plain()),
        [
            "9x9:0,4,u58d000020000060200028",
            "7x7:1,3,u57a040201e810",
            "9x9:0,5,u2004c21d40085487468e0"
        ]
    );
}
