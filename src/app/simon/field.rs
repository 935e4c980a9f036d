//! The lamp and the buttons around it.

use super::glyphs::{colour_class, glyph, note};
use super::session::{Session, Stage};
use crate::simon::text;
use crate::ui::redrawn;
use denkpause::games::simon::{Cue, Pad, Status};
use leptos::prelude::*;

#[component]
pub fn Field(session: Session) -> impl IntoView {
    // Drawing the buttons anew takes the focus from them, so it waits for a change of rules.
    let layout = Memo::new(move |_| (session.variant().buttons, session.variant().cue));
    let pads = move || {
        let (buttons, cue) = layout.get();
        let pads = buttons.pads().iter().map(|&pad| button(session, pad, cue));
        pads.collect::<Vec<_>>().into_any()
    };
    let class = move || {
        let mood = match session.game.read().status() {
            Status::Won => "won",
            _ if session.takes_presses() => "open",
            _ => "",
        };
        format!("simon-field of-{} {mood}", layout.get().0.pads().len())
    };
    view! {
        <div
            node_ref=session.field
            class=class
            role="group"
            aria-label=text::FIELD
            tabindex="-1"
            on:contextmenu=|event| event.prevent_default()
        >
            <Lamp session />
            {redrawn(pads)}
        </div>
    }
}

#[component]
fn Lamp(session: Session) -> impl IntoView {
    let lit = move || session.lights.get().lamp;
    let cue = move || session.variant().cue;
    let sets_difficulty = move || session.is(Stage::Ready) && session.day.is_none();
    // A colour would make digits and pictures needless, and would give a tone away.
    let has_colour = move || match cue() {
        Cue::Colours => true,
        Cue::Tones => false,
        Cue::Digits | Cue::Pictures => session.lights.get().is_pressed,
    };
    let class = move || match lit() {
        None if sets_difficulty() => "lamp dial".into(),
        None => "lamp".into(),
        Some(pad) if has_colour() => ["lamp lit ", &colour_class(pad)].concat(),
        Some(_) => "lamp lit plain".into(),
    };
    let face = move || match (lit(), cue()) {
        (None, _) if sets_difficulty() => {
            view! { <span class="level">{text::difficulty(session.variant())}</span> }.into_any()
        }
        (None, _) => ().into_any(),
        (Some(_), Cue::Tones) => note(),
        (Some(pad), cue) => glyph(pad, cue),
    };
    let time_left = move || session.lights.get().time_left.unwrap_or(0).to_string();
    view! {
        <div class="countdown" style:--left=time_left />
        <div
            class=class
            role="img"
            aria-label=move || text::lamp(lit(), cue())
            on:click=move |_| session.step_difficulty()
        >
            {redrawn(face)}
        </div>
    }
}

fn button(session: Session, pad: Pad, cue: Cue) -> AnyView {
    let class = move || {
        let lights = session.lights.get();
        let state = match session.game.read().status() {
            Status::Lost(mistake) if mistake.right == pad => " right",
            Status::Lost(mistake) if mistake.pressed == Some(pad) => " wrong",
            _ if lights.is_pressed && lights.lamp == Some(pad) => " down",
            _ => "",
        };
        ["pad ", &colour_class(pad), state].concat()
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=move || text::pad(pad, cue)
            aria-keyshortcuts=pad.digit().to_string()
        >
            {glyph(pad, cue)}
        </button>
    }
    .into_any()
}
