//! The card beside the board that explains, one slide at a time.

use super::marks::{self, Mark, Marks};
use crate::browser::lifetime::{Task, detach};
use crate::minesweeper::board::{Cells, Notes};
use crate::minesweeper::text::learn as text;
use crate::minesweeper::text::proof as proof_text;
use crate::text::{Text, common};
use crate::ui::notices::{announce, withdraw_offer};
use crate::ui::{Button, Tool, When, icons};
use denkpause::games::minesweeper::Cell;
use denkpause::games::minesweeper::hint::{Proof, Scene};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub struct Slide {
    pub title: String,
    pub text: String,
    pub marks: Marks,
    /// The label of the button that leads on.
    pub next: Text,
}

impl Slide {
    pub fn plain(title: Text, text: Text) -> Self {
        Self {
            title: title.to_string(),
            text: text.to_string(),
            marks: Vec::new(),
            next: text::GOT_IT,
        }
    }

    /// One of the steps of an explanation, the last of which has the button `end`.
    pub fn step(steps: &[Proof], index: usize, scene: &Scene, end: Text) -> Self {
        let proof = &steps[index];
        Self {
            title: text::step_of(proof_text::kind(proof), index + 1, steps.len()),
            text: proof_text::explain(proof),
            marks: marks::whole(proof, scene),
            next: if index + 1 < steps.len() {
                text::NEXT_STEP
            } else {
                end
            },
        }
    }

    /// Also marks the cell that the player chose, unless the proof says what that is.
    pub fn with_choice(mut self, cell: Option<Cell>) -> Self {
        let is_shared = |(mark, cells): &(Mark, Vec<Cell>)| {
            mark.0 == marks::SHARED.0 && cell.is_some_and(|cell| cells.contains(&cell))
        };
        match self.marks.iter().any(is_shared) {
            true => self
                .marks
                .push((marks::SHARED_AND_CHOSEN, Vec::from_iter(cell))),
            false => self.marks.insert(0, (marks::CHOSEN, Vec::from_iter(cell))),
        }
        self
    }

    pub fn led_by(mut self, lead: Text) -> Self {
        self.text = [lead.get(), " ", &self.text].concat();
        self
    }
}

/// Slides are worded when they are read, so that they follow a change of language.
struct Slideshow {
    slide: Arc<dyn Fn(usize) -> Slide + Send + Sync>,
    count: usize,
    at: usize,
}

#[derive(Clone, Copy)]
pub struct Explanation {
    slideshow: RwSignal<Option<Slideshow>>,
    cells: Cells,
    pointing: Task,
}

impl Explanation {
    pub fn new(cells: Cells) -> Self {
        Self {
            slideshow: RwSignal::new(None),
            cells,
            pointing: Task::idle(),
        }
    }

    pub fn open(self, count: usize, slide: impl Fn(usize) -> Slide + Send + Sync + 'static) {
        withdraw_offer();
        let slide = Arc::new(slide);
        self.slideshow.set(Some(Slideshow {
            slide,
            count,
            at: 0,
        }));
        self.present();
    }

    /// Focuses the card's button once it is there. Call it with [`Self::open`] where the card is
    /// all that there is to do next.
    pub fn take_focus(self) {
        detach(async {
            TimeoutFuture::new(0).await;
            if let Ok(Some(button)) = document().query_selector(".explanation button") {
                // Focusing alone would scroll the button to the middle, and the board out of view.
                let (focus, scroll) = (FocusOptions::new(), ScrollIntoViewOptions::new());
                focus.set_prevent_scroll(true);
                scroll.set_block(ScrollLogicalPosition::Nearest);
                button.scroll_into_view_with_scroll_into_view_options(&scroll);
                let _ = button
                    .unchecked_into::<HtmlElement>()
                    .focus_with_options(&focus);
            }
        });
    }

    /// Reactive.
    pub fn is_open(self) -> bool {
        self.slideshow.read().is_some()
    }

    /// False if this was the last slide.
    pub fn advance(self) -> bool {
        match &mut *self.slideshow.write() {
            Some(slideshow) if slideshow.at + 1 < slideshow.count => slideshow.at += 1,
            _ => return false,
        }
        self.present();
        true
    }

    pub fn close(self) {
        if untrack(|| self.is_open()) {
            if matches!(
                document().query_selector(".explanation:focus-within"),
                Ok(Some(_))
            ) {
                self.cells.focus();
            }
            self.pointing.cancel();
            self.slideshow.set(None);
        }
    }

    fn slide(self) -> Option<Slide> {
        self.slideshow
            .read()
            .as_ref()
            .map(|slideshow| (slideshow.slide)(slideshow.at))
    }

    /// Shows the slide's marks on top of `notes`. Reactive.
    pub fn annotate(self, mut notes: Notes) {
        for (mark, cells) in self.slide().map(|slide| slide.marks).unwrap_or_default() {
            notes.extend(cells.into_iter().map(|cell| (cell, mark.note())));
        }
        self.cells.annotate(notes);
    }

    /// Once the card is there, brings the marks into view beside it, and reads the slide out.
    fn present(self) {
        self.pointing.start(async move {
            TimeoutFuture::new(0).await;
            let Some(Slide {
                mut text, marks, ..
            }) = self.slide()
            else {
                return;
            };
            let marks = marks.iter().filter(|(_, cells)| !cells.is_empty());
            // The player's choice may lie far from the proof, which is what the text is about.
            let first = marks
                .clone()
                .min_by_key(|(mark, _)| mark.0 == marks::CHOSEN.0);
            let first = first.map(|(_, cells)| cells[0]);
            for (mark, cells) in marks {
                text += &text::legend(mark.1, cells, self.cells.orientation());
                self.cells.reveal(cells[cells.len() - 1]);
                self.cells.reveal(cells[0]);
            }
            if let Some(cell) = first {
                self.cells.look_at(cell);
            }
            announce(text);
        });
    }

    /// `on_end` runs when the last slide's button is pressed.
    pub fn card(self, on_end: Callback<()>, can_close: bool) -> AnyView {
        let worded =
            move |part: fn(Slide) -> String| move || self.slide().map(part).unwrap_or_default();
        let next: fn(Slide) -> String = |slide| slide.next.to_string();
        let on_press = move || {
            if !self.advance() {
                on_end.run(());
            }
        };
        view! {
            <When test=move || self.is_open()>
                <section class="explanation" aria-label=text::EXPLANATION>
                    <p>{worded(|slide| slide.text)}</p>
                    <div>
                        <span class="soft">{worded(|slide| slide.title)}</span>
                        <Button label=worded(next) primary=true on_press />
                        {can_close.then(|| self.close_button())}
                    </div>
                </section>
            </When>
        }
        .into_any()
    }

    fn close_button(self) -> AnyView {
        view! { <Tool label=common::CLOSE icon=icons::CLOSE on_press=move || self.close() /> }
            .into_any()
    }
}
