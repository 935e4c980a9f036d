//! Checks a proof against brute force, and its argument against plain arithmetic.

use crate::brute::{Premises, Set, set};
use denkpause::games::minesweeper::Position;
use denkpause::games::minesweeper::hint::{Argument, Clue, Proof};
use denkpause::games::minesweeper::solver::Reason;

/// The conclusion must follow from the cited clues, count and cells, with all else hidden.
pub fn assert_follows(proof: &Proof, position: &Position) {
    let clues = proof.clues.iter().chain(&proof.rivals);
    let cited = Premises {
        clues: clues.map(|clue| clue.cell).collect(),
        uses_count: proof.reason == Reason::MineCount,
        safe: set(proof.known_safe.clone()),
        mines: set(proof.known_mines.clone()),
    };
    assert!(!cited.layouts(position).is_empty(), "{proof:?}");
    let (safe, mines) = cited.prove(position);
    let claimed = (set(proof.safe.clone()), set(proof.mines.clone()));
    assert_ne!(claimed, (0, 0));
    assert_eq!((claimed.0 & safe, claimed.1 & mines), claimed, "{proof:?}");
    assert_figures(proof, position, &cited);
}

/// Each figure that a sentence states must hold in every layout.
fn assert_figures(proof: &Proof, position: &Position, cited: &Premises) {
    let around = |clue: &Clue| set(position.grid().neighbours(clue.cell));
    for clue in proof.clues.iter().chain(&proof.rivals) {
        assert_eq!(Some(clue.number), position.clue(clue.cell));
        let known = (around(clue) & cited.mines).count_ones();
        assert_eq!(u32::from(clue.number - clue.needs), known);
    }
    let (mines_left, in_shared) = match proof.argument {
        Argument::Single => (None, 0),
        Argument::Balance => (None, Clue::needed(&proof.rivals)),
        Argument::Rest { mines_left } => (Some(mines_left), Clue::needed(&proof.clues)),
        Argument::Trial { mines_left } => (mines_left, 0),
    };
    let unfound = position.mine_count() - proof.known_mines.len();
    assert_eq!(mines_left, cited.uses_count.then_some(unfound));
    let shared: Set = set(proof.shared.clone());
    for layout in cited.layouts(position) {
        assert_eq!((layout & shared).count_ones() as usize, in_shared);
    }
}
