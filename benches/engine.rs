//! The Minesweeper engine beside its peers, in one run, on one thread, by CPU time.
//! `scripts/bench-engine.sh` runs it, with the path of `sgt-mines` in `SGT_MINES`.

use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::position;
use denkpause::games::minesweeper::generate::{Grade, Logic, graded, hard_steps, no_guess};
use denkpause::games::minesweeper::solver::{self, Chance};
use denkpause::games::minesweeper::{Board, Level, Position, Spec};
use denkpause::games::random::seeded;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rand::RngExt;
use std::hint::black_box;
use std::process::{Command, ExitCode};
use strum::VariantArray;

/// A size, how many boards the peer makes, and the least ratio that counts as a pass.
const SIZES: [(&str, usize, f64); 12] = [
    ("9x9n10", 4000, 5.0),
    ("16x16n40", 1000, 5.0),
    ("30x16n99", 500, 4.0),
    ("30x20n130", 400, 2.0),
    ("30x16n130", 400, 2.0),
    ("30x16n170", 100, 2.0),
    ("50x50n500", 200, 2.0),
    ("100x100n2000", 100, 2.0),
    ("12x12n30", 1000, 2.0),
    ("24x24n124", 300, 2.0),
    ("40x25n250", 100, 2.0),
    ("70x70n1000", 100, 2.0),
];
const PUZZLES: usize = 200;
const ODDS_FLOOR: f64 = 2.0;

/// We do this many times the peer's work, so that our time is long enough to measure.
const REPEATS: usize = 10;

fn main() -> ExitCode {
    let sgt_mines = std::env::var("SGT_MINES").expect("SGT_MINES names the peer");
    println!(
        "No-guess boards; ms a board; mean 3BV and mines touching a mine, ours and the peer's"
    );
    println!("{:<22}{:>9}{:>11}{:>9}", "", "ours", "sgt-mines", "ratio");
    let mut passed = true;
    for (size, count, floor) in SIZES {
        passed &= compare_boards(&sgt_mines, size.parse().unwrap(), count) >= floor;
    }
    println!("\nPuzzles; hard steps, and those of sgt-mines on the same size; ms a board");
    println!(
        "{:<22}{:>7}{:>7}{:>11}{:>9}{:>9}",
        "", "fewest", "mean", "sgt-mines", "median", "95 %"
    );
    for &grade in Grade::VARIANTS {
        passed &= compare_puzzles(&sgt_mines, grade);
    }
    println!("\nExact odds on Expert; ms a position");
    println!("{:<22}{:>9}{:>11}{:>9}", "", "ours", "ms_toollib", "ratio");
    let lines = include_str!("../tests/engine/data/positions.txt").lines();
    let expert = lines.filter(|line| line.starts_with("30x16n99"));
    let recorded: Vec<_> = expert.map(|line| position::read(line).unwrap()).collect();
    passed &= compare_odds("recorded positions", &recorded) >= ODDS_FLOOR;
    passed &= compare_odds("whole games", &positions_of_games(40)) >= ODDS_FLOOR;
    if !passed {
        eprintln!("A figure is below its floor.");
    }
    ExitCode::from(u8::from(!passed))
}

/// The result of `work`, and the milliseconds of CPU time that it costs `who`.
fn timed<T>(who: UsageWho, work: impl FnOnce() -> T) -> (T, f64) {
    let now = || {
        let usage = getrusage(who).unwrap();
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3
    };
    let (before, result) = (now(), work());
    (result, now() - before)
}

fn row(name: &str, ours: f64, peer: f64) -> String {
    format!("{name:<22}{ours:>9.4}{peer:>11.3}{:>8.1}×", peer / ours)
}

/// The peer's boards, and the milliseconds that they take.
fn peer_boards(sgt_mines: &str, spec: &str, count: usize) -> (Vec<GameId>, f64) {
    let mut command = Command::new(sgt_mines);
    command.args(["--generate", &count.to_string(), &format!("{spec}#1")]);
    let (output, millis) = timed(UsageWho::RUSAGE_CHILDREN, || command.output().unwrap());
    let text = String::from_utf8(output.stdout).unwrap();
    let ids: Vec<GameId> = text.lines().map(|id| id.parse().unwrap()).collect();
    assert_eq!(ids.len(), count, "sgt-mines failed on {spec}");
    (ids, millis)
}

