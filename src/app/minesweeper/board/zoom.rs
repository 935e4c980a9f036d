//! Changing the size of the cells. Panning is the frame's own scrolling.

use super::drawing::Drawing;
use super::{Cells, pixels, set_style};
use crate::browser::Setting;
use crate::browser::lifetime::listen;
use leptos::prelude::*;
use web_sys::{HtmlElement, TouchEvent, WheelEvent};

const SMALLEST_CELL_PX: f64 = 14.0;
const LARGEST_CELL_PX: f64 = 72.0;
/// What one key press or one notch of the wheel does.
pub const STEP: f64 = 1.15;
const WHEEL_PX_PER_STEP: f64 = 15.0;

/// Such as `30x16:28px 9x9:40px`: the cell size for each shape, the latest first.
const ZOOMS: Setting<String> = Setting::new("device.minesweeper.zooms", String::new());
const REMEMBERED_SHAPES: usize = 8;

/// Two fingers: the point between them, and how far apart they are.
#[derive(Clone, Copy)]
struct Grip {
    x: f64,
    y: f64,
    spread: f64,
}

impl Grip {
    fn of(event: &TouchEvent) -> Option<Self> {
        let finger = |index| {
            let touch = event.touches().get(index)?;
            Some((f64::from(touch.client_x()), f64::from(touch.client_y())))
        };
        let ((x, y), (other_x, other_y)) = (finger(0)?, finger(1)?);
        let (right, down) = (other_x - x, other_y - y);
        Some(Self {
            x: x + right / 2.0,
            y: y + down / 2.0,
            spread: (right * right + down * down).sqrt().max(1.0),
        })
    }
}

#[derive(Clone, Copy)]
struct Pinch {
    first: Grip,
    last: Grip,
    cell_size: f64,
}

impl Pinch {
    fn factor(self) -> f64 {
        limited(self.cell_size * self.last.spread / self.first.spread) / self.cell_size
    }
}

fn limited(cell_size: f64) -> f64 {
    // `clamp` would bring in the code that prints floats, for its panic message.
    LARGEST_CELL_PX.min(cell_size.max(SMALLEST_CELL_PX))
}

pub fn bind(cells: Cells, frame: &HtmlElement) {
    let pinch = StoredValue::new(None::<Pinch>);
    listen(frame, "touchstart", move |event: &TouchEvent| {
        cells.drawn(|drawing| {
            let first = Grip::of(event).filter(|_| pinch.get_value().is_none())?;
            let grid = drawing.grid.get_bounding_client_rect();
            let origin = [pixels(first.x - grid.x()), pixels(first.y - grid.y())];
            set_style(&drawing.grid, "transform-origin", &origin.join(" "));
            let cell_size = drawing.cell_size();
            pinch.set_value(Some(Pinch {
                first,
                last: first,
                cell_size,
            }));
            Some(())
        });
    });
    // While the fingers move the board is only scaled, which needs no layout.
    listen(frame, "touchmove", move |event: &TouchEvent| {
        cells.drawn(|drawing| {
            let now = Pinch {
                last: Grip::of(event)?,
                ..pinch.get_value()?
            };
            if event.cancelable() {
                event.prevent_default();
            }
            let (right, down) = (
                pixels(now.last.x - now.first.x),
                pixels(now.last.y - now.first.y),
            );
            let scale = (now.factor() * 1000.0) as i32;
            let transform = format!("translate({right},{down}) scale({scale}e-3)");
            set_style(&drawing.grid, "transform", &transform);
            pinch.set_value(Some(now));
            Some(())
        });
    });
    for name in ["touchend", "touchcancel"] {
        listen(frame, name, move |_: &TouchEvent| {
            cells.drawn(|drawing| {
                let ended @ Pinch { first, last, .. } = pinch.write_value().take()?;
                set_style(&drawing.grid, "transform", "");
                resize(
                    cells,
                    drawing,
                    ended.factor(),
                    (first.x, first.y),
                    (last.x, last.y),
                );
                Some(())
            });
            cells.follow_frame();
        });
    }
    // A pinch on a touchpad arrives in this form too.
    listen(frame, "wheel", move |event: &WheelEvent| {
        if event.ctrl_key() {
            event.prevent_default();
            let factor = STEP.min(1.0 + (STEP - 1.0) * event.delta_y().abs() / WHEEL_PX_PER_STEP);
            let factor = if event.delta_y() < 0.0 {
                factor
            } else {
                1.0 / factor
            };
            let pointer = (event.client_x().into(), event.client_y().into());
            by(cells, factor, pointer);
        }
    });
}

/// How the board's entry in [`ZOOMS`] begins.
fn shape(drawing: &Drawing) -> String {
    let (columns, rows) = drawing.shown.columns_and_rows();
    format!("{columns}x{rows}:")
}

/// Applies the zoom that is remembered for this shape. Without one, the board fits the screen.
pub fn restore(cells: Cells, drawing: &Drawing) {
    let (zooms, shape) = (untrack(|| ZOOMS.get()), shape(drawing));
    let size = zooms.split(' ').find_map(|zoom| zoom.strip_prefix(&shape));
    let size = size.filter(|_| cells.remembers_zoom);
    set_style(&drawing.frame, "--zoomed", size.unwrap_or(""));
}

pub fn reset(cells: Cells) {
    cells.drawn(|drawing| {
        set_cell_size(cells, drawing, "");
        drawing.pan_to(cells.cursor());
        Some(())
    });
    cells.follow_frame();
}

/// An empty `size` fits the screen.
fn set_cell_size(cells: Cells, drawing: &Drawing, size: &str) {
    set_style(&drawing.frame, "--zoomed", size);
    if cells.remembers_zoom {
        let (before, shape) = (untrack(|| ZOOMS.get()), shape(drawing));
        let mut zooms = [&shape, size].concat();
        let others = before.split(' ').filter(|zoom| !zoom.starts_with(&shape));
        for zoom in others.take(REMEMBERED_SHAPES - 1) {
            zooms.extend([" ", zoom]);
        }
        ZOOMS.set(zooms);
    }
}

/// Zooms around a point of the viewport.
pub fn by(cells: Cells, factor: f64, around: (f64, f64)) {
    cells.drawn(|drawing| {
        resize(cells, drawing, factor, around, around);
        Some(())
    });
    cells.follow_frame();
}

/// Scrolls so that what was at `from` in the viewport is then at `to`.
fn resize(cells: Cells, drawing: &Drawing, factor: f64, from: (f64, f64), to: (f64, f64)) {
    let (before, old_size) = (drawing.grid.get_bounding_client_rect(), drawing.cell_size());
    let wanted = old_size * factor;
    let size = limited(if factor > 1.0 {
        wanted.ceil()
    } else {
        wanted.floor()
    });
    set_cell_size(cells, drawing, &pixels(size));
    let (after, factor) = (drawing.grid.get_bounding_client_rect(), size / old_size);
    drawing.frame.scroll_by_with_x_and_y(
        after.x() + (from.0 - before.x()) * factor - to.0,
        after.y() + (from.1 - before.y()) * factor - to.1,
    );
}
