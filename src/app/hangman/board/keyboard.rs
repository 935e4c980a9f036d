//! The three ways to guess: keys on the screen, a physical keyboard, and the guess field.

use super::{Board, Rejected};
use crate::browser::focus::focus;
use crate::browser::lifetime::{listen, while_shown};
use crate::hangman::text;
use crate::text::Text;
use denkpause::games::hangman::alphabet::Alphabet;
use denkpause::games::hangman::letters::is_letter;
use denkpause::games::hangman::{Guess, Move};
use js_sys::JsString;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, InputEvent, KeyboardEvent};

/// Narrow screens show the keys in twice as many rows.
const MAX_KEYS_A_ROW: usize = 18;

pub fn keys(board: Board, alphabet: &Alphabet, play: Callback<Move>) -> AnyView {
    let keys = alphabet.keys();
    let half_row = keys.len().div_ceil(4).clamp(4, MAX_KEYS_A_ROW / 2);
    let row = keys.len().div_ceil(2).clamp(8, MAX_KEYS_A_ROW);
    view! {
        <div
            class="keys"
            role="group"
            translate="no"
            dir=super::direction(alphabet)
            aria-label=text::LETTERS
            style:--narrow=half_row.to_string()
            style:--wide=row.to_string()
        >
            {keys.iter().map(|&letter| key(board, letter, play)).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

pub fn field(board: Board, play: Callback<Move>) -> AnyView {
    let typed = move |event: Event| read_field(board, &event, play);
    view! {
        <label class="guess">
            <span>{text::GUESS_FIELD}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby="spelled-word"
                on:input=while_shown(typed)
                on:compositionend=while_shown(move |event: web_sys::CompositionEvent| typed(event.into()))
            />
        </label>
    }
    .into_any()
}

/// The class and the word that mark a used letter.
pub fn verdict(guess: Guess) -> (&'static str, Text) {
    match guess.found {
        0 => ("wrong", text::WRONG),
        _ => ("right", text::RIGHT),
    }
}

fn key(board: Board, letter: char, play: Callback<Move>) -> AnyView {
    let used = move || board.ask(|game| game.guess_of(letter)).map(verdict);
    let name = move || used().map_or(letter.into(), |(_, word)| format!("{letter}, {word}"));
    let press = move |_| {
        board.typing.set(false);
        play.run(Move::Guess(letter));
    };
    view! {
        <button
            type="button"
            class=move || String::from(used().map_or("", |(class, _)| class))
            aria-label=name
            on:click=press
        >
            {String::from(letter)}
        </button>
    }
    .into_any()
}

/// Text is read from the field and not from key events, which on phones name no letter.
fn read_field(board: Board, event: &Event, play: Callback<Move>) {
    let field: HtmlInputElement = event_target(event);
    let typed = composed(field.value().trim());
    let is_composing = event.dyn_ref().is_some_and(InputEvent::is_composing);
    // Phone keyboards compose whole words, so a letter cannot wait for the composition's end.
    // A dead key's accent must wait, and so must the Latin letters that spell out a kana.
    let has_latin_keys = board.ask(|game| game.alphabet().key_for('A').is_some());
    let is_complete =
        |c: char| (is_letter(c) || c.is_ascii_digit()) && (has_latin_keys || !c.is_ascii());
    if is_composing && !typed.ends_with(is_complete) {
        return;
    }
    field.set_value("");
    board.typing.set(true);
    match only_character(&typed) {
        Some(character) => play.run(Move::Guess(character)),
        None if typed.is_empty() => (),
        None => board.reject(Some(Rejected::SeveralLetters)),
    }
}

/// Joins letters and their accents into one character each.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

fn only_character(text: &str) -> Option<char> {
    text.parse().ok()
}

/// Lets a physical keyboard guess wherever the focus is, short of a field or a dialog.
pub fn listen_to_keys(board: Board, play: Callback<Move>) {
    listen(&window(), "keydown", move |event: &KeyboardEvent| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let is_elsewhere = target.is_some_and(|target| {
            matches!(
                target.closest("input, select, textarea, dialog"),
                Ok(Some(_))
            )
        });
        if is_elsewhere || !board.is_playing() {
            return;
        }
        let key = event.key();
        // Some systems finish a dead key only in a text field.
        if key == "Dead" {
            focus(".guess input");
        }
        // AltGr counts as Ctrl and Alt on Windows, and a Mac types ß with Alt.
        let is_shortcut = event.meta_key()
            || (event.ctrl_key() && !event.get_modifier_state("AltGraph"))
            || (event.alt_key() && key.is_ascii());
        let character = only_character(&key).filter(|&character| character != ' ');
        if let Some(character) = character.filter(|_| !is_shortcut && !event.repeat()) {
            event.prevent_default();
            board.typing.set(false);
            play.run(Move::Guess(character));
        }
    });
}
