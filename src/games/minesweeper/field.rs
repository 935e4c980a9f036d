//! The cells of a game in progress: what each move does to them, and how to take it back.

use super::{Board, Cell, Loss, Mark, Refusal, Rules, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Covered(Mark),
    Open,
}

const FLAGGED: State = State::Covered(Mark::Flag);

/// A refused move leaves the field as it was.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub board: Board,
    pub rules: Rules,
    pub states: Vec<State>,
    pub flags: usize,
    /// Safe cells only.
    pub opened: usize,
    pub loss: Option<Loss>,
    /// Every change so far, with the state before it.
    pub trail: Vec<(Cell, State)>,
}

impl Field {
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            states: vec![State::Covered(Mark::None); board.grid().area()],
            board,
            rules,
            flags: 0,
            opened: 0,
            loss: None,
            trail: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        match self.loss {
            Some(loss) => Status::Lost(loss),
            None if self.opened + self.board.mine_count() == self.states.len() => Status::Won,
            None => Status::Playing,
        }
    }

    pub fn open(&mut self, cell: Cell) -> Result<(), Refusal> {
        match (self.rules, self.state(cell)?) {
            (Rules::Standard, State::Open) => return Err(Refusal::AlreadyOpen),
            (Rules::Standard, FLAGGED) => return Err(Refusal::Flagged),
            (Rules::Standard, _) => self.flood(cell),
            (Rules::Seminar, state) => {
                let before = self.trail.len();
                if state != State::Open {
                    self.uncover(cell);
                }
                self.spread(cell);
                if self.trail.len() == before {
                    return Err(Refusal::AlreadyOpen);
                }
            }
        }
        Ok(())
    }

    pub fn chord(&mut self, cell: Cell) -> Result<(), Refusal> {
        let is_open = self.state(cell)? == State::Open;
        let around = self.board.grid().neighbours(cell);
        let flags = around.clone().filter(|&next| self.states[next] == FLAGGED);
        if self.rules == Rules::Seminar
            || !is_open
            || flags.count() != usize::from(self.board.clue(cell))
            || !around.clone().any(|next| self.can_open(next))
        {
            return Err(Refusal::NoChord);
        }
        for next in around {
            if self.can_open(next) {
                self.flood(next);
            }
        }
        Ok(())
    }

    pub fn mark(&mut self, cell: Cell, mark: Mark) -> Result<(), Refusal> {
        let state = self.state(cell)?;
        let seminar = self.rules == Rules::Seminar;
        if state == State::Covered(mark) || (seminar && mark != Mark::Flag) {
            return Err(Refusal::SameMark);
        }
        if seminar && !self.board.is_mine(cell) {
            self.loss = Some(Loss::MarkedSafeCell(cell));
        } else if state == State::Open {
            return Err(Refusal::AlreadyOpen);
        } else {
            self.change(cell, State::Covered(mark));
        }
        Ok(())
    }

    /// Goes back to when the trail had this length, and returns the cells that changed.
    pub fn rewind(&mut self, length: usize) -> Vec<Cell> {
        self.loss = None;
        let undone = self.trail.split_off(length);
        for &(cell, state) in undone.iter().rev() {
            self.set(cell, state);
        }
        undone.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn check_covered(&self, cell: Cell) -> Result<(), Refusal> {
        match self.state(cell)? {
            State::Open => Err(Refusal::AlreadyOpen),
            FLAGGED => Err(Refusal::Flagged),
            State::Covered(_) => Ok(()),
        }
    }

    fn state(&self, cell: Cell) -> Result<State, Refusal> {
        self.states.get(cell).copied().ok_or(Refusal::OffBoard)
    }

    fn can_open(&self, cell: Cell) -> bool {
        !matches!(self.states[cell], State::Open | FLAGGED)
    }

    /// The trail doubles as the queue, so cells open in the order of their distance.
    fn flood(&mut self, start: Cell) {
        let mut next = self.trail.len();
        self.uncover(start);
        while let Some(&(cell, _)) = self.trail.get(next) {
            self.spread(cell);
            next += 1;
        }
    }

    /// Uncovers the neighbours of a cell that touches no mine.
    fn spread(&mut self, cell: Cell) {
        if self.board.clue(cell) == 0 && !self.board.is_mine(cell) {
            for next in self.board.grid().neighbours(cell) {
                if self.can_open(next) {
                    self.uncover(next);
                }
            }
        }
    }

    fn uncover(&mut self, cell: Cell) {
        self.change(cell, State::Open);
        if self.board.is_mine(cell) {
            self.loss.get_or_insert(Loss::OpenedMine(cell));
        }
    }

    fn change(&mut self, cell: Cell, state: State) {
        self.trail.push((cell, self.states[cell]));
        self.set(cell, state);
    }

    fn set(&mut self, cell: Cell, state: State) {
        let old = std::mem::replace(&mut self.states[cell], state);
        self.flags = self.flags + usize::from(state == FLAGGED) - usize::from(old == FLAGGED);
        if !self.board.is_mine(cell) {
            self.opened += usize::from(state == State::Open);
            self.opened -= usize::from(old == State::Open);
        }
    }
}
