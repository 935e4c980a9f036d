//! What stands on a button and in the lit lamp. Paths are filled, on a 24×24 grid.

use denkpause::games::simon::{Cue, Pad};
use leptos::prelude::*;

/// Triangle, diamond, square, circle, star, cross, moon and heart.
const SHAPES: [&str; 8] = [
    "M12 3l9 15.5H3z",
    "m12 2 7.5 10L12 22 4.5 12z",
    "M5 5h14v14H5z",
    "M12 4a8 8 0 1 0 .01 0z",
    "m12 2.5 2.5 6.6 7 .3-5.5 4.4 1.9 6.8-5.9-3.9-5.9 3.9L8 13.8 2.5 9.4l7-.3z",
    "M9.5 3.5h5v6h6v5h-6v6h-5v-6h-6v-5h6z",
    "M11 3.5A8.6 8.6 0 1 0 20.3 14 7.2 7.2 0 0 1 11 3.5z",
    "M12 20.5 4.4 12.6A4.8 4.8 0 0 1 12 7a4.8 4.8 0 0 1 7.6 5.6z",
];

/// Apple, sun, tree, fish, cat, umbrella, boat and house.
const PICTURES: [&str; 8] = [
    "M12 9C7 6 3.5 9.5 4.5 14.5 5.5 19 8.5 22.5 12 20.5c3.5 2 6.5-1.5 7.5-6C20.5 9.5 17 6 12 9zm0 0q0-3-2-5 2 2 2 5zm1.5-4c0-2 1.5-3 3.5-3 0 2-1.5 3-3.5 3z",
    "M12 7.5a4.5 4.5 0 1 0 .01 0zM12 1.5v3m0 15v3M1.5 12h3m15 0h3M4.6 4.6l2.1 2.1m10.6 10.6 2.1 2.1m0-14.8-2.1 2.1M6.7 17.3l-2.1 2.1",
    "m12 2 4.5 6h-2l4 5h-2.5l4 5h-7v4h-2v-4H4l4-5H5.5l4-5h-2z",
    "M2 12c3-7 11-7 15-1l4.5-3.5v9L17 13c-4 6-12 6-15-1zm5.5-2.7a1.7 1.7 0 1 0 .01 0z",
    "m4.5 3.5 5 3.5h5l5-3.5.5 9c0 5-3.5 8-8 8s-8-3-8-8zm4.2 7a1.8 1.8 0 1 0 .01 0zm6.6 0a1.8 1.8 0 1 0 .01 0zM9.6 15.3l2.4 3 2.4-3z",
    "M2.5 12a9.5 9 0 0 1 19 0q-3.2-2.5-6.3 0-3.2-2.5-6.4 0-3.1-2.5-6.3 0zM12 11v8.5a2 2 0 0 1-4 0 2 2 0 0 0 4 0z",
    "M3 17h18l-3 4H6zm10.5-15 6.5 12h-6.5zm-3 4v8H5z",
    "m12 3 9.5 8.5H19v9h-4.5V14h-5v6.5H5v-9H2.5z",
];

/// The class that gives an element a button's colour.
pub fn colour_class(pad: Pad) -> String {
    format!("colour-{}", pad.digit())
}

pub fn glyph(pad: Pad, cue: Cue) -> AnyView {
    let paths = match cue {
        Cue::Colours | Cue::Tones => &SHAPES,
        Cue::Pictures => &PICTURES,
        Cue::Digits => {
            let digit = pad.digit().to_string();
            return view! { <span class="glyph" aria-hidden="true">{digit}</span> }.into_any();
        }
    };
    drawing(paths[pad as usize])
}

/// Stands for any tone.
pub fn note() -> AnyView {
    drawing(
        "M9.5 5.5 19 3v3L9.5 8.5zm0 3V18M19 6v9.5M7 15.5a2.5 2.5 0 1 0 .01 0zm9.5-2.5a2.5 2.5 0 1 0 .01 0z",
    )
}

fn drawing(path: &'static str) -> AnyView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}