/// Whether every puzzle has the hard steps of its grade.
fn compare_puzzles(sgt_mines: &str, grade: Grade) -> bool {
    let make = |seed| timed(UsageWho::RUSAGE_SELF, || graded(grade, seed as u64));
    let (ours, mut times): (Vec<_>, Vec<_>) = (1000..1000 + PUZZLES).map(make).unzip();
    times.sort_by(f64::total_cmp);
    let (theirs, _) = peer_boards(sgt_mines, &grade.spec().to_string(), PUZZLES);
    let steps = |id: &GameId| hard_steps(&id.board, id.start.unwrap()).expect("no guess is needed");
    let mean = |ids: &[GameId]| ids.iter().map(steps).sum::<usize>() as f64 / PUZZLES as f64;
    let fewest = ours.iter().map(steps).min().unwrap();
    println!(
        "{:<22}{fewest:>7}{:>7.1}{:>11.1}{:>9.0}{:>9.0}",
        format!("{grade} {}", grade.spec()),
        mean(&ours),
        mean(&theirs),
        times[PUZZLES / 2],
        times[PUZZLES * 95 / 100]
    );
    fewest >= grade.hard_steps()
}

fn compare_boards(sgt_mines: &str, spec: Spec, count: usize) -> f64 {
    let (_, start_up) = peer_boards(sgt_mines, "4x4n1", 1);
    let (ids, total) = peer_boards(sgt_mines, &spec.to_string(), count);
    let theirs: Vec<Board> = ids.into_iter().map(|id| id.board).collect();
    let peer = (total - start_up) / count as f64;

    let mut random = seeded(1);
    let generate = |_| {
        let start = random.random_range(spec.grid().cells());
        no_guess(spec, start, Logic::Any, random.random()).unwrap()
    };
    let all = || (0..REPEATS * count).map(generate).collect::<Vec<_>>();
    let (boards, total) = timed(UsageWho::RUSAGE_SELF, all);
    let ours = total / boards.len() as f64;
    let times = row(&spec.to_string(), ours, peer);
    println!("{times}  {}  {}", character(&boards), character(&theirs));
    peer / ours
}

fn character(boards: &[Board]) -> String {
    let sum = |measure: fn(&Board) -> usize| boards.iter().map(measure).sum::<usize>() as f64;
    let touching = sum(|board| {
        board
            .mines()
            .map(|mine| usize::from(board.clue(mine)))
            .sum()
    });
    let three_bv = sum(Board::three_bv) / boards.len() as f64;
    format!("{three_bv:>7.1} {:.2}", touching / sum(Board::mine_count))
}

/// Every position of games in which each turn opens all safe cells, or else a lucky one.
fn positions_of_games(games: usize) -> Vec<Position> {
    let (spec, mut random) = (Level::Expert.spec(), seeded(2));
    let mut positions = Vec::new();
    for _ in 0..games {
        let board = Board::random(spec.grid(), spec.mines(), &[], &mut random);
        let mut position = Position::covered(spec.grid(), spec.mines());
        loop {
            let odds = solver::odds(&position).unwrap();
            let safe = odds.covered().filter(|&(cell, _)| !board.is_mine(cell));
            let Some((lucky, _)) = safe.min_by(|a, b| a.1.of_mine().total_cmp(&b.1.of_mine()))
            else {
                break;
            };
            positions.push(position.clone());
            for (cell, chance) in odds.covered() {
                if cell == lucky || chance == Chance::Safe {
                    position.set_clue(cell, Some(board.clue(cell)));
                }
            }
        }
    }
    positions
}

fn compare_odds(name: &str, positions: &[Position]) -> f64 {
    /// How ms_toollib writes a covered cell.
    const COVERED: i32 = 10;
    let rows = |position: &Position| {
        let cells = position.grid().cells();
        let cells: Vec<i32> = cells
            .map(|c| position.clue(c).map_or(COVERED, i32::from))
            .collect();
        let rows = cells.chunks(position.grid().width()).map(<[i32]>::to_vec);
        (rows.collect::<Vec<_>>(), position.mine_count() as f64)
    };
    let inputs: Vec<_> = positions.iter().map(rows).collect();
    let ((), peer) = timed(UsageWho::RUSAGE_SELF, || {
        for (rows, mines) in &inputs {
            black_box(ms_toollib::cal_probability_enum(rows, *mines)).ok();
        }
    });
    let ((), ours) = timed(UsageWho::RUSAGE_SELF, || {
        for position in positions.iter().cycle().take(REPEATS * positions.len()) {
            black_box(solver::odds(position)).unwrap();
        }
    });
    let count = positions.len() as f64;
    let (ours, peer) = (ours / count / REPEATS as f64, peer / count);
    println!("{}  {count} positions", row(name, ours, peer));
    peer / ours
}
