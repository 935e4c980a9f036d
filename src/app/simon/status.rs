//! What stands under the field.

use super::session::{Session, Stage};
use super::settings;
use crate::daily;
use crate::simon::text;
use denkpause::games::simon::{Cue, Mode, Status};
use leptos::prelude::*;

pub fn sentence(session: Session) -> String {
    let game = session.game.read();
    let (variant, status) = (game.variant(), game.status());
    let sentence = match (session.stage.get(), game.player()) {
        (Stage::Loading, _) => return String::new(),
        (Stage::Ready | Stage::Paused, _) if settings::is_inaudible(variant.cue) => {
            text::TONES_NEED_SOUND
        }
        (Stage::Ready, _) if variant.cue == Cue::Tones => text::READY_FOR_TONES,
        (Stage::Ready, _) => text::READY,
        (Stage::Paused, _) => text::PAUSED,
        (Stage::Showing, _) => return text::showing(game.sequence().len()),
        (Stage::Turn, _) if status == Status::Adding => text::ADD_A_STEP,
        (Stage::Turn, Some(player)) => return text::turn_of(player),
        (Stage::Turn, None) if variant.mode == Mode::Backwards => text::YOUR_TURN_BACKWARDS,
        (Stage::Turn, None) => text::YOUR_TURN,
        (Stage::BetweenRounds, Some(player)) => return text::pass_to(player),
        (Stage::BetweenRounds, None) => text::CONFIRMED,
        (Stage::Over, _) => match status {
            Status::Lost(mistake) if mistake.pressed.is_none() => text::TOO_LATE,
            Status::Lost(_) => text::FAILED,
            _ => text::WON,
        },
    };
    sentence.to_string()
}

/// The rules in brief.
pub fn caption(session: Session) -> AnyView {
    let rules = move || text::summary(session.variant(), session.longest().len());
    view! {
        {session.day.map(|day| daily::caption(super::ABOUT.name, day, session.save.state))}
        <p class="soft">{move || rules()}</p>
    }
    .into_any()
}

/// A bead for each step of the round, filled as it is entered, and the seconds for this press.
#[component]
pub fn Progress(session: Session) -> impl IntoView {
    let seconds = move || match (
        session.lights.get().time_left,
        session.variant().ms_per_press(),
    ) {
        (Some(left), Some(limit)) => format!("{} s", (left * limit).div_ceil(1_000_000)),
        _ => String::new(),
    };
    view! {
        <div
            class="beads"
            style:--steps=move || session.game.read().sequence().len().to_string()
            style:--entered=move || session.game.read().entered().to_string()
        />
        <span class="seconds" role="timer">{seconds}</span>
    }
}
