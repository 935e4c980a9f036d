//! One finger: a tap, or a long press that flags.
//!
//! A timer detects the long press, because only Android fires `contextmenu` for it, and iOS does
//! not.

use super::{Input, pixels, set_style};
use crate::browser::lifetime::{Task, listen};
use crate::minesweeper::settings::LONG_PRESS_MS;
use crate::ui::double_tap::is_stray;
use denkpause::games::minesweeper::{Cell, Gesture};
use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent, Touch, TouchEvent};

/// A finger that moves further is scrolling.
const TOLERANCE_PX: i32 = 8;
const ECHO_MS: u32 = 500;
const BUZZ_MS: u32 = 25;

#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    x: i32,
    y: i32,
}

impl Press {
    fn is_left_by(self, finger: &Touch) -> bool {
        let (right, down) = (finger.client_x() - self.x, finger.client_y() - self.y);
        right.abs().max(down.abs()) > TOLERANCE_PX
    }
}

pub fn bind(input: Input, grid: &HtmlElement) {
    let cells = input.cells;
    let press = StoredValue::new(None::<Press>);
    let hold = Task::idle();
    let end = move || {
        hold.cancel();
        cells.preview(None);
        press.write_value().take()
    };
    let follow = move |event: &TouchEvent| {
        if let (Some(press), Some(finger)) = (press.get_value(), event.changed_touches().get(0))
            && press.is_left_by(&finger)
        {
            end();
        }
    };

    listen(grid, "touchstart", move |event: &TouchEvent| {
        end();
        // A touch that only stops a scroll is no tap. Browsers mark it by making it not cancelable.
        let stops_a_glide = event.is_trusted() && !event.cancelable();
        let is_alone = event.touches().length() == 1;
        let Some(finger) = event
            .touches()
            .get(0)
            .filter(|_| is_alone && !stops_a_glide && !is_stray())
        else {
            return;
        };
        let (x, y) = (finger.client_x(), finger.client_y());
        let Some(cell) = cells.hit(event, x, y) else {
            return;
        };
        press.set_value(Some(Press { cell, x, y }));
        cells.preview(Some(input.tap(cell)));
        if input.can_flag(cell) {
            hold.start(async move {
                TimeoutFuture::new(LONG_PRESS_MS.get()).await;
                end();
                let before = cells.view(cell);
                input.emit(Gesture::Flag(cell));
                if cells.view(cell) != before {
                    confirm(input, cell, x, y);
                }
            });
        }
    });
    listen(grid, "touchmove", follow);
    listen(grid, "touchend", move |event: &TouchEvent| {
        // Or the browser would follow up with mouse events and a click.
        if event.cancelable() {
            event.prevent_default();
        }
        follow(event);
        if let Some(press) = end() {
            input.emit(input.tap(press.cell));
        }
    });
    listen(grid, "touchcancel", move |_: &TouchEvent| {
        end();
    });
    // A second finger counts wherever it lands.
    listen(&window(), "pointerdown", move |event: &PointerEvent| {
        if !event.is_primary() {
            end();
        }
    });
}

/// The finger hides its cell, so a copy of it rises above the finger.
fn confirm(input: Input, cell: Cell, x: i32, y: i32) {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(BUZZ_MS);
    }
    input.cells.drawn(|drawing| {
        let echo: HtmlElement = document().create_element("div").ok()?.unchecked_into();
        echo.set_class_name(&["echo ", &drawing.element(cell)?.class_name()].concat());
        set_style(&echo, "left", &pixels(x.into()));
        set_style(&echo, "top", &pixels(y.into()));
        drawing.frame.append_child(&echo).ok()?;
        Timeout::new(ECHO_MS, move || echo.remove()).forget();
        Some(())
    });
}
