//! The card after a game.

use super::glyphs::{colour_class, glyph};
use super::session::Session;
use crate::daily;
use crate::saving::look;
use crate::simon::text;
use crate::text::{Text, common};
use crate::ui::{Button, Figure, ResultCard, When, icons};
use denkpause::games::daily::Day;
use denkpause::games::simon::{Cue, Game, Mistake, Pad, Record, Status};
use denkpause::{bytes, lifecycle};
use leptos::prelude::*;

pub fn result(session: Session) -> AnyView {
    let game = session.game.get_untracked();
    let (cue, reached) = (game.variant().cue, game.reached());
    let mistake = match game.status() {
        Status::Lost(mistake) => Some(mistake),
        _ => None,
    };
    let is_new_best = move || session.save.place.get() == Some(1);
    let goal = game.variant().goal.steps().unwrap_or_default();
    let daily = game.puzzle().day.and_then(|day| daily_result(day, goal));
    let again = move || session.go();
    let best = move || session.longest().len();
    let play_this = move || {
        let sequence = session.game.read().sequence().to_vec();
        session.play_back(sequence);
    };
    view! {
        <ResultCard title=move || title(&game, is_new_best()) won=Signal::derive(move || mistake.is_none() || is_new_best())>
            <dl class="figures">
                <Figure label=text::REACHED value=reached.to_string() />
                <Figure
                    label=if session.day.is_some() { text::GOAL } else { text::BEST }
                    value=move || if session.day.is_some() { goal } else { best() }.to_string()
                />
            </dl>
            <Button label=common::AGAIN icon=icons::RESTART primary=true on_press=again />
            {mistake.map(|mistake| comparison(mistake, cue))}
            <div class="actions">
                <Button label=text::PLAY_THIS icon=icons::PLAY on_press=play_this />
                <When test=move || best() != 0>
                    <Button
                        label=text::PLAY_LONGEST
                        icon=icons::PLAY
                        on_press=move || session.play_back(session.longest())
                    />
                </When>
            </div>
            {daily}
        </ResultCard>
    }
    .into_any()
}

fn title(game: &Game, is_new_best: bool) -> String {
    match (game.status(), game.player()) {
        (Status::Lost(_), Some(player)) => text::slipped(player),
        (Status::Lost(_), None) if is_new_best => text::NEW_BEST.to_string(),
        (Status::Lost(mistake), None) if mistake.pressed.is_some() => {
            text::WRONG_BUTTON.to_string()
        }
        (Status::Lost(_), None) => text::OUT_OF_TIME.to_string(),
        _ => text::GOAL_REACHED.to_string(),
    }
}

fn comparison(mistake: Mistake, cue: Cue) -> AnyView {
    view! {
        <dl class="figures">
            {mistake.pressed.map(|pressed| step(text::PRESSED, pressed, cue))}
            {step(text::RIGHT, mistake.right, cue)}
        </dl>
    }
    .into_any()
}

fn step(label: Text, pad: Pad, cue: Cue) -> AnyView {
    // A digit is its own name.
    let class = if cue == Cue::Digits {
        "visually-hidden"
    } else {
        ""
    };
    view! {
        <div class="step">
            <dt>{label}</dt>
            " "
            <dd>
                <span class=["chip ", &colour_class(pad)].concat()>{glyph(pad, cue)}</span>
                <span class=class>{move || text::pad(pad, cue)}</span>
            </dd>
            " "
        </div>
    }
    .into_any()
}

/// Shares the day's first attempt, even after a better one.
fn daily_result(day: Day, goal: usize) -> Option<AnyView> {
    let attempt = look(|store| lifecycle::daily::attempt(store, super::ABOUT.name, day))?;
    let reached = bytes::read::<Record>(&attempt.summary.record)?.reached();
    let summary = move || text::daily_result(reached, goal);
    let view = view! {
        <p class="soft">{move || text::first_attempt(reached, goal)}</p>
        {daily::result(super::ABOUT.name, day, summary.into())}
    };
    Some(view.into_any())
}
