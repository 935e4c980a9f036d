//! The card after a game.

use super::glyphs::{colour_class, glyph};
use super::session::Session;
use super::settings::MODE;
use super::text::{self as page, result as text};
use crate::browser::focus::hand_back;
use crate::daily;
use crate::saving::look;
use crate::text::{Text, common};
use crate::ui::{Button, Folded, LinkButton, ResultCard, When, icons};
use denkpause::games::daily::Day;
use denkpause::games::simon::{Cue, Mistake, Mode, Pad, Record};
use denkpause::{bytes, lifecycle};
use leptos::prelude::*;

pub fn card(session: Session) -> AnyView {
    let game = session.game.get_untracked();
    let (mistake, variant) = (game.mistake(), game.variant());
    let again = move |primary| {
        let on_press = move || session.go();
        view! { <Button label=common::AGAIN icon=icons::RESTART primary on_press /> }.into_any()
    };
    let (main, other) = match (session.day, variant.mode) {
        (Some(_), _) => (daily::onward(super::ABOUT.name), Some(again(false))),
        (None, mode) => (again(true), suggestion(mode)),
    };
    hand_back(".simon-field", &[".result .primary"]);
    view! {
        <ResultCard
            title=move || title(session)
            won=Signal::derive(move || session.is_triumph())
            meant=move || meant(session)
        >
            {main}
            {session.day.and_then(|day| daily_result(session, day))}
            {mistake.map(|mistake| comparison(mistake, variant.cue))}
            {other}
            <Folded>{playbacks(session)}</Folded>
        </ResultCard>
    }
    .into_any()
}

fn title(session: Session) -> String {
    let game = session.game.read();
    let title = match (game.mistake(), game.player()) {
        (None, _) => text::GOAL_REACHED,
        (_, Some(player)) => return text::slipped(player),
        _ if session.is_triumph() => text::NEW_BEST,
        _ if game.is_training() => text::TRAINING_OVER,
        (Some(Mistake { pressed: None, .. }), _) => text::OUT_OF_TIME,
        _ => text::WRONG_BUTTON,
    };
    title.to_string()
}

fn meant(session: Session) -> String {
    let game = session.game.read();
    if session.day.is_some() {
        return text::steps(game.reached(), game.variant());
    }
    let (place, best) = (session.save.place.get(), session.longest().len());
    text::standing(game.variant().mode, game.reached(), place, best)
}

/// The classic game leads on to Training, and that to its chart.
fn suggestion(mode: Mode) -> Option<AnyView> {
    let train = || MODE.set(Mode::Training);
    Some(match mode {
        Mode::Grow => view! { <Button label=text::TRY_TRAINING on_press=train /> }.into_any(),
        Mode::Training => {
            view! { <LinkButton label=text::TO_CHART icon=icons::CHART href="#/records/simon" /> }
                .into_any()
        }
        _ => return None,
    })
}

fn playbacks(session: Session) -> AnyView {
    let play_this = move || {
        let sequence = session.game.read().sequence().to_vec();
        session.play_back(sequence);
    };
    let play_longest = move || session.play_back(session.longest());
    view! {
        <Button label=text::PLAY_THIS icon=icons::PLAY on_press=play_this />
        <When test=move || !session.longest().is_empty()>
            <Button label=text::PLAY_LONGEST icon=icons::PLAY on_press=play_longest />
        </When>
    }
    .into_any()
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
                <span class=class>{move || page::pad(pad, cue)}</span>
            </dd>
            " "
        </div>
    }
    .into_any()
}

/// Shares the day's attempt, even after a better replay.
fn daily_result(session: Session, day: Day) -> Option<AnyView> {
    let attempt = look(|store| lifecycle::daily::attempt(store, super::ABOUT.name, day))?;
    let record: Record = bytes::read(&attempt.summary.record)?;
    let (reached, variant) = (record.reached(), record.variant);
    let steps = move || text::steps(reached, variant);
    let summary = move || format!("{}: {}", page::TITLE, steps());
    let view = view! {
        <When test=move || !session.save.state.get().counts>
            <p class="soft">{text::FIRST_ATTEMPT} ": " {move || steps()}</p>
        </When>
        {daily::result(super::ABOUT.name, day, summary.into())}
    };
    Some(view.into_any())
}
