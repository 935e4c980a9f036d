//! A game: a board, its rules and the log of moves.

use super::field::{Field, State};
use super::{
    Board, Cell, CellView, Entry, Gesture, Grid, Loss, Mark, Move, Position, Recording, Refusal,
    Rules, Status,
};

/// ```
/// use denkpause::games::minesweeper::{Board, Game, Grid, Move, Rules, Status};
///
/// let board = Board::new(Grid::new(4, 4).unwrap(), [15]).unwrap();
/// let mut game = Game::new(board, Rules::Standard);
/// game.play(Move::Open(0), 0).unwrap();
/// assert_eq!(game.status(), Status::Won);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    field: Field,
    log: Vec<Entry>,
    /// For each move that can be undone, the length of the field's trail before it.
    undo_points: Vec<usize>,
    start: Option<Cell>,
    /// Whether the player supposes a mine, for each cell with a pencil mark.
    pencilled: Vec<(Cell, bool)>,
    slips: usize,
    assisted: bool,
    revived: bool,
}

impl Game {
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            field: Field::new(board, rules),
            log: Vec::new(),
            undo_points: Vec::new(),
            start: None,
            pencilled: Vec::new(),
            slips: 0,
            assisted: false,
            revived: false,
        }
    }

    /// Fails at the first move that [`Game::play`] would refuse.
    pub fn replay(recording: Recording) -> Result<Self, Refusal> {
        let mut game = Self::new(recording.board, recording.rules);
        for entry in recording.log {
            game.apply(entry.action, entry.millis)?;
        }
        Ok(game)
    }

    pub fn recording(&self) -> Recording {
        Recording {
            board: self.board().clone(),
            rules: self.rules(),
            log: self.log.clone(),
        }
    }

    /// Logs a move and returns the cells whose view it changed, nearest first.
    pub fn play(&mut self, action: Move, millis: u32) -> Result<Vec<Cell>, Refusal> {
        let shown_by_end = self.shown_by_end();
        let mut changed = self.apply(action, millis)?;
        changed.extend(shown_by_end);
        changed.extend(self.shown_by_end());
        Ok(changed)
    }

    /// Like [`Game::play`], but a click that the rules refuse is logged as a miss.
    pub fn click(&mut self, action: Move, millis: u32) -> Result<Vec<Cell>, Refusal> {
        let played = self.play(action, millis);
        if played.is_err() {
            self.apply(Move::Miss, millis)?;
        }
        played
    }

    /// The move that a gesture asks for. `None` where it is no click at all: under standard
    /// rules, the right button on an open cell is how a chord begins.
    pub fn interpret(&self, gesture: Gesture, question_marks: bool) -> Option<Move> {
        let mark = |cell, mark| Some(Move::Mark(cell, mark));
        match (gesture, self.view(gesture.cell())) {
            (Gesture::Open(cell), _) => Some(Move::Open(cell)),
            (Gesture::Chord(cell), _) => Some(Move::Chord(cell)),
            (Gesture::Flag(cell), _) if self.rules() == Rules::Seminar => mark(cell, Mark::Flag),
            (Gesture::Flag(cell), CellView::Covered) => mark(cell, Mark::Flag),
            (Gesture::Flag(cell), CellView::Flag) if question_marks => mark(cell, Mark::Question),
            (Gesture::Flag(cell), CellView::Flag | CellView::Question) => mark(cell, Mark::None),
            (Gesture::Flag(_), _) => None,
        }
    }

    /// The pencil goes from no mark to a mine, to a safe cell, and back.
    pub fn pencil(&self, cell: Cell) -> Move {
        let now = self.suppositions().find(|&(marked, _)| marked == cell);
        let next = match now {
            None => Some(true),
            Some((_, true)) => Some(false),
            Some((_, false)) => None,
        };
        Move::Suppose(cell, next)
    }

    fn apply(&mut self, action: Move, millis: u32) -> Result<Vec<Cell>, Refusal> {
        if self.status() != Status::Playing && action != Move::Undo {
            return Err(Refusal::GameOver);
        }
        let before = self.field.trail.len();
        let mut changed = Vec::new();
        match action {
            Move::Open(cell) => self.field.open(cell)?,
            Move::Chord(cell) => self.field.chord(cell)?,
            Move::Mark(cell, mark) => self.field.mark(cell, mark)?,
            Move::GiveUp => self.field.loss = Some(Loss::GaveUp),
            Move::Undo => {
                let point = self.undo_points.pop().ok_or(Refusal::NothingToUndo)?;
                self.revived |= self.status() != Status::Playing;
                changed = self.field.rewind(point);
            }
            Move::Slip(cell) => {
                self.field.check_covered(cell)?;
                self.slips += 1;
            }
            Move::Gamble(cell) => {
                self.field.check_covered(cell)?;
                self.field.loss = Some(Loss::Unproved(cell));
            }
            Move::Suppose(cell, is_mine) => {
                self.field.check_covered(cell)?;
                self.pencilled.retain(|&(marked, _)| marked != cell);
                self.pencilled
                    .extend(is_mine.map(|is_mine| (cell, is_mine)));
            }
            Move::Miss | Move::Assist | Move::Pause => {}
        }
        if action.changes_board() && action != Move::Undo {
            changed.extend(self.field.trail[before..].iter().map(|&(cell, _)| cell));
            self.undo_points.push(before);
        }
        if let (Move::Open(cell), Rules::Standard, None, None) =
            (action, self.rules(), self.start, self.field.loss)
        {
            // A board is fair only from its start cell, so there is no way back past it.
            self.start = Some(cell);
            self.undo_points.clear();
        }
        // Being stopped short of a guess is help too.
        self.assisted |= matches!(action, Move::Undo | Move::Assist | Move::Slip(_));
        let millis = millis.max(self.millis());
        self.log.push(Entry { action, millis });
        Ok(changed)
    }

    /// The cells that look different only because the game is over.
    fn shown_by_end(&self) -> Vec<Cell> {
        if self.status() == Status::Playing {
            return Vec::new();
        }
        let differs = |&cell: &Cell| self.view(cell) != self.view_in_play(cell);
        self.grid().cells().filter(differs).collect()
    }

    pub fn view(&self, cell: Cell) -> CellView {
        use CellView::*;
        let is_mine = self.board().is_mine(cell);
        match (self.status(), self.view_in_play(cell)) {
            (Status::Won, Covered | Question) if self.rules() == Rules::Seminar => Found,
            (Status::Won, Covered | Question) => Flag,
            (Status::Lost(Loss::MarkedSafeCell(marked)), _) if marked == cell => WrongFlag,
            (Status::Lost(Loss::Unproved(chosen)), _) if chosen == cell => Question,
            (Status::Lost(_), Covered | Question) if is_mine => Mine,
            (Status::Lost(_), Flag) if !is_mine => WrongFlag,
            (_, view) => view,
        }
    }

    fn view_in_play(&self, cell: Cell) -> CellView {
        match self.field.states[cell] {
            State::Open if self.board().is_mine(cell) => CellView::Exploded,
            State::Open => CellView::Open(self.board().clue(cell)),
            State::Covered(Mark::None) => CellView::Covered,
            State::Covered(Mark::Question) => CellView::Question,
            State::Covered(Mark::Flag) if self.rules() == Rules::Seminar => CellView::Found,
            State::Covered(Mark::Flag) => CellView::Flag,
        }
    }

    /// Whether the cell is safe and open.
    pub fn is_cleared(&self, cell: Cell) -> bool {
        matches!(self.view_in_play(cell), CellView::Open(_))
    }

    /// What the solver may see.
    pub fn position(&self) -> Position {
        let mut position = Position::covered(self.grid(), self.board().mine_count());
        for cell in self.grid().cells().filter(|&cell| self.is_cleared(cell)) {
            position.set_clue(cell, Some(self.board().clue(cell)));
        }
        position
    }

    pub fn status(&self) -> Status {
        self.field.status()
    }

    pub fn board(&self) -> &Board {
        &self.field.board
    }

    pub fn grid(&self) -> Grid {
        self.board().grid()
    }

    pub fn rules(&self) -> Rules {
        self.field.rules
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The time of the last move.
    pub fn millis(&self) -> u32 {
        self.log.last().map_or(0, |entry| entry.millis)
    }

    /// Where the last move on a cell was made.
    pub fn last_cell(&self) -> Option<Cell> {
        self.log.iter().rev().find_map(|entry| entry.action.cell())
    }

    /// The first safe cell opened. Seminar games have none.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.field.opened
    }

    /// How many safe cells are still covered.
    pub fn to_go(&self) -> usize {
        self.grid().area() - self.board().mine_count() - self.opened()
    }

    /// The mines less the flags, which may be negative.
    pub fn mines_left(&self) -> isize {
        match self.status() {
            Status::Won => 0,
            _ => self.board().mine_count() as isize - self.field.flags as isize,
        }
    }

    /// The pencil marks that show: whether a mine is supposed, on cells that are still plain.
    pub fn suppositions(&self) -> impl Iterator<Item = (Cell, bool)> {
        let shows = |&(cell, _): &(Cell, bool)| {
            self.status() == Status::Playing && self.field.check_covered(cell).is_ok()
        };
        self.pencilled.iter().copied().filter(shows)
    }

    pub fn slips(&self) -> usize {
        self.slips
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_points.is_empty()
    }

    /// Whether the game was over once, and that was undone.
    pub fn is_revived(&self) -> bool {
        self.revived
    }

    /// An assisted game sets no record.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }
}
