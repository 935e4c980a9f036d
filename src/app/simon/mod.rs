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
use crate::ui::{Button, Dialog, HowToPlay, Page, Status, Tool, When, icons};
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
    title: text::TITLE,
    blurb: text::BLURB,
    picture: include_str!("picture.svg"),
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
    view! {
        <Page name="simon" title=ABOUT.title tools=tools(session, options_open)>
            <div class="simon-game">
                <Field session />
                <Status text=move || sentence.get() />
                <div class="simon-below">
                    <When test=move || !session.is(Stage::Over)>
                        <div class="actions simon-controls">{controls(session)}</div>
                    </When>
                    <When test=move || session.is(Stage::Over)>{result::result(session)}</When>
                    {status::caption(session)}
                </div>
            </div>
            <HowToPlay paragraphs=text::HOW_TO_PLAY />
            <Dialog title=common::OPTIONS open=options_open>
                {options::options(session, options_open)}
            </Dialog>
        </Page>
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

fn tools(session: Session, options_open: RwSignal<bool>) -> AnyView {
    let new_game = move || {
        session.new_game();
        session.focus_field();
    };
    let open_options = move || {
        session.pause();
        options_open.set(true);
    };
    view! {
        <When test=move || session.game.read().is_under_way()>
            <Tool
                label=text::PAUSE
                icon=icons::PAUSE
                pressed=Signal::derive(move || session.is(Stage::Paused))
                on_press=move || session.toggle_pause()
            />
        </When>
        <When test=move || !session.game.read().sequence().is_empty() && !session.save.state.get().is_binding>
            <Tool label=common::NEW_GAME icon=icons::RESTART on_press=new_game />
        </When>
        <Tool
            label=text::MUTE
            icon=|| if MUTED.get() { icons::SOUND_OFF } else { icons::SOUND_ON }
            pressed=Signal::derive(|| MUTED.get())
            on_press=move || session.toggle_mute()
        />
        <Tool label=common::OPTIONS icon=icons::OPTIONS on_press=open_options />
    }
    .into_any()
}

fn controls(session: Session) -> AnyView {
    let go = move |label| {
        let disabled = Signal::derive(move || settings::is_inaudible(session.variant().cue));
        let on_press = move || session.go();
        view! { <Button label icon=icons::PLAY primary=true disabled on_press /> }
    };
    let difficulty = move || {
        format!(
            "{}: {}",
            text::DIFFICULTY,
            text::difficulty(session.variant())
        )
    };
    view! {
        <When test=move || session.is(Stage::Ready)>{go(text::START)}</When>
        <When test=move || session.is(Stage::Ready) && session.day.is_none()>
            <Button label=difficulty on_press=move || session.step_difficulty() />
        </When>
        <When test=move || session.is(Stage::Paused)>{go(text::SHOW_AGAIN)}</When>
        <When test=move || session.is(Stage::Paused) && session.game.read().hides_steps()>
            <Button label=text::SHOW_ALL on_press=move || session.go_with_all_steps() />
        </When>
        <When test=move || session.is_running()><Progress session /></When>
    }
    .into_any()
}
