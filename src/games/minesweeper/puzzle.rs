//! The kinds of game, and how each comes by its mines.

use super::generate::{Grade, Logic};
use super::{Board, Cell, Rules, Spec, daily_grade};
use crate::games::daily::Day;
use crate::games::random::Random;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    NoGuess(Logic),
    /// Random, but the first click opens an area.
    ClassicOpening,
    /// Random, but the first click is safe.
    ClassicSafe,
    Seminar,
    /// From a link or a file.
    Given,
    /// The board of a day, which needs no guess.
    Daily(Day),
    /// A puzzle: its start is open, and only proved cells can be opened.
    Graded(Grade, Terms),
    /// [`Self::NoGuess`] on other terms than the usual.
    NoGuessOn(Logic, Terms),
}

/// Choices that change what a time is worth, so that each has records of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The game makes the moves that a single number calls for.
    pub does_single_steps: bool,
    /// Opening an unproved cell loses.
    pub is_strict: bool,
}

impl Kind {
    pub fn no_guess(logic: Logic, terms: Terms) -> Self {
        match terms == Terms::default() {
            true => Self::NoGuess(logic),
            false => Self::NoGuessOn(logic, terms),
        }
    }

    /// Of a no-guess board that is made for the first click.
    pub fn logic(self) -> Option<Logic> {
        match self {
            Self::NoGuess(logic) | Self::NoGuessOn(logic, _) => Some(logic),
            _ => None,
        }
    }

    /// Of a puzzle, which the daily board may be too.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Graded(grade, _) => Some(grade),
            Self::Daily(day) => daily_grade(day),
            _ => None,
        }
    }

    pub fn terms(self) -> Terms {
        match self {
            Self::Graded(_, terms) | Self::NoGuessOn(_, terms) => terms,
            _ => Terms::default(),
        }
    }

    /// Whether a cell must be proved safe before it is opened.
    pub fn needs_proof(self) -> bool {
        self.grade().is_some() || self.terms().is_strict
    }

    pub fn rules(self) -> Rules {
        if self == Self::Seminar {
            Rules::Seminar
        } else {
            Rules::Standard
        }
    }

    /// Whether the mines are laid for good only once the first click is known.
    pub fn spares_first_click(self) -> bool {
        self.logic().is_some() || matches!(self, Self::ClassicOpening | Self::ClassicSafe)
    }
}

/// What a save holds ahead of its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: Kind,
    pub board: Board,
}

impl Puzzle {
    /// Lays mines at random, sparing the first click as far as a Classic kind promises.
    /// No-guess boards come from [`super::generate`].
    pub fn draw(kind: Kind, spec: Spec, first_click: Option<Cell>, random: &mut Random) -> Self {
        let keep_free = match (kind, first_click) {
            (Kind::ClassicOpening, Some(cell)) => {
                spec.grid().neighbours(cell).chain([cell]).collect()
            }
            (Kind::ClassicSafe, Some(cell)) => vec![cell],
            _ => Vec::new(),
        };
        let board = Board::random(spec.grid(), spec.mines(), &keep_free, random);
        Self { kind, board }
    }
}
