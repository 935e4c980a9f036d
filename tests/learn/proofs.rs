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
        Argument::Tally => return assert_tallies(proof, position, cited),
        Argument::Rest { mines_left } => (Some(mines_left), Clue::needed(&proof.clues)),
        Argument::Refutation {
            mines_left,
            too_many,
            bound,
        } => {
            assert_refutes(proof, position, cited, too_many, bound);
            (mines_left, 0)
        }
        Argument::Trial { mines_left } => (mines_left, 0),
    };
    let unfound = position.mine_count() - proof.known_mines.len();
    assert_eq!(mines_left, cited.uses_count.then_some(unfound));
    if !proof.supposed.is_empty() {
        return;
    }
    let shared: Set = set(proof.shared.clone());
    for layout in cited.layouts(position) {
        assert_eq!((layout & shared).count_ones() as usize, in_shared);
    }
}

fn assert_tallies(proof: &Proof, position: &Position, cited: &Premises) {
    let grid = position.grid();
    assert_eq!(
        Clue::needed(&proof.clues),
        Clue::needed(&proof.rivals) + proof.mines.len()
    );
    let is_unknown = |&cell: &usize| {
        position.clue(cell).is_none() && (cited.safe | cited.mines) >> cell & 1 == 0
    };
    for cell in grid.cells().filter(is_unknown) {
        let touching = |clues: &[Clue]| {
            clues
                .iter()
                .filter(|clue| grid.distance(clue.cell, cell) == 1)
                .count()
        };
        let (circles, boxes) = (touching(&proof.clues), touching(&proof.rivals));
        assert!(circles <= boxes + 1);
        assert_eq!(proof.mines.contains(&cell), circles > boxes);
        assert_eq!(proof.safe.contains(&cell), circles < boxes);
        assert_eq!(proof.shared.contains(&cell), circles == boxes && boxes > 0);
    }
}

/// Each supposed cell must be forced by one circled clue or the count, given those before it, and
/// the last must break the rival or the count in the way that is told.
fn assert_refutes(
    proof: &Proof,
    position: &Position,
    cited: &Premises,
    too_many: bool,
    bound: Option<usize>,
) {
    let grid = position.grid();
    let demand = |clue: &Clue| (set(grid.neighbours(clue.cell)), u32::from(clue.number));
    let count = (set(grid.cells()), position.mine_count() as u32);
    let mut forcing: Vec<_> = proof.clues.iter().map(demand).collect();
    forcing.extend((cited.uses_count && !proof.rivals.is_empty()).then_some(count));
    let open = grid.cells().filter(|&cell| position.clue(cell).is_some());
    let (mut safe, mut mines) = (cited.safe | set(open), cited.mines);
    assert_eq!(proof.safe.len() + proof.mines.len(), 1);
    for (index, &(cell, is_mine)) in proof.supposed.iter().enumerate() {
        let forces = |&(cells, number): &(Set, u32)| {
            let counted = if is_mine { !safe } else { mines };
            cells >> cell & 1 == 1 && (cells & counted).count_ones() == number
        };
        match (index, is_mine) {
            (0, true) => assert_eq!(proof.safe, [cell]),
            (0, false) => assert_eq!(proof.mines, [cell]),
            _ => assert!(forcing.iter().any(forces), "{proof:?}"),
        }
        *(if is_mine { &mut mines } else { &mut safe }) |= 1 << cell;
    }
    let (cells, number) = proof.rivals.first().map_or(count, demand);
    let (shared, bound) = (set(proof.shared.clone()), bound.unwrap_or(0) as u32);
    assert_eq!(shared & (!cells | safe | mines), 0, "{proof:?}");
    // The circled numbers must keep to the stated bound.
    let circled = Premises {
        clues: proof.clues.iter().map(|clue| clue.cell).collect(),
        uses_count: cited.uses_count && !proof.rivals.is_empty(),
        safe,
        mines,
    };
    for layout in circled.layouts(position) {
        let held = (layout & shared).count_ones();
        assert!(
            if too_many {
                held >= bound
            } else {
                held <= bound
            },
            "{proof:?}"
        );
    }
    match too_many {
        true => assert!((cells & mines).count_ones() + bound > number, "{proof:?}"),
        false => assert!(
            (cells & !safe & !shared).count_ones() + bound < number,
            "{proof:?}"
        ),
    }
}
