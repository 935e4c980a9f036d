//! The guided first board. It needs no solver, so it runs in the page.

use crate::games::minesweeper::formats::game_id::GameId;
use crate::games::minesweeper::{Board, Cell, CellView, Game, Grid, Mark, Move, Status};

/// What to say next, and the move that it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// A first click, a flag, a safe cell, a chord, or taking a wrong flag off.
    pub action: Move,
    /// The open cell whose number is the reason. The first click and a wrong flag have none.
    pub number: Option<Cell>,
    /// The player has not yet made a move of this kind, so it needs explaining.
    pub is_new: bool,
}

/// A small board that single numbers clear from its start cell.
pub fn board() -> GameId {
    let board =
        Board::new(Grid::of(7, 7), [8, 10, 26, 34, 42]).expect("the mines are on the board");
    GameId {
        board,
        start: Some(24),
    }
}

/// Teaches the flag, then the safe cell, then the chord, and goes on near the last move. It follows
/// whatever the player does. `None` once the game is over, or no single number helps.
pub fn cue(game: &Game) -> Option<Cue> {
    if game.status() != Status::Playing {
        return None;
    }
    let grid = game.grid();
    let plain = |action| Cue {
        action,
        number: None,
        is_new: true,
    };
    if game.opened() == 0 {
        return board().start.map(|start| plain(Move::Open(start)));
    }
    let is_wrong = |&cell: &Cell| game.view(cell) == CellView::Flag && !game.board().is_mine(cell);
    if let Some(flag) = grid.cells().find(is_wrong) {
        return Some(plain(Move::Mark(flag, Mark::None)));
    }
    // Cells that were opened before the first flag were not opened because of one.
    let moves = game.log().iter().map(|entry| entry.action);
    let moves = moves.skip_while(|action| !matches!(action, Move::Mark(_, Mark::Flag)));
    let has_flagged = moves.clone().next().is_some();
    let has_opened = moves.clone().any(|action| matches!(action, Move::Open(_)));
    let has_chorded = moves.clone().any(|action| matches!(action, Move::Chord(_)));
    let cue_of = |number: Cell| {
        let CellView::Open(clue) = game.view(number) else {
            return None;
        };
        let around = grid
            .neighbours(number)
            .filter(|&cell| !game.is_cleared(cell));
        let mut covered = around
            .clone()
            .filter(|&cell| game.view(cell) != CellView::Flag);
        let (first, count) = (covered.next()?, 1 + covered.count());
        let needs = usize::from(clue) + count - around.count();
        let (action, is_new) = match needs {
            0 if has_opened && count > 1 => (Move::Chord(number), !has_chorded),
            0 => (Move::Open(first), !has_opened),
            _ if needs == count => (Move::Mark(first, Mark::Flag), !has_flagged),
            _ => return None,
        };
        let effort = (
            !is_new,
            needs > 0,
            clue,
            grid.distance(number, game.last_cell()?),
        );
        Some((
            effort,
            Cue {
                action,
                number: Some(number),
                is_new,
            },
        ))
    };
    let easiest = grid
        .cells()
        .filter_map(cue_of)
        .min_by_key(|&(effort, _)| effort);
    easiest.map(|(_, cue)| cue)
}
