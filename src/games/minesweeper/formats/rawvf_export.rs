//! Writes a game as the mouse events that would play it.

use crate::games::minesweeper::{
    Cell, CellView, Entry, Game, Mark, Move, Recording, Rules, Status,
};

const SQUARE_SIZE: usize = 16;

/// RAWVF knows no undo, so moves that were taken back are left out. A game that was given up reads
/// as unfinished. Only this program's reader heeds the line for Seminar rules.
pub fn write(recording: &Recording) -> String {
    let (board, grid) = (&recording.board, recording.board.grid());
    let mut game = Game::new(board.clone(), recording.rules);
    let mut script = Script {
        text: String::new(),
        question_marks: false,
    };
    for Entry { action, millis } in standing(&recording.log) {
        script.play(&game, action, millis);
        if game.play(action, millis).is_err() {
            break;
        }
    }
    let (width, height, mines) = (grid.width(), grid.height(), board.mine_count());
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: Denkpause\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMarks: Off\nTime: {}\n",
        seconds(game.millis())
    );
    text += match game.status() {
        Status::Won => "Status: won\n",
        Status::Lost(_) => "Status: lost\n",
        Status::Playing => "",
    };
    if recording.rules == Rules::Seminar {
        text += "Rules: Seminar\n";
    }
    text += "Board:";
    for cell in grid.cells() {
        text.extend((cell % width == 0).then_some('\n'));
        text.push(if board.is_mine(cell) { '*' } else { '0' });
    }
    text + "\nEvents:\n" + &script.text
}

fn standing(log: &[Entry]) -> Vec<Entry> {
    let mut standing: Vec<Entry> = Vec::new();
    let can_be_undone = |entry: &Entry| entry.action.changes_board();
    for &entry in log {
        if entry.action != Move::Undo {
            standing.push(entry);
        } else if let Some(last) = standing.iter().rposition(can_be_undone) {
            standing.remove(last);
        }
    }
    standing
}

fn seconds(millis: u32) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}

struct Script {
    text: String,
    question_marks: bool,
}

impl Script {
    /// `game` is as it was before the move.
    fn play(&mut self, game: &Game, action: Move, millis: u32) {
        let time = seconds(millis);
        let mut events = |names: &[&str], cell: Cell| {
            let (column, row) = game.grid().column_and_row(cell);
            let [x, y] = [column, row].map(|index| index * SQUARE_SIZE + SQUARE_SIZE / 2);
            for name in names {
                self.text += &format!("{time} {name} {} {} ({x} {y})\n", column + 1, row + 1);
            }
        };
        match action {
            Move::Open(cell) => events(&["lc", "lr"], cell),
            Move::Chord(cell) => events(&["mc", "mr"], cell),
            Move::Mark(cell, wanted) => {
                // A right click goes from no mark to a flag, to a question mark if those are on.
                let (clicks, question_marks) = match (game.view(cell), wanted) {
                    (CellView::Flag, _) => (1, wanted == Mark::Question),
                    (CellView::Covered, Mark::Question) => (2, true),
                    (CellView::Question, Mark::Flag) => (2, self.question_marks),
                    _ => (1, self.question_marks),
                };
                if std::mem::replace(&mut self.question_marks, question_marks) != question_marks {
                    events(&["mt"], cell);
                }
                events(&["rc", "rr"].repeat(clicks), cell);
            }
            // Where a miss was is not kept. A chord on a covered cell always is one.
            Move::Miss | Move::Slip(_) => {
                let mut cells = game
                    .grid()
                    .cells()
                    .cycle()
                    .skip(game.last_cell().unwrap_or(0));
                events(
                    &["mc", "mr"],
                    cells.find(|&cell| !game.is_cleared(cell)).unwrap_or(0),
                );
            }
            // The release of a button that is not held only marks the time.
            Move::GiveUp | Move::Gamble(_) | Move::Pause => events(&["rr"], 0),
            Move::Undo | Move::Assist | Move::Suppose(..) => {}
        }
    }
}
