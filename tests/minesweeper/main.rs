//! Minesweeper's rules, controls and formats.

#[cfg(feature = "replays")]
mod binary;
mod buttons;
#[path = "../common/damage.rs"]
mod damage;
mod formats;
mod puzzles;
mod records;
mod replays;
mod rules;
mod seminar;
mod setup;

use denkpause::games::minesweeper::{Board, CellView, Game, Grid, Rules};

/// Rows joined by `/`, with `*` for a mine.
fn board(picture: &str) -> Board {
    let rows: Vec<_> = picture.split('/').collect();
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    let symbols = rows.concat().into_bytes();
    Board::new(grid, grid.cells().filter(|&cell| symbols[cell] == b'*')).unwrap()
}

fn game(picture: &str, rules: Rules) -> Game {
    Game::new(board(picture), rules)
}

fn picture(game: &Game) -> String {
    let symbol = |cell| match game.view(cell) {
        CellView::Covered => '.',
        CellView::Flag => 'F',
        CellView::Question => '?',
        CellView::Open(clue) => char::from(b'0' + clue),
        CellView::Found => 'M',
        CellView::Mine => '*',
        CellView::Exploded => '!',
        CellView::WrongFlag => 'X',
    };
    let symbols: Vec<_> = game.grid().cells().map(symbol).collect();
    let rows: Vec<String> = symbols
        .chunks(game.grid().width())
        .map(String::from_iter)
        .collect();
    rows.join("/")
}
