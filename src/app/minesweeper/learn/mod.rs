//! The side of Minesweeper that teaches. All solving happens in the worker.

pub mod analyse;
mod coach;
mod explanation;
pub mod in_game;
pub mod marks;
pub mod practice;
pub mod review;

use super::board::Cells;
use denkpause::games::minesweeper::CellView;
use denkpause::games::minesweeper::hint::Scene;

fn show_scene(cells: Cells, scene: &Scene) {
    let view = |cell| match scene.position.clue(cell) {
        Some(clue) => CellView::Open(clue),
        None if scene.is_flagged(cell) => CellView::Flag,
        None => CellView::Covered,
    };
    cells.show_all(scene.position.grid(), &view);
}

fn mines_left(scene: &Scene) -> isize {
    scene.position.mine_count() as isize - scene.flags.len() as isize
}
