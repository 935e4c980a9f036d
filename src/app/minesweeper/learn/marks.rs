//! What an explanation and the odds lay over the cells.

use crate::minesweeper::board::{Note, Notes};
use crate::minesweeper::text::learn as text;
use crate::minesweeper::text::refutation::names;
use crate::text::Text;
use denkpause::games::minesweeper::Cell;
use denkpause::games::minesweeper::hint::{Clue, Proof, Risk, Scene};
use std::rc::Rc;

/// A cell's `data-note` for the style sheet, and the words for screen readers.
#[derive(Clone, Copy)]
pub struct Mark(pub &'static str, pub Text);

pub const CLUE: Mark = Mark("clue", text::CIRCLED);
pub const RIVAL: Mark = Mark("rival", text::BOXED);
pub const SHARED: Mark = Mark("shared", text::STRIPED);
pub const SHARED_AND_CHOSEN: Mark = Mark("shared chosen", text::CHOSEN);
pub const MINE: Mark = Mark("mine", text::MINE);
pub const SAFE: Mark = Mark("safe", text::SAFE);
pub const WRONG_FLAG: Mark = Mark("wrong-flag", text::CROSSED_OUT);
pub const GUESS: Mark = Mark("guess", text::MARKED);
/// Marks a cell of a refutation. The cell shows the first letter of its spoken name, such as A.
const SUPPOSED: &str = "supposed";
pub const CHOSEN: Mark = Mark("chosen", text::CHOSEN);

/// Cells by their mark. Where a cell has two, the later shows.
pub type Marks = Vec<(Mark, Vec<Cell>)>;

impl Mark {
    pub fn note(self) -> Rc<Note> {
        let spoken = self.1.to_string();
        Rc::new(Note {
            highlight: self.0,
            label: if self.0 == SUPPOSED {
                spoken.chars().take(1).collect()
            } else {
                String::new()
            },
            spoken,
        })
    }
}

/// The numbers that a proof uses, and the cells without a flag that it rests on.
pub fn premises(proof: &Proof, scene: &Scene) -> Marks {
    let cells = |clues: &[Clue]| clues.iter().map(|clue| clue.cell).collect();
    let mut unflagged = proof.known_mines.clone();
    unflagged.retain(|&cell| !scene.is_flagged(cell));
    vec![
        (CLUE, cells(&proof.clues)),
        (RIVAL, cells(&proof.rivals)),
        (Mark("known-mine", text::KNOWN_MINE), unflagged),
        (
            Mark("known-safe", text::KNOWN_SAFE),
            proof.known_safe.clone(),
        ),
    ]
}

pub fn whole(proof: &Proof, scene: &Scene) -> Marks {
    let mut marks = premises(proof, scene);
    marks.extend([
        (SHARED, proof.shared.clone()),
        (MINE, proof.mines.clone()),
        (SAFE, proof.safe.clone()),
    ]);
    let lettered = names(proof).zip(&proof.supposed);
    marks.extend(lettered.map(|(name, &(cell, _))| (Mark(SUPPOSED, name), vec![cell])));
    marks
}

/// A flag that is provably right needs no figure.
pub fn odds(risks: &[Option<Risk>], scene: &Scene) -> Notes {
    // Most cells touch no number and share one risk, so it is worded once for each run of them.
    let mut last: Option<(Risk, Rc<Note>)> = None;
    let note = |(cell, &risk): (Cell, &Option<Risk>)| {
        let risk = risk.filter(|_| scene.position.clue(cell).is_none())?;
        if risk == Risk::Mine && scene.is_flagged(cell) {
            return None;
        }
        last.take_if(|(worded, _)| *worded != risk);
        let (_, note) = last.get_or_insert_with(|| (risk, figure(risk).into()));
        Some((cell, note.clone()))
    };
    risks.iter().enumerate().filter_map(note).collect()
}

fn figure(risk: Risk) -> Note {
    let (highlight, label) = match risk {
        Risk::Safe => ("odds-safe", "0".into()),
        Risk::BelowOnePercent => ("odds", "<1".into()),
        Risk::Percent(percent) => ("odds", percent.to_string()),
        Risk::Above99Percent => ("odds-high", ">99".into()),
        Risk::Mine => ("odds-mine", "100".into()),
    };
    Note {
        highlight,
        label,
        spoken: text::spoken(risk),
    }
}
