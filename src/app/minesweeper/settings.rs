//! The player's choices, and the kind of game that they make.

use crate::browser::Setting;
use denkpause::games::minesweeper::generate::Logic;
use denkpause::games::minesweeper::{Kind, Level, Rules, Spec};
use strum::{Display, EnumString};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Mode {
    NoGuess,
    Classic,
    Seminar,
}

pub const MODE: Setting<Mode> = Setting::new("minesweeper.mode", Mode::NoGuess);
pub const SIZE: Setting<Spec> = Setting::new("minesweeper.size", Level::Beginner.spec());
pub const SEMINAR_SIZE: Setting<Spec> = Setting::new("minesweeper.seminar-size", Spec::SEMINAR);
pub const LOGIC: Setting<Logic> = Setting::new("minesweeper.logic", Logic::Any);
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
    match MODE.get() {
        Mode::NoGuess => (Kind::NoGuess(LOGIC.get()), SIZE.get()),
        Mode::Classic if FIRST_CLICK_OPENS.get() => (Kind::ClassicOpening, SIZE.get()),
        Mode::Classic => (Kind::ClassicSafe, SIZE.get()),
        Mode::Seminar => (Kind::Seminar, SEMINAR_SIZE.get()),
    }
}

/// Chooses the options of a game that the player has gone back to.
pub fn adopt(kind: Kind, spec: Spec) {
    let (mode, size) = match kind {
        Kind::NoGuess(logic) => {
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
