//! What the two dialogs hold: the options, and how to play.

use super::session::Session;
use super::settings::{
    self, BUTTONS, CUE, GOAL, LIT_BUTTON, MODE, NARRATION, NEVER_DULL, SPEED, TIME_LIMIT,
};
use super::text::{self, options as names};
use crate::browser::focus::rescue_focus;
use crate::text::Text;
use crate::ui::{Button, Choice, Folded, When, choice_of, icons, select_of, switch_of};
use denkpause::games::simon::{Cue, Mode};
use leptos::prelude::*;

/// Pass and play is one choice here, whatever the number of players.
const MODES: [Mode; 6] = [
    Mode::Grow,
    Mode::Training,
    Mode::Fresh,
    Mode::Backwards,
    Mode::NewestOnly,
    Mode::TwoPlayers,
];

pub fn options(session: Session, open: RwSignal<bool>) -> AnyView {
    if session.day.is_some() {
        return aids(session);
    }
    view! {
        {difficulty()}
        {mode()}
        {session.save.way_back_button(open)}
        <Folded>{aids(session)}<hr />{rules(session)}</Folded>
    }
    .into_any()
}

/// Sets speed and time limit together, and shows no level while they are set apart.
fn difficulty() -> AnyView {
    let options = text::LEVELS.iter().map(|&(_, name)| name.into()).collect();
    let selected = Signal::derive(|| {
        let level = settings::variant().difficulty();
        level.map_or(text::LEVELS.len(), |level| level as usize)
    });
    let on_pick = Callback::new(|index: usize| settings::set_difficulty(text::LEVELS[index].0));
    view! { <Choice label=names::DIFFICULTY options selected on_pick /> }.into_any()
}

fn mode() -> AnyView {
    let options = MODES.iter().map(|&mode| text::mode(mode).into()).collect();
    let selected = Signal::derive(|| {
        let index = MODES.iter().position(|&mode| mode == MODE.get());
        index.unwrap_or(MODES.len() - 1)
    });
    let on_pick = Callback::new(|index: usize| MODE.set(MODES[index]));
    view! {
        <div class="modes">
            <Choice label=names::MODE options selected on_pick />
            <p class="soft" aria-live="polite">{|| text::how_it_goes(MODE.get()).to_string()}</p>
        </div>
        <When test=|| MODE.get().players().is_some()>
            {choice_of(names::PLAYERS, MODE, names::PLAYER_COUNTS)}
        </When>
    }
    .into_any()
}

/// What changes neither the game nor the best score that it counts for.
fn aids(session: Session) -> AnyView {
    view! {
        {select_of(names::NARRATION, NARRATION, names::NARRATIONS)}
        <p class="soft">{names::NARRATION_HELP}</p>
        <When test=move || session.variant().cue != Cue::Tones>
            {switch_of(names::LIT_BUTTON, LIT_BUTTON)}
        </When>
    }
    .into_any()
}

fn rules(session: Session) -> AnyView {
    let unmute = move || {
        session.toggle_mute();
        rescue_focus(".signals :checked");
    };
    view! {
        <div class="signals">
            {choice_of(names::CUE, CUE, names::CUES)}
            <div aria-live="polite">
                <When test=|| settings::is_inaudible(CUE.get())>
                    <div class="needs-sound">
                        <p class="error">{text::TONES_NEED_SOUND}</p>
                        <Button label=names::UNMUTE icon=icons::SOUND_ON on_press=unmute />
                    </div>
                </When>
            </div>
        </div>
        {choice_of(names::BUTTONS, BUTTONS, names::BUTTON_COUNTS)}
        <When test=settings::has_goal>{choice_of(names::GOAL, GOAL, names::GOALS)}</When>
        {choice_of(names::SPEED, SPEED, names::SPEEDS)}
        {choice_of(names::TIME_LIMIT, TIME_LIMIT, names::TIME_LIMITS)}
        {switch_of(names::NEVER_DULL, NEVER_DULL)}
    }
    .into_any()
}

pub fn how_to_play() -> AnyView {
    let paragraph = |&text: &Text| view! { <p>{text}</p> }.into_any();
    let paragraphs: Vec<_> = names::HOW_TO_PLAY.iter().map(paragraph).collect();
    view! { {paragraphs} <Folded title=names::KEYS><p>{names::KEYS_HELP}</p></Folded> }.into_any()
}
