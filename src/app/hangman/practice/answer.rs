//! The field "Whole word" and the list's special letters.

use super::pupil::Pupil;
use crate::browser::focus::{focus, focus_soon, move_focus};
use crate::browser::lifetime::while_shown;
use crate::hangman::board::composed;
use crate::hangman::text::practice as text;
use crate::ui::{Button, redrawn};
use denkpause::games::hangman::practice::{Action, PracticePhase};
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

const FIELD: &str = ".answer input";

/// The field stays from word to word, so that a phone's keyboard stays open.
#[derive(Clone, Copy)]
pub struct Answer {
    pupil: Pupil,
    field: NodeRef<Input>,
    /// Whether a new word gives the field the focus. On a phone that brings the keyboard up.
    is_wanted: StoredValue<bool>,
}

fn has_mouse() -> bool {
    let query = window().match_media("(pointer: fine)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

impl Answer {
    pub fn new(pupil: Pupil) -> Self {
        let answer = Self {
            pupil,
            field: NodeRef::new(),
            is_wanted: StoredValue::new(has_mouse()),
        };
        Effect::new(move |before: Option<PracticePhase>| {
            let phase = pupil.phase();
            if before != Some(phase) {
                answer.enter(phase);
            }
            phase
        });
        answer
    }

    fn enter(self, phase: PracticePhase) {
        if matches!(phase, PracticePhase::Asking | PracticePhase::Studying) {
            self.clear();
        }
        match phase {
            PracticePhase::Done => move_focus("body, main, button, .word", ".onward .primary"),
            PracticePhase::Writing => focus_soon(FIELD),
            _ if self.is_wanted.get_value() => move_focus("body, main, button, .word", FIELD),
            _ => move_focus("body, main", ".word"),
        }
    }

    fn clear(self) {
        if let Some(field) = self.field.get_untracked() {
            field.set_value("");
        }
    }

    /// The pupil has turned to the letter keys.
    pub fn put_aside(self) {
        self.is_wanted.set_value(has_mouse());
    }

    fn check(self) {
        if let Some(field) = self.field.get_untracked() {
            self.pupil.take(Action::Answer(composed(&field.value())));
            if self.pupil.phase() == PracticePhase::Studying {
                self.clear();
            }
        }
    }

    /// The first letter covers the word being studied, since it is to be written from memory.
    fn typed(self) {
        self.is_wanted.set_value(true);
        let is_filled = (self.field.get_untracked()).is_some_and(|field| !field.value().is_empty());
        if is_filled && self.pupil.phase() == PracticePhase::Studying {
            self.pupil.take(Action::Cover);
        }
    }

    fn insert(self, letter: &str) -> Option<()> {
        let field = self.field.get_untracked()?;
        let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
        field
            .set_range_text_with_start_and_end(letter, start, end)
            .ok()?;
        let after = start + letter.encode_utf16().count() as u32;
        focus(FIELD);
        self.typed();
        field.set_selection_range(after, after).ok()
    }

    pub fn view(self) -> AnyView {
        let pupil = self.pupil;
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() && !event.repeat() {
                // The key's release must not press a button that gets the focus.
                event.prevent_default();
                match pupil.phase() {
                    PracticePhase::Done => self.pupil.take(Action::Next),
                    _ => self.check(),
                }
            }
        };
        let direction = Memo::new(move |_| pupil.ask(|practice| practice.direction() as usize));
        let letters = move || {
            direction.track();
            let letters = untrack(|| pupil.ask(|own| own.special_letters(own.direction())));
            let keys: Vec<_> = letters.into_iter().map(|one| self.key(one)).collect();
            keys.into_any()
        };
        view! {
            <div class="answer">
                <input
                    type="text"
                    node_ref=self.field
                    dir="auto"
                    maxlength="120"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    aria-label=text::WHOLE_WORD
                    placeholder=text::WHOLE_WORD
                    prop:autocorrect=false
                    on:input=while_shown(move |_| self.typed())
                    on:keydown=on_key
                />
                <Button
                    label=text::CHECK
                    disabled=Signal::derive(move || pupil.phase() == PracticePhase::Done)
                    on_press=move || self.check()
                />
            </div>
            <div class="special" role="group" translate="no" aria-label=text::SPECIAL_LETTERS>
                {redrawn(letters)}
            </div>
        }
        .into_any()
    }

    fn key(self, letter: char) -> AnyView {
        let insert = move |_| _ = self.insert(&String::from(letter));
        // The field keeps the focus, and a phone its keyboard.
        let keep_focus = |event: MouseEvent| event.prevent_default();
        view! {
            <button type="button" on:mousedown=keep_focus on:click=insert>{String::from(letter)}</button>
        }
        .into_any()
    }
}
