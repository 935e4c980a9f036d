//! The Simon page.

mod field;
mod glyphs;
mod input;
mod options;
pub mod records;
mod result;
mod rounds;
mod session;
mod settings;
mod sound;
mod status;
mod text;

use crate::about::About;
use crate::daily;
use crate::text::common;
use crate::ui::notices::alert;
use crate::ui::{Button, Dialog, GamePage, Learn, Side, Status, When, icons, lazily, on_menu};
use denkpause::games::daily::Day;
use denkpause::games::simon::Game;
use denkpause::lifecycle::Playable;
use field::Field;
use leptos::prelude::*;
use session::{Session, Stage};
use settings::MUTED;
use status::Progress;

pub const ABOUT: About = About {
    name: Game::NAME,
    route: "#/simon",
    title: text::TITLE,
    blurb: text::BLURB,
    picture: || include_str!("picture.svg"),
};

/// `rest` is what follows `#/simon/` in the address.
pub fn page(rest: String) -> AnyView {
    match rest.split_once('/').unwrap_or((&rest, "")) {
        ("daily", date) => return daily::page(ABOUT.name, date, |day| screen(Some(day))),
        ("", _) => (),
        _ => alert(common::UNKNOWN_ADDRESS),
    }
    screen(None)
}

fn screen(day: Option<Day>) -> AnyView {
    let session = Session::open(day);
    input::listen_to_player(session);
    if day.is_none() {
        follow_settings(session);
    }
    let options_open = RwSignal::new(false);
    // The status is spoken whenever it is written, so it is written only when it changes.
    let sentence = Memo::new(move |_| status::sentence(session));
    on_menu(move |is_open| {
        if is_open {
            session.pause();
        }
    });
    let how_to_play = || lazily!(simon_extras, options::how_to_play());
    view! {
        <GamePage
            name=ABOUT.name
            title=ABOUT.title
            mode=move || match day {
                Some(_) => crate::text::daily::DAILY.to_string(),
                None => text::in_brief(session.variant()).to_string(),
            }
            options=options_open
            learn=Learn::HowToPlay(how_to_play)
            keys_to=&[".result .primary", ".simon-field"]
        >
            <div class="surface"><Field session /></div>
            <Side>
                <Status text=move || sentence.get() />
                <When test=move || !session.is(Stage::Over)>
                    <div class="actions simon-controls">{controls(session)}</div>
                    {status::score(session)}
                </When>
                <When test=move || session.is(Stage::Over)>
                    {lazily!(simon_extras, result::card(session: Session))}
                </When>
                {day.map(|day| daily::caption(ABOUT.name, day, session.save.state))}
            </Side>
            <div class="thumb">{tools(session)}</div>
            <Dialog title=common::OPTIONS open=options_open>
                {lazily!(simon_extras, options::options(session: Session, options_open: RwSignal<bool>))}
            </Dialog>
        </GamePage>
    }
    .into_any()
}

/// Other rules mean another game.
fn follow_settings(session: Session) {
    Effect::new(move |before: Option<_>| {
        let chosen = settings::variant();
        if before.is_some_and(|before| before != chosen) && untrack(|| session.variant()) != chosen
        {
            untrack(|| session.new_game());
        }
        chosen
    });
}

fn tools(session: Session) -> AnyView {
    let pause_label = move || match session.is(Stage::Paused) {
        true => text::RESUME.get(),
        false => text::PAUSE.get(),
    };
    view! {
        <Button
            label=pause_label
            icon=icons::PAUSE
            disabled=Signal::derive(move || !session.game.read().is_under_way())
            on_press=move || session.toggle_pause()
        />
        <Button
            label=text::MUTE
            icon=icons::SOUND_OFF
            pressed=Signal::derive(|| MUTED.get())
            on_press=move || session.toggle_mute()
        />
        <When test=move || session.day.is_none()>
            <Button
                label=common::NEW_GAME
                icon=icons::RESTART
                disabled=Signal::derive(move || !session.game.read().is_under_way())
                on_press=move || session.new_game()
            />
        </When>
    }
    .into_any()
}

fn controls(session: Session) -> AnyView {
    let go = move |label| {
        let disabled = Signal::derive(move || settings::is_inaudible(session.variant().cue));
        let on_press = move || session.go();
        view! { <Button label icon=icons::PLAY primary=true disabled on_press /> }
    };
    view! {
        <When test=move || session.is(Stage::Ready)>{go(text::START)}</When>
        <When test=move || session.is(Stage::Paused)>{go(text::SHOW_AGAIN)}</When>
        <When test=move || session.is(Stage::Paused) && session.game.read().hides_steps()>
            <Button label=text::SHOW_ALL on_press=move || session.go_with_all_steps() />
        </When>
        <When test=move || session.is_running()><Progress session /></When>
    }
    .into_any()
}
