//! What the player has chosen.

use crate::browser::Setting;
use denkpause::games::simon::{Buttons, Cue, Goal, Level, Mode, Narration, Variant};

const CLASSIC: Variant = Variant::CLASSIC;

pub const SPEED: Setting<Level> = Setting::new("simon.speed", CLASSIC.speed);
pub const TIME_LIMIT: Setting<Level> = Setting::new("simon.time-limit", CLASSIC.time_limit);
pub const CUE: Setting<Cue> = Setting::new("simon.cue", CLASSIC.cue);
pub const BUTTONS: Setting<Buttons> = Setting::new("simon.buttons", CLASSIC.buttons);
pub const MODE: Setting<Mode> = Setting::new("simon.mode", CLASSIC.mode);
pub const NEVER_DULL: Setting<bool> = Setting::new("simon.never-dull", CLASSIC.never_dull);
pub const GOAL: Setting<Goal> = Setting::new("simon.goal", CLASSIC.goal);

pub const NARRATION: Setting<Narration> = Setting::new("simon.narration", Narration::Off);
pub const LIT_BUTTON: Setting<bool> = Setting::new("simon.lit-button", false);
pub const MUTED: Setting<bool> = Setting::new("simon.muted", false);

pub fn variant() -> Variant {
    Variant {
        speed: SPEED.get(),
        time_limit: TIME_LIMIT.get(),
        cue: CUE.get(),
        buttons: BUTTONS.get(),
        mode: MODE.get(),
        never_dull: NEVER_DULL.get(),
        goal: if has_goal() {
            GOAL.get()
        } else {
            Goal::Endless
        },
    }
}

/// Whether the mode has a length that wins. A training has none: it ends after enough misses.
pub fn has_goal() -> bool {
    MODE.get() != Mode::Training
}

pub fn set_difficulty(level: Level) {
    SPEED.set(level);
    TIME_LIMIT.set(level);
}

/// Whether a game with this signal would tell the player nothing.
pub fn is_inaudible(cue: Cue) -> bool {
    cue == Cue::Tones && MUTED.get()
}

/// Chooses the options of a game that the player has gone back to.
pub fn adopt(variant: Variant) {
    SPEED.adopt(variant.speed);
    TIME_LIMIT.adopt(variant.time_limit);
    CUE.adopt(variant.cue);
    BUTTONS.adopt(variant.buttons);
    MODE.adopt(variant.mode);
    NEVER_DULL.adopt(variant.never_dull);
    if has_goal() {
        GOAL.adopt(variant.goal);
    }
}
