//! The board: it shows cell views and emits gestures, and knows no game.

mod cells;
mod drawing;
mod keys;
mod mouse;
mod sight;
mod touch;
mod zoom;

pub use cells::{Cells, Note, Notes};

use crate::browser::lifetime::{listen, spawn};
use crate::minesweeper::text::board as text;
use crate::ui::When;
use denkpause::games::minesweeper::{Cell, CellView, Gesture};
use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlElement;

/// A tap or click on a number arrives as [`Gesture::Chord`].
#[component]
pub fn BoardView(
    cells: Cells,
    #[prop(into)] on_gesture: Callback<Gesture>,
    /// A tap or click flags instead of opening.
    #[prop(optional, into)]
    flagging: Option<Signal<bool>>,
    /// A long press or a flagging tap counts on an open cell too.
    #[prop(optional, into)]
    flags_open_cells: Option<Signal<bool>>,
    /// Shows the numbers of the columns and rows.
    #[prop(optional, into)]
    numbered: Option<Signal<bool>>,
) -> impl IntoView {
    let (frame, grid) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let input = Input {
        cells,
        on_gesture,
        flagging,
        flags_open_cells,
    };
    follow_screen(cells);
    Effect::new(move || {
        if let (Some(frame), Some(grid)) = (frame.get(), grid.get()) {
            cells.attach(&frame, &grid);
            mouse::bind(input, &grid);
            touch::bind(input, &grid);
            keys::bind(input, &grid);
            zoom::bind(cells, &frame);
            // A press on a scroll bar would take the keys away from the board.
            listen(&frame, "mousedown", move |event: &web_sys::Event| {
                if event.target() == event.current_target() {
                    event.prevent_default();
                }
            });
            let follow = move |_: &web_sys::Event| cells.follow_frame();
            listen(&frame, "scroll", follow);
            listen(&window(), "resize", follow);
        }
    });
    // The rulers take room from the cells.
    Effect::new(move || {
        numbered.get();
        spawn(async move {
            TimeoutFuture::new(0).await;
            cells.follow_frame();
        });
    });
    let ruler = |length: usize| -> String {
        (1..=length)
            .map(|number| format!("<span>{number}</span>"))
            .collect()
    };
    let size = move || cells.orientation().columns_and_rows();
    view! {
        <div class="board" translate="no">
            <div class="board-frame" node_ref=frame>
                <div class="board-sheet">
                    <When test=move || numbered.get() == Some(true)>
                        <div class="ruler corner"></div>
                        <div
                            class="ruler columns"
                            aria-hidden="true"
                            inner_html=move || ruler(size().0)
                        ></div>
                        <div
                            class="ruler rows"
                            aria-hidden="true"
                            inner_html=move || ruler(size().1)
                        ></div>
                    </When>
                    <div role="grid" aria-label=text::BOARD node_ref=grid></div>
                </div>
            </div>
            <div class="board-signs"><i></i><i></i><i></i><i></i></div>
        </div>
    }
}

fn follow_screen(cells: Cells) {
    if let Ok(Some(query)) = window().match_media("(orientation: portrait)") {
        cells.set_upright(query.matches());
        listen(&query.clone(), "change", move |_: &web_sys::Event| {
            cells.set_upright(query.matches());
        });
    }
}

/// What mouse, touch and keys have in common.
#[derive(Clone, Copy)]
struct Input {
    cells: Cells,
    on_gesture: Callback<Gesture>,
    flagging: Option<Signal<bool>>,
    flags_open_cells: Option<Signal<bool>>,
}

impl Input {
    fn can_flag(self, cell: Cell) -> bool {
        !self.cells.is_open(cell) || self.flags_open_cells.get_untracked() == Some(true)
    }

    /// What Enter means on a cell.
    fn open_or_chord(self, cell: Cell) -> Gesture {
        match self.cells.view(cell) {
            CellView::Open(1..) => Gesture::Chord(cell),
            _ => Gesture::Open(cell),
        }
    }

    /// What a tap or a left click means on a cell.
    fn tap(self, cell: Cell) -> Gesture {
        if self.flagging.get_untracked() == Some(true) && self.can_flag(cell) {
            Gesture::Flag(cell)
        } else {
            self.open_or_chord(cell)
        }
    }

    fn emit(self, gesture: Gesture) {
        self.cells.move_cursor(gesture.cell());
        self.on_gesture.run(gesture);
    }
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    let _ = HtmlElement::style(element).set_property(name, value);
}

fn pixels(length: f64) -> String {
    format!("{}px", length.round() as i32)
}
