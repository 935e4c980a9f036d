//! The Simon page.

mod field;
mod glyphs;
mod input;
mod options;
mod result;
mod rounds;
mod settings;
mod sound;
mod status;
mod table;

pub use table::RESULTS;

use crate::browser::notices::alert;
use crate::text::{shell, simon as text};
use crate::ui::{Button, Dialog, HowToPlay, Page, Status, Tool, When, icons};
use field::Field;
use leptos::prelude::*;
use settings::MUTED;
use status::Progress;
use table::{Stage, Table};

/// `rest` is what follows `#/simon/` in the address.
pub fn page(rest: String) -> AnyView {
    let is_daily = rest == "daily";
    if !is_daily && !rest.is_empty() {
        alert(shell::UNKNOWN_ADDRESS);
    }
    let table = Table::open(is_daily);
    input::listen_to_player(table);
    if !is_daily {
        follow_settings(table);
    }
    let options_open = RwSignal::new(false);
    // The status is spoken whenever it is written, so it is written only when it changes.
    let sentence = Memo::new(move |_| status::sentence(table));
    view! {
        <Page name="simon" title=shell::SIMON tools=tools(table, options_open)>
            <div class="simon-table">
                <Field table />
                <Status text=move || sentence.get() />
                <div class="simon-below">
                    <When test=move || !table.is(Stage::Over)>
                        <div class="actions simon-controls">{controls(table)}</div>
                    </When>
                    <When test=move || table.is(Stage::Over)>{result::result(table)}</When>
                    <p class="soft">{move || status::caption(table)}</p>
                </div>
            </div>
            <HowToPlay paragraphs=text::HOW_TO_PLAY />
            <Dialog title=shell::OPTIONS open=options_open>
                {options::options(table, options_open)}
            </Dialog>
        </Page>
    }
    .into_any()
}

/// Other rules mean another game.
fn follow_settings(table: Table) {
    Effect::new(move |before: Option<_>| {
        let chosen = settings::variant();
        if before.is_some_and(|before| before != chosen) {
            untrack(|| table.new_game());
        }
        chosen
    });
}

fn tools(table: Table, options_open: RwSignal<bool>) -> AnyView {
    let new_game = move || {
        table.new_game();
        table.focus_field();
    };
    let open_options = move || {
        table.pause();
        options_open.set(true);
    };
    view! {
        <When test=move || table.game.read().is_under_way()>
            <Tool
                label=text::PAUSE
                icon=icons::PAUSE
                pressed=Signal::derive(move || table.is(Stage::Paused))
                on_press=move || table.toggle_pause()
            />
        </When>
        <When test=move || !table.game.read().sequence().is_empty()>
            <Tool label=shell::NEW_GAME icon=icons::RESTART on_press=new_game />
        </When>
        <Tool
            label=text::MUTE
            icon=|| if MUTED.get() { icons::SOUND_OFF } else { icons::SOUND_ON }
            pressed=Signal::derive(|| MUTED.get())
            on_press=move || table.toggle_mute()
        />
        <Tool label=shell::OPTIONS icon=icons::OPTIONS on_press=open_options />
    }
    .into_any()
}

fn controls(table: Table) -> AnyView {
    let go = move |label| {
        let disabled = Signal::derive(move || settings::is_inaudible(table.variant().cue));
        let on_press = move || table.go();
        view! { <Button label icon=icons::PLAY primary=true disabled on_press /> }
    };
    let difficulty = move || {
        format!(
            "{}: {}",
            text::DIFFICULTY,
            text::difficulty(table.variant())
        )
    };
    view! {
        <When test=move || table.is(Stage::Ready)>{go(text::START)}</When>
        <When test=move || table.is(Stage::Ready) && !table.is_daily>
            <Button label=difficulty on_press=move || table.step_difficulty() />
        </When>
        <When test=move || table.is(Stage::Paused)>{go(text::SHOW_AGAIN)}</When>
        <When test=move || table.is(Stage::Paused) && table.game.read().hides_steps()>
            <Button label=text::SHOW_ALL on_press=move || table.go_with_all_steps() />
        </When>
        <When test=move || table.is_running()><Progress table /></When>
    }
    .into_any()
}
