//! Puzzles: small boards that need hard logic again and again.
//!
//! A hard step is a moment at which one and two numbers open nothing more. All that is then certain
//! is taken, and play goes on.

mod beam;
mod draft;

use super::field::below;
use crate::games::minesweeper::formats::game_id::GameId;
use crate::games::minesweeper::hint::{self, Scene};
use crate::games::minesweeper::solver::Reason;
use crate::games::minesweeper::solver::knowledge::Knowledge;
use crate::games::minesweeper::solver::search::Search;
use crate::games::minesweeper::solver::steps::Steps;
use crate::games::minesweeper::{Board, Cell, Game, Move, Rules, Spec, Status};
use crate::games::random::seeded;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, EnumString, Display,
)]
pub enum Grade {
    Tricky,
    Hard,
    Fiendish,
}

impl Grade {
    pub fn spec(self) -> Spec {
        let (side, mines) = match self {
            Self::Tricky => (7, 15),
            Self::Hard => (9, 25),
            Self::Fiendish => (10, 30),
        };
        Spec::new(side, side, mines).expect("the mines fit")
    }

    /// The fewest hard steps on a board.
    pub fn hard_steps(self) -> usize {
        match self {
            Self::Tricky => 4,
            Self::Hard => 8,
            Self::Fiendish => 10,
        }
    }
}

/// A board that needs no guess from its start cell. It has the grade's hard steps, each with a
/// plain hint. The same seed gives the same board on every platform.
pub fn graded(grade: Grade, seed: u64) -> GameId {
    let mut random = seeded(seed);
    loop {
        let start = below(grade.spec().grid().area(), &mut random);
        if let Some(board) = beam::search(grade, start, &mut random)
            && has_good_hints(&board, start)
        {
            let start = Some(start);
            return GameId { board, start };
        }
    }
}

/// Whether plain hints clear the board, with more than one kind of hard argument. A player who
/// follows them takes less than all that is certain, and so meets positions that the search did not.
fn has_good_hints(board: &Board, start: Cell) -> bool {
    let mut game = Game::new(board.clone(), Rules::Standard);
    let (mut moves, mut kinds) = (vec![Move::Open(start)], Vec::new());
    loop {
        for action in moves {
            // An opening may have got to the cell first.
            let _ = game.play(action, 0);
        }
        if game.status() != Status::Playing {
            return kinds.iter().any(|kind| *kind != kinds[0]);
        }
        let scene = Scene::of(&game);
        let Ok(hint) = hint::next(&scene) else {
            return false;
        };
        let Some(proof) = hint.steps().first().filter(|proof| proof.is_plain()) else {
            return false;
        };
        kinds.extend(
            (proof.reason >= Reason::Group).then(|| std::mem::discriminant(&proof.argument)),
        );
        moves = hint.moves(&scene);
    }
}

/// How many hard steps it takes to clear the board. `None` if it needs a guess.
pub fn hard_steps(board: &Board, start: Cell) -> Option<usize> {
    let mut knowledge = Knowledge::covered(board.grid(), board.mine_count());
    let layout = knowledge.layout;
    let mut search = Search::new(&layout, Steps::PER_ANSWER);
    knowledge.prove(layout.site(start), false);
    let mut steps = 0;
    while let Some(site) = knowledge.newly_safe.pop() {
        knowledge.open(site, board.clue(layout.cell(site)));
        knowledge.apply_local_rules().ok()?;
        if is_cleared(&knowledge) {
            return Some(steps);
        }
        if knowledge.newly_safe.is_empty() {
            search.exhaust(&mut knowledge, Reason::MineCount).ok()?;
            steps += 1;
        }
    }
    None
}

fn is_cleared(knowledge: &Knowledge) -> bool {
    knowledge.newly_safe.is_empty() && knowledge.unknown as isize == knowledge.mines_left
}
