//! Keeps the second half of a double tap from hitting whatever the first half has uncovered.
//!
//! A second press is dropped only if it comes at once, at the same spot, and the button that took
//! the first has gone from there or now does something else. So fast play loses no press.

use crate::browser::closest;
use crate::browser::lifetime::intercept;
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

/// From the end of the first press to the start of the second.
const DOUBLE_TAP_MS: f64 = 350.0;
const FINGER_SLACK_PX: i32 = 28;
const MOUSE_SLACK_PX: i32 = 5;

struct Press {
    control: Element,
    label: String,
    x: i32,
    y: i32,
    time: f64,
}

fn label(control: &Element) -> String {
    control
        .get_attribute("aria-label")
        .or(control.text_content())
        .unwrap_or_default()
}

impl Press {
    fn is_near(&self, event: &PointerEvent) -> bool {
        let slack = if event.pointer_type() == "mouse" {
            MOUSE_SLACK_PX
        } else {
            FINGER_SLACK_PX
        };
        (event.client_x() - self.x)
            .abs()
            .max((event.client_y() - self.y).abs())
            <= slack
    }

    /// Whether the control has gone from the pressed spot, or has another label now.
    fn has_uncovered(&self) -> bool {
        let now_there = document().element_from_point(self.x as f32, self.y as f32);
        !self.control.contains(now_there.as_deref()) || label(&self.control) != self.label
    }
}

thread_local! {
    static IS_STRAY: Cell<bool> = const { Cell::new(false) };
}

/// Whether the press under way is the rest of a double tap.
pub fn is_stray() -> bool {
    IS_STRAY.get()
}

pub fn ignore_double_taps() {
    let last = StoredValue::new_local(None::<Press>);
    let drop_if_stray = move |event: &Event| {
        // A click from a key or a screen reader is part of no tap.
        let is_lone = event.type_() == "click" && event.unchecked_ref::<MouseEvent>().detail() == 0;
        let is_dropped = is_stray() && !is_lone;
        if is_dropped {
            event.stop_immediate_propagation();
            event.prevent_default();
        }
        is_dropped
    };
    intercept(
        "pointerdown",
        Box::new(move |event| {
            let is_repeat = |first: &Press| {
                event.time_stamp() - first.time < DOUBLE_TAP_MS
                    && first.is_near(event.unchecked_ref())
            };
            IS_STRAY.set(
                last.read_value()
                    .as_ref()
                    .is_some_and(|first| is_repeat(first) && first.has_uncovered()),
            );
            drop_if_stray(event);
        }),
    );
    // A mouse that travels is aiming anew.
    intercept(
        "pointermove",
        Box::new(move |event| {
            last.write_value()
                .take_if(|first| !first.is_near(event.unchecked_ref()));
        }),
    );
    for name in ["mousedown", "click"] {
        intercept(
            name,
            Box::new(move |event| {
                let press: &MouseEvent = event.unchecked_ref();
                // A press on a backdrop closes its dialog without waiting for the click.
                let control = match name {
                    "click" => closest(event, "button, a, summary"),
                    _ => closest(event, "*").filter(|target| target.tag_name() == "DIALOG"),
                };
                if !drop_if_stray(event)
                    && press.detail() > 0
                    && let Some(control) = control
                {
                    last.set_value(Some(Press {
                        label: label(&control),
                        control,
                        x: press.client_x(),
                        y: press.client_y(),
                        time: event.time_stamp(),
                    }));
                }
            }),
        );
    }
    // A listener that could cancel `touchstart` would hold up all scrolling, so it is left to those
    // who act on it to ask [`is_stray`].
    for name in ["pointerup", "mouseup", "touchend", "contextmenu"] {
        intercept(name, Box::new(move |event| _ = drop_if_stray(event)));
    }
}
