//! A slow and plain reference that shares no code with the solver.

use denkpause::games::minesweeper::{Board, Cell, Grid, Position};
use denkpause::games::random::seeded;
use rand::RngExt;

/// A set of cells, on a board of at most 64.
pub type Set = u64;

pub fn set(cells: impl IntoIterator<Item = Cell>) -> Set {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

pub fn open_cells(position: &Position) -> Vec<Cell> {
    let cells = position.grid().cells();
    cells
        .filter(|&cell| position.clue(cell).is_some())
        .collect()
}

/// What a proof may use.
#[derive(Clone)]
pub struct Premises {
    pub clues: Vec<Cell>,
    pub uses_count: bool,
    pub safe: Set,
    pub mines: Set,
}

impl Premises {
    pub fn all(position: &Position) -> Self {
        Self {
            clues: open_cells(position),
            uses_count: true,
            safe: 0,
            mines: 0,
        }
    }

    /// The cells that the premises say anything about.
    fn scope(&self, position: &Position) -> Set {
        let grid = position.grid();
        let around = self.clues.iter().flat_map(|&clue| grid.neighbours(clue));
        let scope = if self.uses_count {
            set(grid.cells())
        } else {
            set(around)
        };
        scope & !set(open_cells(position)) & !self.safe & !self.mines
    }

    pub fn layouts(&self, position: &Position) -> Vec<Set> {
        let grid = position.grid();
        let sum = |&cell: &Cell| {
            (
                set(grid.neighbours(cell)),
                position.clue(cell).unwrap().into(),
            )
        };
        let mut sums: Vec<(Set, u32)> = self.clues.iter().map(sum).collect();
        if self.uses_count {
            sums.push((set(grid.cells()), position.mine_count() as u32));
        }
        let mut layouts = Vec::new();
        extend(&sums, self.mines, self.scope(position), &mut layouts);
        layouts
    }

    /// The further cells that are safe, and those that are mines, in every layout.
    pub fn prove(&self, position: &Position) -> (Set, Set) {
        let scope = self.scope(position);
        let layouts = self.layouts(position).into_iter();
        layouts.fold((scope, scope), |(safe, mines), layout| {
            (safe & !layout, mines & layout)
        })
    }
}

fn extend(sums: &[(Set, u32)], mines: Set, free: Set, layouts: &mut Vec<Set>) {
    let fits = |&(cells, sum): &(Set, u32)| {
        ((cells & mines).count_ones()..=(cells & (mines | free)).count_ones()).contains(&sum)
    };
    if !sums.iter().all(fits) {
        return;
    }
    if free == 0 {
        return layouts.push(mines);
    }
    let cell = 1 << free.trailing_zeros();
    extend(sums, mines, free ^ cell, layouts);
    extend(sums, mines | cell, free ^ cell, layouts);
}

pub fn showing(board: &Board, open: impl IntoIterator<Item = Cell>) -> Position {
    let mut position = Position::covered(board.grid(), board.mine_count());
    for cell in open.into_iter().filter(|&cell| !board.is_mine(cell)) {
        position.set_clue(cell, Some(board.clue(cell)));
    }
    position
}

/// A board of up to 6×4 or 4×6 cells with some safe cells open.
pub fn small_position(seed: u64) -> Position {
    let mut random = seeded(seed);
    let mut sides = [random.random_range(3..=6), random.random_range(1..=4)];
    sides.rotate_left(random.random_range(0..2));
    let grid = Grid::new(sides[0], sides[1]).unwrap();
    let mines = random.random_range(0..=grid.area() * 2 / 5);
    let board = Board::random(grid, mines, &[], &mut random);
    let share = random.random_range(0.3..0.7);
    showing(&board, grid.cells().filter(|_| random.random_bool(share)))
}
