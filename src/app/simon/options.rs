//! The options dialog's content.

use super::settings::{self, BUTTONS, CUE, GOAL, MODE, NARRATION, NEVER_DULL, SPEED, TIME_LIMIT};
use super::table::Table;
use crate::text::simon as text;
use crate::ui::{Button, WayBack, When, choice_of, icons, select_of, switch_of};
use leptos::prelude::*;

pub fn options(table: Table, open: RwSignal<bool>) -> AnyView {
    view! {
        {(!table.is_daily).then(|| rules(table))}
        {select_of(text::NARRATION, NARRATION, text::NARRATIONS)}
        <p class="soft">{text::NARRATION_HELP}</p>
        <WayBack journal=table.journal open />
    }
    .into_any()
}

fn rules(table: Table) -> AnyView {
    view! {
        <div>
            {choice_of(text::CUE, CUE, text::CUES)}
            <div aria-live="polite">
                <When test=|| settings::is_inaudible(CUE.get())>
                    <div class="needs-sound">
                        <p class="error">{text::TONES_NEED_SOUND}</p>
                        <Button
                            label=text::UNMUTE
                            icon=icons::SOUND_ON
                            on_press=move || table.toggle_mute()
                        />
                    </div>
                </When>
            </div>
        </div>
        {choice_of(text::BUTTONS, BUTTONS, text::BUTTON_COUNTS)}
        {select_of(text::MODE, MODE, text::MODES)}
        {choice_of(text::SPEED, SPEED, text::SPEEDS)}
        {choice_of(text::TIME_LIMIT, TIME_LIMIT, text::TIME_LIMITS)}
        {choice_of(text::GOAL, GOAL, text::GOALS)}
        {switch_of(text::NEVER_DULL, NEVER_DULL)}
        <hr />
    }
    .into_any()
}
