//! Mouse, touch, keys and screen readers.

use super::session::Session;
use super::settings::MUTED;
use super::sound;
use super::text;
use crate::browser::closest;
use crate::browser::keys::shortcut;
use crate::browser::lifetime::listen;
use crate::ui::OPEN_DIALOGS;
use crate::ui::notices::announce;
use denkpause::games::simon::{Buttons, Holds, Pad, Source};
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

/// A click this soon after a release over the same button belongs to that release.
const CLICK_FOLLOWS_MS: f64 = 400.0;
/// Four keys that form a square like the four buttons. The codes hold for any keyboard layout.
const CORNER_KEYS: [&str; 4] = ["KeyQ", "KeyW", "KeyS", "KeyA"];

/// Listens on the window, because a press may end anywhere.
pub fn listen_to_player(session: Session) {
    listen_to_pointers(session);
    listen(&window(), "keydown", move |event| key_down(session, event));
    listen(&window(), "keyup", move |event: &KeyboardEvent| {
        if focused_pad(session, event).is_some() {
            event.prevent_default();
        }
        session.handle(&|holds| holds.release(Source::Key(event.key_code()), None));
    });
    listen(&window(), "blur", move |_: &Event| {
        session.handle(&Holds::cancel_all)
    });
    listen(&document(), "visibilitychange", move |_: &Event| {
        if document().hidden() {
            session.handle(&Holds::cancel_all);
            session.pause();
            sound::release();
        }
    });
}

fn listen_to_pointers(session: Session) {
    let last_release = Rc::new(Cell::new(None));
    listen(&window(), "pointerdown", move |event: &PointerEvent| {
        let Some(pad) = pad_under(session, event).filter(|_| event.button() == 0) else {
            return;
        };
        // A touch is captured by the element it lands on, which would hide where it ends.
        let _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
        sound::wake(session.variant().cue);
        session.handle(&|holds| holds.push(pointer(event), pad, event.time_stamp()));
    });
    let released = last_release.clone();
    listen(&window(), "pointerup", move |event: &PointerEvent| {
        let over = pad_under(session, event);
        released.set(over.map(|pad| ((pad, event.is_trusted()), event.time_stamp())));
        session.handle(&|holds| holds.release(pointer(event), over));
    });
    listen(&window(), "pointercancel", move |event: &PointerEvent| {
        session.handle(&|holds| holds.release(pointer(event), None));
    });
    listen(&window(), "click", move |event: &Event| {
        let release = last_release.take();
        let Some(pad) = pad_under(session, event) else {
            return;
        };
        sound::wake(session.variant().cue);
        // The click that follows a release is the same press, and must not count twice. A long or
        // doubled touch has no such click, so time and origin must match too.
        let is_echo = |(released, at)| {
            released == (pad, event.is_trusted()) && event.time_stamp() < at + CLICK_FOLLOWS_MS
        };
        if !release.is_some_and(is_echo) {
            session.click(pad);
        }
    });
}

fn pointer(event: &PointerEvent) -> Source {
    Source::Pointer(event.pointer_id())
}

fn pad_under(session: Session, event: &Event) -> Option<Pad> {
    let digit = closest(event, ".pad")?.get_attribute("aria-keyshortcuts")?;
    pad_with_digit(session, &digit)
}

fn pad_with_digit(session: Session, digit: &str) -> Option<Pad> {
    let index = digit.parse::<usize>().ok()?.checked_sub(1)?;
    session.variant().buttons.pads().get(index).copied()
}

/// The button that Enter or the space bar holds.
fn focused_pad(session: Session, event: &KeyboardEvent) -> Option<Pad> {
    pad_under(session, event).filter(|_| activates(event))
}

fn activates(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

fn pad_of_key(session: Session, event: &KeyboardEvent) -> Option<Pad> {
    let (code, buttons) = (event.code(), session.variant().buttons);
    let corner = CORNER_KEYS.iter().position(|&key| key == code);
    match corner.filter(|_| buttons == Buttons::Four) {
        Some(index) => Some(buttons.pads()[index]),
        None => pad_with_digit(session, code.strip_prefix("Digit").unwrap_or(&event.key())),
    }
}

fn key_down(session: Session, event: &KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut || OPEN_DIALOGS.get() > 0 || closest(event, "select").is_some() {
        return;
    }
    let pad = focused_pad(session, event).or_else(|| pad_of_key(session, event));
    if pad.is_some() {
        event.prevent_default();
    }
    if event.repeat() {
        return;
    }
    if let Some(pad) = pad {
        sound::wake(session.variant().cue);
        let key = Source::Key(event.key_code());
        return session.handle(&|holds| holds.push(key, pad, event.time_stamp()));
    }
    match &*shortcut(event).unwrap_or_default() {
        "p" => session.toggle_pause(),
        "m" => {
            session.toggle_mute();
            // The focus is not on the button, so its new state is not read out.
            announce(
                if MUTED.get() {
                    text::SOUND_OFF
                } else {
                    text::SOUND_ON
                }
                .to_string(),
            );
        }
        "enter" if closest(event, "a, button, summary").is_none() => session.go(),
        _ => (),
    }
}
