//! The side of Minesweeper that teaches. All solving happens in the worker.

pub mod analyse;
mod coach;
pub mod course;
mod explanation;
pub mod in_game;
pub mod marks;
pub mod review;

use super::LEARN_ROUTE;
use super::board::Cells;
use super::text::page::OWN_GAME;
use crate::text::common;
use crate::ui::bar::Back;
use denkpause::games::minesweeper::CellView;
use denkpause::games::minesweeper::hint::Scene;

const TO_LEARN: Back = Back(common::LEARN, LEARN_ROUTE);
pub const TO_GAME: Back = Back(OWN_GAME, super::ROUTE);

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
