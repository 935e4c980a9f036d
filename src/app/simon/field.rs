//! The lamp and the buttons around it.

use super::glyphs::{colour_class, glyph, note};
use super::session::{Session, Stage};
use super::settings::LIT_BUTTON;
use super::text;
use crate::ui::{Icon, icons, redrawn};
use denkpause::games::simon::{Cue, Pad, Variant};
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
        let mood = match (session.is_triumph(), session.takes_presses()) {
            (true, _) => "won",
            (_, true) => "open",
            _ => "",
        };
        format!("simon-field of-{} {mood}", layout.get().0.pads().len())
    };
    // With `role="group"`, a screen reader would keep the digit keys for its own commands.
    view! {
        <div
            node_ref=session.field
            class=class
            role="application"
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
        (None, _) if sets_difficulty() => dial(session.variant()),
        (None, _) if session.is(Stage::Over) => {
            let reached = session.game.read().reached().to_string();
            view! { <span class="glyph">{reached}</span> }.into_any()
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

/// A notch for each level, and a sign that a press turns to the next.
fn dial(variant: Variant) -> AnyView {
    let notches = variant.difficulty().map_or(0, |level| level as usize + 1);
    view! {
        <span class="notches" style:--set=notches.to_string() />
        <b>{text::difficulty(variant)}</b>
        <span class="turn"><Icon path=icons::RESTART />{text::CHANGE}</span>
    }
    .into_any()
}

fn button(session: Session, pad: Pad, cue: Cue) -> AnyView {
    let class = move || {
        let lights = session.lights.get();
        let is_lit = lights.lamp == Some(pad);
        let state = match session.game.read().mistake() {
            _ if is_lit && lights.is_pressed => " down",
            _ if is_lit && LIT_BUTTON.get() && cue != Cue::Tones => " shown",
            Some(mistake) if mistake.right == pad => " right",
            Some(mistake) if mistake.pressed == Some(pad) => " wrong",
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
