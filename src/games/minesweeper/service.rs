//! What the page asks of the solver's worker.

use super::analysis::{self, Flaw};
use super::course::{self, Exercise, Topic};
use super::formats::{self, FormatError, Read, Source, game_id::GameId};
use super::generate::{self, GenerateError, Grade, Logic};
use super::hint::{self, Hint, Risk, Scene};
use super::referee::{self, Counterexample};
use super::review::{self, Cost, Hindsight, Pace, Verdict};
use super::solver::SolveError;
use super::{Board, Cell, Game, Move, Position, Recording, Spec};
use crate::games::daily::Day;
use crate::service::service;

service! { "solver":
    /// A no-guess board for a first click on `start`.
    fn generate(spec: Spec, start: Cell, logic: Logic, seed: u64) -> Result<Board, GenerateError> {
        generate::no_guess(spec, start, logic, seed)
    }
    fn read(source: Source) -> Result<Read, FormatError> { formats::read(&source) }
    /// The masked ID of a board, for a link.
    fn mask(id: GameId) -> String { id.masked() }
    fn daily(day: Day) -> GameId { super::daily_board(day) }
    fn graded(grade: Grade, seed: u64) -> GameId { generate::graded(grade, seed) }
    fn counterexample(scene: Scene, cells: Vec<Cell>) -> Result<Option<Counterexample>, SolveError> {
        referee::counterexample(&scene, &cells)
    }
    /// None where the solver gives up.
    fn single_steps(recording: Recording) -> Vec<Move> {
        let game = Game::replay(recording).ok();
        game.and_then(|game| referee::single_steps(&game).ok()).unwrap_or_default()
    }
    fn hint(scene: Scene) -> Result<Hint, SolveError> { hint::next(&scene) }
    fn odds(scene: Scene) -> Result<Vec<Option<Risk>>, SolveError> { hint::risks(&scene) }
    fn verdicts(recording: Recording) -> Vec<Option<Verdict>> { review::verdicts(recording) }
    fn pace(recording: Recording) -> Option<Pace> { review::pace(recording) }
    /// What the pauses of these games went to, costliest first.
    fn costs(recordings: Vec<Recording>) -> Vec<Cost> {
        let paces = recordings.into_iter().filter_map(review::pace);
        review::total_costs(paces.flat_map(|pace| pace.costs))
    }
    /// What could have been known, about the cell that the player chose.
    fn hindsight(scene: Scene, cell: Option<Cell>) -> Result<Hindsight, SolveError> {
        review::hindsight(&scene, cell)
    }
    fn picture(topic: Topic) -> Exercise { course::picture(topic) }
    fn exercise(topic: Topic, seed: u64) -> Exercise { course::exercise(topic, seed) }
    fn flaw(position: Position) -> Option<Flaw> { analysis::flaw(&position) }
}
