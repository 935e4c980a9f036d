//! The word of the day: ten lives, the usual spelling and no clue, whatever the settings.

use super::board::{Board, BoardView};
use super::session::Session;
use super::{built_in, options};
use crate::browser::lifetime::spawn;
use crate::browser::storage::Journal;
use crate::daily::{DailyResult, finish, goes_on, today};
use crate::hangman::text as hangman;
use crate::hangman::text::modes;
use crate::text::{common, daily as text};
use crate::ui::{HowToPlay, LinkButton, Page, redrawn};
use denkpause::games::hangman::deck::daily_word;
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Puzzle, Settings, Status, WordLanguage};
use leptos::prelude::*;

pub fn page() -> AnyView {
    let language = Memo::new(|_| options::word_language().get());
    let word = move || {
        let language = language.get();
        untrack(|| word(language))
    };
    view! {
        <Page name="hangman" title=common::HANGMAN>
            {redrawn(word)}
            <div class="narrow">{options::language_field()}</div>
            <HowToPlay paragraphs=hangman::HOW_TO_PLAY />
        </Page>
    }
    .into_any()
}

/// The name of the daily puzzle in the player's word language.
pub fn daily_puzzle() -> &'static str {
    puzzle_and_slot(options::word_language().get()).0
}

fn puzzle_and_slot(language: WordLanguage) -> (&'static str, &'static str) {
    match language {
        WordLanguage::German => ("hangman-de", "hangman-daily-de"),
        WordLanguage::English => ("hangman-en", "hangman-daily-en"),
    }
}

fn word(language: WordLanguage) -> AnyView {
    let (puzzle, slot) = puzzle_and_slot(language);
    let board = Board::new(Some(options::drawing)).with_built_in_words();
    let session = Session::new(Journal::new(slot), board);
    let conclude = move || {
        if let Some(day) = session.day.get_untracked() {
            session.record();
            drop(finish(
                puzzle,
                day,
                board.ask(|game| game.status() == Status::Won),
            ));
        }
    };
    session.load(Callback::new(move |()| {
        let (saved, day) = (session.day.get_untracked(), today());
        if saved.is_some_and(|saved| goes_on(saved, session.journal)) {
            return;
        }
        if board.is_unfinished() {
            conclude();
        }
        board.show(None);
        spawn(async move {
            let list = built_in::load(language).await.unwrap_or_default();
            if let Some(entry) = daily_word(&list, day.0.unsigned_abs()) {
                let entry = Entry {
                    clue: String::new(),
                    ..entry.clone()
                };
                let settings = Settings {
                    language,
                    ..Settings::default()
                };
                session.begin(Puzzle::new(&entry, &list, settings), Some(day));
            }
        });
    }));
    let on_move = Callback::new(move |step| {
        session.save(step);
        if board.is_over() {
            conclude();
        }
    });
    let day = move || session.day.get().unwrap_or_else(today);
    view! {
        <p class="caption">
            <b>{move || format!("{}, {}.", text::DAILY, text::date(day()))}</b>
            " "
            {text::FIRST_ATTEMPT_COUNTS}
        </p>
        <BoardView board on_move>
            <div class="actions">
                <LinkButton label=modes::PLAY_OTHER_WORDS primary=true href="#/hangman" />
            </div>
            <DailyResult
                puzzle
                route="#/hangman/daily"
                day=day()
                summary=move || board.ask(modes::daily_summary)
            />
        </BoardView>
    }
    .into_any()
}
