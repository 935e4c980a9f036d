//! What the page asks of the solver's worker: one request in, one reply out.

use super::analysis::{self, Flaw};
use super::formats::{self, FormatError, Read, Source, game_id::GameId};
use super::generate::{self, GenerateError, Logic};
use super::hint::{self, Hint, Risk, Scene};
use super::practice::{self, Exercise};
use super::review::{self, Hindsight, Verdict};
use super::solver::{Reason, SolveError};
use super::{Board, Cell, Position, Recording, Spec};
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
    Hint(Scene),
    Odds(Scene),
    Review(Recording),
    /// What could have been known, about the cell that the player chose.
    Hindsight(Scene, Option<Cell>),
    /// With a seed.
    Exercise(Reason, u64),
    Examine(Position),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Generated(Result<Board, GenerateError>),
    Read(Result<Read, FormatError>),
    Masked(String),
    Daily(GameId),
    Hint(Result<Hint, SolveError>),
    Odds(Result<Vec<Option<Risk>>, SolveError>),
    Review(Vec<Option<Verdict>>),
    Hindsight(Result<Hindsight, SolveError>),
    Exercise(Exercise),
    Examined(Option<Flaw>),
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
        Request::Hint(scene) => Reply::Hint(hint::next(&scene)),
        Request::Odds(scene) => Reply::Odds(hint::risks(&scene)),
        Request::Review(recording) => Reply::Review(review::verdicts(recording)),
        Request::Hindsight(scene, cell) => Reply::Hindsight(review::hindsight(&scene, cell)),
        Request::Exercise(reason, seed) => Reply::Exercise(practice::exercise(reason, seed)),
        Request::Examine(position) => Reply::Examined(analysis::flaw(&position)),
    }
}
