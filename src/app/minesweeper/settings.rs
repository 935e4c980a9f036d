//! The player's choices, and the kind of game that they make.

use crate::browser::Setting;
use denkpause::games::minesweeper::generate::{Grade, Logic};
use denkpause::games::minesweeper::{Kind, Level, Rules, Spec, Terms};
use strum::{Display, EnumString};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Mode {
    NoGuess,
    Puzzle,
    Classic,
    Seminar,
}

pub const MODE: Setting<Mode> = Setting::new("minesweeper.mode", Mode::NoGuess);
pub const SIZE: Setting<Spec> = Setting::new("minesweeper.size", Level::Beginner.spec());
pub const SEMINAR_SIZE: Setting<Spec> = Setting::new("minesweeper.seminar-size", Spec::SEMINAR);
pub const LOGIC: Setting<Logic> = Setting::new("minesweeper.logic", Logic::Any);
pub const GRADE: Setting<Grade> = Setting::new("minesweeper.grade", Grade::Tricky);
pub const SINGLE_STEPS: Setting<bool> = Setting::new("minesweeper.single-steps", false);
pub const STRICT: Setting<bool> = Setting::new("minesweeper.strict", false);
pub const OFFERS_GUIDE: Setting<bool> = Setting::new("minesweeper.offers-guide", true);
pub const FIRST_CLICK_OPENS: Setting<bool> = Setting::new("minesweeper.first-click-opens", true);
pub const QUESTION_MARKS: Setting<bool> = Setting::new("minesweeper.question-marks", false);
pub const LONG_PRESS_MS: Setting<u32> = Setting::new("minesweeper.long-press", 350);

/// Whether the fields for typed moves show.
pub fn typing(rules: Rules) -> Setting<bool> {
    match rules {
        Rules::Standard => Setting::new("minesweeper.typing", false),
        Rules::Seminar => Setting::new("minesweeper.seminar-typing", true),
    }
}

/// What a new game will be.
pub fn chosen() -> (Kind, Spec) {
    let terms = Terms {
        does_single_steps: SINGLE_STEPS.get(),
        is_strict: STRICT.get(),
    };
    match MODE.get() {
        Mode::NoGuess => (Kind::no_guess(LOGIC.get(), terms), SIZE.get()),
        Mode::Puzzle => (Kind::Graded(GRADE.get(), terms), GRADE.get().spec()),
        Mode::Classic if FIRST_CLICK_OPENS.get() => (Kind::ClassicOpening, SIZE.get()),
        Mode::Classic => (Kind::ClassicSafe, SIZE.get()),
        Mode::Seminar => (Kind::Seminar, SEMINAR_SIZE.get()),
    }
}

/// Chooses the options of a game that the player has gone back to.
pub fn adopt(kind: Kind, spec: Spec) {
    let adopt_terms = || {
        SINGLE_STEPS.adopt(kind.terms().does_single_steps);
        STRICT.adopt(kind.terms().is_strict);
    };
    let (mode, size) = match kind {
        Kind::Graded(grade, _) => {
            adopt_terms();
            GRADE.adopt(grade);
            return MODE.adopt(Mode::Puzzle);
        }
        Kind::NoGuess(logic) | Kind::NoGuessOn(logic, _) => {
            adopt_terms();
            LOGIC.adopt(logic);
            (Mode::NoGuess, SIZE)
        }
        Kind::ClassicOpening | Kind::ClassicSafe => {
            FIRST_CLICK_OPENS.adopt(kind == Kind::ClassicOpening);
            (Mode::Classic, SIZE)
        }
        Kind::Seminar => (Mode::Seminar, SEMINAR_SIZE),
        Kind::Given | Kind::Daily(_) => return,
    };
    MODE.adopt(mode);
    size.adopt(spec);
}
