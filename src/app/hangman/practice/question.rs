//! One word of a round: asked, studied, written and done.

use super::answer::Answer;
use super::pupil::Pupil;
use crate::browser::lifetime::{Task, detach};
use crate::browser::speech;
use crate::hangman::board::{keyboard, word};
use crate::hangman::text::{self as hangman, practice as text};
use crate::ui::notices::{announce_arrival, remark};
use crate::ui::{Button, Side, Status, When, fetched, icons, redrawn};
use denkpause::games::hangman::practice::spelling::{Typed, Verdict};
use denkpause::games::hangman::practice::{Action, Practice, PracticePhase};
use denkpause::games::hangman::{Game, Move};
use leptos::prelude::*;

pub fn view(pupil: Pupil) -> AnyView {
    let (board, answer) = (pupil.board, Answer::new(pupil));
    let guess = Callback::new(move |played| {
        if let Move::Guess(letter) = played {
            answer.put_aside();
            pupil.take(Action::Guess(letter));
        }
    });
    keyboard::listen_to_keys(board, guess);
    let speaking = Task::idle();
    let is_spoken = move || pupil.ask(|practice| practice.spoken().is_some());
    let speak = move || {
        if is_spoken() {
            speaking.start(async move {
                if let Some(read) = fetched!(wordlink_extras, read_aloud, fn(Pupil)).await {
                    read(pupil);
                }
            });
        }
    };
    let is = move |phase| pupil.phase() == phase;
    let stage = move |game: &Game| {
        let game = game.clone();
        speak();
        announce_arrival(text::question(&game));
        view! {
            {word::hint(board)}
            <When test=move || is(PracticePhase::Asking)>{word::blanks(board, &game)}</When>
            <When test=move || !is(PracticePhase::Asking)>{spelling(pupil)}</When>
        }
        .into_any()
    };
    let keys = move |game: &Game| {
        let alphabet = game.alphabet().clone();
        view! { <When test=move || is(PracticePhase::Asking)>{keyboard::keys(board, &alphabet, guess)}</When> }
            .into_any()
    };
    let onward = move |label, action: Action| {
        let on_press = move || pupil.take(action.clone());
        view! { <div class="onward"><Button label primary=true on_press /></div> }.into_any()
    };
    let is_shown = Signal::derive(move || is(PracticePhase::Studying) || is(PracticePhase::Done));
    let place = move || {
        pupil.ask(|practice| {
            let is_back = practice.question().is_some_and(|asked| asked.returns > 0);
            text::place(practice.place(), is_back)
        })
    };
    let progress =
        view! { <span>{place}</span> <span>{move || hangman::known(pupil.known())}</span> };
    view! {
        <div class=move || board.class() + " practice">
            {board.head(progress.into_any())}
            <div class="surface">
                {board.per_game(stage)}
                {redrawn(move || pupil.ask(near_miss))}
                {answer.view()}
            </div>
            <div class="key-area">
                {board.per_game(keys)}
                <When test=move || is(PracticePhase::Studying)>{onward(text::COVER, Action::Cover)}</When>
                <When test=move || is(PracticePhase::Done)>{onward(text::NEXT_WORD, Action::Next)}</When>
            </div>
            <Side><Status text=move || pupil.ask(|own| text::status(own, pupil.refusal())) /></Side>
            <div class="thumb">
                <When test=is_spoken>
                    <Button label=text::LISTEN icon=icons::SOUND_ON on_press=speak />
                </When>
                <Button
                    label=text::SHOW_WORD
                    icon=icons::BULB
                    disabled=is_shown
                    on_press=move || pupil.take(Action::GiveUp)
                />
                <Button label=text::STOP icon=icons::PAUSE on_press=move || pupil.take(Action::Stop) />
            </div>
        </div>
    }
    .into_any()
}

fn read_aloud(pupil: Pupil) {
    let spoken = |own: &Practice| own.spoken().map(|(word, tag)| (word, tag.to_owned()));
    if let Some((word, language)) = untrack(|| pupil.ask(spoken)) {
        detach(async move {
            speech::voices_listed().await;
            speech::hush();
            if speech::speak(&word, &language).is_none() {
                remark(text::NO_VOICE);
            }
        });
    }
}

/// The word as its list has it. While it is written from memory it is not in the page.
fn spelling(pupil: Pupil) -> AnyView {
    let word = move || match pupil.phase() {
        PracticePhase::Studying | PracticePhase::Done => {
            pupil.board.ask(|game| game.entry().with_article())
        }
        _ => "…".into(),
    };
    let length = pupil
        .board
        .ask(|game| game.entry().with_article().chars().count());
    view! {
        <div class="word" tabindex="-1" style:--across=length.to_string()>
            <p class="spelling" dir="auto" translate="no">{word}</p>
        </div>
    }
    .into_any()
}

/// The answer with its wrong places marked. The status says the same in words.
fn near_miss(practice: &Practice) -> AnyView {
    let places = match practice.question().and_then(|asked| asked.answer.as_ref()) {
        Some((_, Verdict::Near(places))) => &places[..],
        _ => &[],
    };
    let place = |place: &Typed| {
        let (class, letter) = match *place {
            Typed::Right(letter) => ("", letter),
            Typed::Extra(letter) => ("off extra", letter),
            Typed::Missing => ("off", '_'),
            Typed::WrongCase(letter) | Typed::WrongAccent(letter) | Typed::Wrong(letter) => {
                ("off", letter)
            }
        };
        view! { <span class=class>{String::from(letter)}</span> }.into_any()
    };
    let places: Vec<_> = places.iter().map(place).collect();
    view! { <p class="near-miss" dir="auto" translate="no" aria-hidden="true">{places}</p> }
        .into_any()
}
