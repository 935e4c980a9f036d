use crate::brute::{Premises, Set, set, showing, small_position};
use denkpause::games::minesweeper::autoplay::{FirstClick, wins};
use denkpause::games::minesweeper::formats::position;
use denkpause::games::minesweeper::solver::{Chance, Guess, Reason, Solver, odds};
use denkpause::games::minesweeper::{Board, Cell, Grid, Level};
use denkpause::games::random::seeded;
use std::collections::HashMap;

/// Perfect play by trying every cell in turn, with no pruning.
struct Oracle {
    grid: Grid,
    known: HashMap<Vec<Set>, usize>,
}

impl Oracle {
    /// The layouts without a mine on `cell`, grouped by the number that it shows.
    fn outcomes(&self, layouts: &[Set], cell: Cell) -> Vec<Vec<Set>> {
        let mut groups = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            groups[(layout & set(self.grid.neighbours(cell))).count_ones() as usize].push(layout);
        }
        groups
    }

    fn wins_after(&mut self, layouts: &[Set], cell: Cell) -> usize {
        self.outcomes(layouts, cell)
            .iter()
            .map(|group| self.wins(group))
            .sum()
    }

    fn wins(&mut self, layouts: &[Set]) -> usize {
        if layouts.len() < 2 {
            return layouts.len();
        }
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let mut best = 0;
        for cell in self.grid.cells() {
            if self
                .outcomes(layouts, cell)
                .iter()
                .all(|group| group.len() < layouts.len())
            {
                best = best.max(self.wins_after(layouts, cell));
            }
        }
        self.known.insert(layouts.to_vec(), best);
        best
    }
}

#[test]
fn small_endgames_are_played_perfectly() {
    let mut guesses = 0;
    for position in (0..20_000).map(small_position) {
        let odds = odds(&position).unwrap();
        let best = Solver::new(&position).unwrap().best_guess().unwrap();
        let Some(Guess { cell, risk }) = best else {
            assert!(odds.covered().all(|(_, chance)| chance == Chance::Mine));
            continue;
        };
        assert!((risk - odds.chance(cell).unwrap().of_mine()).abs() < 1e-12);
        if odds.covered().any(|(_, chance)| chance == Chance::Safe) {
            assert_eq!(risk, 0.0);
            continue;
        }
        let layouts = Premises::all(&position).layouts(&position);
        if layouts.len() <= 60 {
            let mut oracle = Oracle {
                grid: position.grid(),
                known: HashMap::new(),
            };
            let text = position::write(&position);
            assert_eq!(
                oracle.wins_after(&layouts, cell),
                oracle.wins(&layouts),
                "{text}"
            );
            guesses += 1;
        }
    }
    assert!(guesses > 1000, "{guesses}");
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_cells() {
    // The 8 proves the mines that keep every clue from telling the two cells of the pair apart.
    // They are a pocket of their own in the first position, and touch unknown cells in the second.
    let pocket = ([".11", ".44", "...", ".8."], [0, 30]);
    let exposed = (["1..", "3..", "...", ".8."], [1, 31]);
    for (top, pair) in [pocket, exposed] {
        let mut rows = top.map(|row| format!("{row:.<30}")).to_vec();
        rows.resize(16, ".".repeat(30));
        let position = position::read(&format!("30x16n60 {}", rows.join("/"))).unwrap();
        let best = Solver::new(&position)
            .unwrap()
            .best_guess()
            .unwrap()
            .unwrap();
        assert!(pair.contains(&best.cell) && best.risk == 0.5, "{best:?}");
    }
}

#[test]
fn the_guess_depends_only_on_the_position() {
    let (spec, mut guesses) = (Level::Expert.spec(), 0);
    for seed in 0..20 {
        let board = Board::random(spec.grid(), spec.mines(), &[0], &mut seeded(seed));
        let mut open = vec![0];
        let mut solver = Solver::new(&showing(&board, [0])).unwrap();
        loop {
            solver.prove_all(Reason::MineCount).unwrap();
            let Some(best) = solver.best_guess().unwrap() else {
                break;
            };
            if best.risk > 0.0 {
                let fresh = Solver::new(&showing(&board, open.clone())).unwrap();
                assert_eq!(fresh.best_guess(), Ok(Some(best)));
                guesses += 1;
            }
            if board.is_mine(best.cell) {
                break;
            }
            solver.open(best.cell, board.clue(best.cell));
            open.push(best.cell);
        }
    }
    assert!(guesses > 20);
}

#[test]
fn autoplay_wins_about_as_often_as_the_best_solvers() {
    let won = |level: Level, click, games| {
        let mut random = seeded(3);
        (0..games)
            .filter(|_| wins(level.spec(), click, &mut random))
            .count()
    };
    // Three standard errors around 91.7 % and 54.5 %.
    assert!((1797..=1871).contains(&won(Level::Beginner, FirstClick::Safe, 2000)));
    assert!((291..=364).contains(&won(Level::Expert, FirstClick::Opening, 600)));
}
