//! Minesweeper's rules, controls and formats.

mod buttons;
mod formats;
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

/// Every truncation of `bytes`, and seeded copies with a few bytes replaced.
fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    use rand::RngExt;
    let truncated = (0..bytes.len()).map(|length| bytes[..length].to_vec());
    truncated.chain((0..3000).map(|seed| {
        let mut random = denkpause::games::random::seeded(seed);
        let mut copy = bytes.to_vec();
        for _ in 0..random.random_range(1..4) {
            let borrowed = bytes[random.random_range(0..bytes.len())];
            let byte = if random.random() {
                borrowed
            } else {
                random.random()
            };
            copy[random.random_range(0..bytes.len())] = byte;
        }
        copy
    }))
}
