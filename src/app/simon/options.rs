//! The options dialog's content.

use super::session::Session;
use super::settings::{self, BUTTONS, CUE, GOAL, MODE, NARRATION, NEVER_DULL, SPEED, TIME_LIMIT};
use crate::browser::focus::rescue_focus;
use crate::simon::text;
use crate::ui::{Button, Choice, When, choice_of, icons, select_of, switch_of};
use leptos::prelude::*;

pub fn options(session: Session, open: RwSignal<bool>) -> AnyView {
    view! {
        {session.day.is_none().then(|| rules(session))}
        {select_of(text::NARRATION, NARRATION, text::NARRATIONS)}
        <p class="soft">{text::NARRATION_HELP}</p>
        {session.save.way_back_button(open)}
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
    view! { <Choice label=text::DIFFICULTY options selected on_pick /> }.into_any()
}

fn rules(session: Session) -> AnyView {
    let unmute = move || {
        session.toggle_mute();
        rescue_focus(".signals :checked");
    };
    view! {
        {difficulty()}
        {choice_of(text::SPEED, SPEED, text::SPEEDS)}
        {choice_of(text::TIME_LIMIT, TIME_LIMIT, text::TIME_LIMITS)}
        <hr />
        <div class="signals">
            {choice_of(text::CUE, CUE, text::CUES)}
            <div aria-live="polite">
                <When test=|| settings::is_inaudible(CUE.get())>
                    <div class="needs-sound">
                        <p class="error">{text::TONES_NEED_SOUND}</p>
                        <Button label=text::UNMUTE icon=icons::SOUND_ON on_press=unmute />
                    </div>
                </When>
            </div>
        </div>
        {choice_of(text::BUTTONS, BUTTONS, text::BUTTON_COUNTS)}
        {select_of(text::MODE, MODE, text::MODES)}
        {choice_of(text::GOAL, GOAL, text::GOALS)}
        {switch_of(text::NEVER_DULL, NEVER_DULL)}
        <hr />
    }
    .into_any()
}
