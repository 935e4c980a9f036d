//! The mouse, and the lone clicks of screen readers.
//!
//! These are mouse events: a second button, pressed while one is held, fires no `pointerdown`.

use super::Input;
use crate::browser::lifetime::listen;
use denkpause::games::minesweeper::{Button, Buttons, Gesture};
use leptos::prelude::*;
use web_sys::{HtmlElement, MouseEvent};

/// A click or menu that follows a release this closely is that release's own.
const OWN_CLICK_MS: f64 = 50.0;

pub fn bind(input: Input, grid: &HtmlElement) {
    let cells = input.cells;
    let buttons = StoredValue::new(Buttons::default());
    let last_release = StoredValue::new(None::<(i16, f64)>);
    let follows_release = move |event: &MouseEvent| {
        last_release
            .write_value()
            .take()
            .is_some_and(|(button, time)| {
                button == event.button() && event.time_stamp() - time <= OWN_CLICK_MS
            })
    };
    let hit = move |event: &MouseEvent| cells.hit(event, event.client_x(), event.client_y());
    let meant = move |gesture| match gesture {
        Gesture::Open(cell) => input.tap(cell),
        other => other,
    };
    let respond = move |at, gesture: Option<Gesture>| {
        cells.preview(buttons.get_value().preview(at).map(meant));
        if let Some(gesture) = gesture {
            input.emit(meant(gesture));
        }
    };

    listen(&window(), "mousedown", move |event: &MouseEvent| {
        // A release may have gone unseen, under a menu or in another window.
        if event.buttons().count_ones() <= 1 {
            buttons.set_value(Buttons::default());
        }
        let (at, Some(button)) = (hit(event), button(event)) else {
            return;
        };
        match at {
            Some(cell) => cells.move_cursor(cell),
            None if buttons.get_value().any_held() => {}
            None => return,
        }
        if button == Button::Middle {
            // It would start scrolling.
            event.prevent_default();
        }
        let gesture = buttons.write_value().press(button, at);
        respond(at, gesture);
    });
    listen(&window(), "mousemove", move |event: &MouseEvent| {
        if buttons.get_value().any_held() {
            if event.buttons() == 0 {
                buttons.set_value(Buttons::default());
            }
            respond(hit(event), None);
        }
    });
    listen(&window(), "mouseup", move |event: &MouseEvent| {
        if let Some(button) = button(event).filter(|_| buttons.get_value().any_held()) {
            last_release.set_value(Some((event.button(), event.time_stamp())));
            let at = hit(event);
            let gesture = buttons.write_value().release(button, at);
            respond(at, gesture);
        }
    });
    listen(grid, "click", move |event: &MouseEvent| {
        if !follows_release(event)
            && let Some(cell) = hit(event)
        {
            input.emit(input.tap(cell));
        }
    });
    // Windows opens the menu on release, by when a quick hand may have left the board.
    listen(&window(), "contextmenu", move |event: &MouseEvent| {
        let is_held = buttons.get_value().any_held();
        if is_held || hit(event).is_some() || follows_release(event) {
            event.prevent_default();
        }
    });
}

fn button(event: &MouseEvent) -> Option<Button> {
    match event.button() {
        // Ctrl and a click is the right button of a Mac.
        0 if event.ctrl_key() && event.type_() == "mousedown" => Some(Button::Right),
        0 if event.shift_key() => Some(Button::ShiftLeft),
        0 => Some(Button::Left),
        1 => Some(Button::Middle),
        2 => Some(Button::Right),
        _ => None,
    }
}
