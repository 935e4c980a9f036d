//! The kinds of game, and how each comes by its mines.

use super::generate::Logic;
use super::{Board, Cell, Rules, Spec};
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
}

impl Kind {
    pub fn rules(self) -> Rules {
        if self == Self::Seminar {
            Rules::Seminar
        } else {
            Rules::Standard
        }
    }

    /// Whether the mines are laid for good only once the first click is known.
    pub fn spares_first_click(self) -> bool {
        matches!(
            self,
            Self::NoGuess(_) | Self::ClassicOpening | Self::ClassicSafe
        )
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
