//! What the page asks of the solver's worker: one request in, one reply out.

use super::formats::{self, FormatError, Read, Source, game_id::GameId};
use super::generate::{self, GenerateError, Logic};
use super::{Board, Cell, Spec};
use crate::games::daily::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// A no-guess board for a first click on `start`.
    Generate {
        spec: Spec,
        start: Cell,
        logic: Logic,
        seed: u64,
    },
    Read(Source),
    /// The masked ID of a board, for a link.
    Mask(GameId),
    Daily(Day),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Generated(Result<Board, GenerateError>),
    Read(Result<Read, FormatError>),
    Masked(String),
    Daily(GameId),
}

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Generate {
            spec,
            start,
            logic,
            seed,
        } => Reply::Generated(generate::no_guess(spec, start, logic, seed)),
        Request::Read(source) => Reply::Read(formats::read(&source)),
        Request::Mask(id) => Reply::Masked(id.masked()),
        Request::Daily(day) => Reply::Daily(super::daily_board(day)),
    }
}
