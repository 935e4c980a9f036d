//! What the panel says during a game.

use super::session::{Session, Stage};
use super::settings;
use super::text;
use crate::ui::{Figure, When};
use denkpause::games::simon::{Cue, Mode, Status, training};
use leptos::prelude::*;

pub fn sentence(session: Session) -> String {
    let game = session.game.read();
    let (variant, status) = (game.variant(), game.status());
    let sentence = match (session.stage.get(), game.player()) {
        (Stage::Loading, _) => return String::new(),
        (Stage::Ready | Stage::Paused, _) if settings::is_inaudible(variant.cue) => {
            text::TONES_NEED_SOUND
        }
        (Stage::Ready, _) if variant.cue == Cue::Tones && variant.mode == Mode::Grow => {
            text::READY_FOR_TONES
        }
        (Stage::Ready, _) => text::how_it_goes(variant.mode),
        (Stage::Paused, _) => text::PAUSED,
        (Stage::Showing, _) => return text::showing(game.sequence().len()),
        (Stage::Turn, _) if status == Status::Adding => text::ADD_A_STEP,
        (Stage::Turn, Some(player)) => return text::turn_of(player),
        (Stage::Turn, None) if variant.mode == Mode::Backwards => text::YOUR_TURN_BACKWARDS,
        (Stage::Turn, None) if game.shown() != game.sequence() => text::YOUR_TURN_FROM_THE_START,
        (Stage::Turn, None) => text::YOUR_TURN,
        (Stage::BetweenRounds, _) if game.mistake().is_some() => {
            return text::missed(game.misses());
        }
        (Stage::BetweenRounds, Some(player)) => return text::pass_to(player),
        (Stage::BetweenRounds, None) => text::CONFIRMED,
        (Stage::Over, _) if game.is_training() => text::LAST_MISS,
        (Stage::Over, _) => match status {
            Status::Lost(mistake) if mistake.pressed.is_none() => text::TOO_LATE,
            Status::Lost(_) => text::FAILED,
            _ => text::WON,
        },
    };
    sentence.to_string()
}

/// How far the game has come, and what there is to reach.
pub fn score(session: Session) -> AnyView {
    let best = move || session.longest().len();
    let length = move || {
        let length = session.game.read().sequence().len();
        text::out_of(length, session.variant().goal.steps())
    };
    let misses = move || text::out_of(session.game.read().misses(), Some(training::MISSES));
    view! {
        <dl class="figures score">
            <Figure label=text::LENGTH value=length />
            <When test=move || session.game.read().is_training()>
                <Figure label=text::MISSES value=misses />
            </When>
            <When test=move || best() != 0>
                <Figure label=text::BEST value=move || best().to_string() />
            </When>
        </dl>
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
