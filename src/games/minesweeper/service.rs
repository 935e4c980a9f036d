//! What the page asks of the solver's worker: one request in, one reply out.

use super::generate::{self, GenerateError, Logic};
use super::{Board, Cell, Spec};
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Generated(Result<Board, GenerateError>),
}

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Generate {
            spec,
            start,
            logic,
            seed,
        } => Reply::Generated(generate::no_guess(spec, start, logic, seed)),
    }
}
