//! The rules.

use super::draw::next_step;
use super::{Mode, Pad, Puzzle, Variant, training};
use crate::games::daily::Day;
use crate::games::random::seeded;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Playing time since the start, without pauses.
    pub at_ms: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The machine's move: the one new step, or all steps of a fresh sequence.
    Deal(Vec<Pad>),
    Press(Pad),
    TimeUp,
    /// Begins the round anew after a pause.
    ShowAgain,
    /// Turns "newest step only" into the growing game, for which the score then counts.
    ShowAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waits for [`Action::Deal`].
    Dealing,
    Repeating,
    /// In pass-and-play, waits for the player's own step.
    Adding,
    Won,
    Lost(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// `None` if time ran out.
    pub pressed: Option<Pad>,
    pub right: Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfTurn,
    NoSuchPad,
    WrongLength,
    NoTimeLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    status: Status,
    sequence: Vec<Pad>,
    /// The longest sequence that was repeated in full.
    confirmed: Vec<Pad>,
    entered: usize,
    /// What ended this round, if it was missed.
    mistake: Option<Mistake>,
    misses: usize,
    elapsed_ms: u32,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            status: Status::Dealing,
            sequence: Vec::new(),
            confirmed: Vec::new(),
            entered: 0,
            mistake: None,
            misses: 0,
            elapsed_ms: 0,
        }
    }

    /// The machine's next move. A daily puzzle takes its date in place of `seed`.
    pub fn deal(&self, seed: u64) -> Action {
        self.deal_from(1, seed)
    }

    /// The same, for a game that may be a training about to start at `first_length`.
    pub fn deal_from(&self, first_length: usize, seed: u64) -> Action {
        let length = self.next_length().unwrap_or(first_length);
        let daily_seed = |day: Day| day.seed("simon") ^ ((length as u64) << 56);
        let mut random = seeded(self.puzzle.day.map_or(seed, daily_seed));
        let mut steps = self.sequence[..self.kept()].to_vec();
        while steps.len() < length {
            steps.push(next_step(&steps, self.variant(), &mut random));
        }
        Action::Deal(steps.split_off(self.kept()))
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, played: &Move) -> Result<(), Refusal> {
        match (&played.action, self.status) {
            (Action::Deal(steps), Status::Dealing) => self.begin_round(steps)?,
            (&Action::Press(pad), Status::Adding) => self.begin_round(&[pad])?,
            (&Action::Press(pad), Status::Repeating) => self.repeat(pad)?,
            (Action::TimeUp, Status::Repeating) => {
                self.variant().ms_per_press().ok_or(Refusal::NoTimeLimit)?;
                self.miss(None);
            }
            (Action::ShowAgain, Status::Repeating) => self.entered = 0,
            (Action::ShowAll, _) if self.hides_steps() => self.puzzle.variant.mode = Mode::Grow,
            _ => return Err(Refusal::OutOfTurn),
        }
        self.elapsed_ms = self.elapsed_ms.max(played.at_ms);
        Ok(())
    }

    /// How many steps carry over into the next round.
    fn kept(&self) -> usize {
        match self.variant().mode.is_fresh() {
            true => 0,
            false => self.sequence.len(),
        }
    }

    /// `None` before a training, which may start at any length.
    fn next_length(&self) -> Option<usize> {
        match (self.sequence.len(), self.mistake) {
            (0, _) if self.is_training() => None,
            (length, Some(_)) => Some(length.max(2) - 1),
            (length, None) => Some(length + 1),
        }
    }

    fn begin_round(&mut self, steps: &[Pad]) -> Result<(), Refusal> {
        steps.iter().try_for_each(|&pad| self.check(pad))?;
        let length = self.kept() + steps.len();
        if length != self.next_length().unwrap_or(length.max(1)) {
            return Err(Refusal::WrongLength);
        }
        self.sequence.truncate(self.kept());
        self.sequence.extend(steps);
        self.entered = 0;
        self.mistake = None;
        self.status = Status::Repeating;
        Ok(())
    }

    fn repeat(&mut self, pad: Pad) -> Result<(), Refusal> {
        self.check(pad)?;
        if pad != self.expected() {
            self.miss(Some(pad));
            return Ok(());
        }
        self.entered += 1;
        if self.entered == self.sequence.len() {
            if self.entered > self.reached() {
                self.confirmed.clone_from(&self.sequence);
            }
            self.status = if self.variant().goal.steps() == Some(self.entered) {
                Status::Won
            } else if self.player().is_some() {
                Status::Adding
            } else {
                Status::Dealing
            };
        }
        Ok(())
    }

    fn check(&self, pad: Pad) -> Result<(), Refusal> {
        let exists = self.variant().buttons.pads().contains(&pad);
        exists.then_some(()).ok_or(Refusal::NoSuchPad)
    }

    fn expected(&self) -> Pad {
        match self.variant().mode {
            Mode::Backwards => self.sequence[self.sequence.len() - 1 - self.entered],
            _ => self.sequence[self.entered],
        }
    }

    fn miss(&mut self, pressed: Option<Pad>) {
        let right = self.expected();
        let mistake = Mistake { pressed, right };
        self.mistake = Some(mistake);
        self.misses += 1;
        self.status = if self.is_training() && self.misses < training::MISSES {
            Status::Dealing
        } else {
            Status::Lost(mistake)
        };
    }

    pub fn is_training(&self) -> bool {
        self.variant().mode == Mode::Training
    }

    /// What ended the last round, until the next one is dealt.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    pub fn misses(&self) -> usize {
        self.misses
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn variant(&self) -> Variant {
        self.puzzle.variant
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost(_))
    }

    pub fn is_under_way(&self) -> bool {
        !self.sequence.is_empty() && !self.is_over()
    }

    pub fn sequence(&self) -> &[Pad] {
        &self.sequence
    }

    /// Whether [`Action::ShowAll`] is open to the player.
    pub fn hides_steps(&self) -> bool {
        self.variant().mode == Mode::NewestOnly && self.is_under_way()
    }

    /// Whether pressing `pad` now would be a right step.
    pub fn awaits(&self, pad: Pad) -> bool {
        self.status == Status::Repeating && pad == self.expected()
    }

    /// The steps that the lamp shows this round.
    pub fn shown(&self) -> &[Pad] {
        match self.variant().mode {
            Mode::NewestOnly => &self.sequence[self.sequence.len().saturating_sub(1)..],
            _ => &self.sequence,
        }
    }

    pub fn confirmed(&self) -> &[Pad] {
        &self.confirmed
    }

    /// The score: the length of the longest sequence repeated in full.
    pub fn reached(&self) -> usize {
        self.confirmed.len()
    }

    /// The right presses so far in this round.
    pub fn entered(&self) -> usize {
        self.entered
    }

    /// Whose turn it is in pass-and-play, from 1.
    pub fn player(&self) -> Option<usize> {
        Some(self.sequence.len().saturating_sub(1) % self.variant().mode.players()? + 1)
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }
}
