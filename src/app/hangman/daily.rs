//! The word of the day: ten lives, the usual spelling and no clue, whatever the settings.

use super::board::{Board, BoardView};
use super::frame::Frame;
use super::session::Session;
use super::text::{self, modes};
use super::{ABOUT, built_in, options};
use crate::daily;
use crate::text::common;
use crate::ui::{Button, LinkButton, Loader, When};
use denkpause::games::daily::Day;
use denkpause::games::hangman::deck::daily_word;
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Puzzle, Settings};
use denkpause::lifecycle::{Phase, Source};
use leptos::prelude::*;

/// `rest` is what follows `#/hangman/` in the address.
pub fn page(rest: String) -> AnyView {
    daily::page(
        ABOUT.name,
        rest.split_once('/').unwrap_or_default().1,
        screen,
    )
}

fn screen(day: Day) -> AnyView {
    let board = Board::new(Some(options::drawing)).with_built_in_words();
    let (session, loader) = (Session::new(Source::Daily(day), board), Loader::idle());
    let deal = move || {
        loader.start(move || async move {
            let language = untrack(|| options::word_language().get());
            let list = built_in::load(language).await?;
            let entry = daily_word(&list, day.0.unsigned_abs()).ok_or(text::NO_WORDS)?;
            let entry = Entry {
                clue: String::new(),
                ..entry.clone()
            };
            let settings = Settings {
                language,
                ..Settings::default()
            };
            session.begin(Puzzle::new(&entry, &list, settings).into());
            Ok(())
        });
    };
    // The day has one attempt in either language, so the first guess settles the language.
    let is_open = RwSignal::new(false);
    session.open(Callback::new(move |()| is_open.set(true)));
    Effect::new(move || {
        let chosen = options::word_language().get();
        let is_other = || board.ask(|game| Some(game.settings().language)) != Some(chosen);
        if is_open.get() && untrack(|| session.save.is(Phase::Fresh) && is_other()) {
            deal();
        }
    });
    let result = move || {
        let summary = move || board.ask(modes::daily_summary);
        session
            .save
            .state
            .get_untracked()
            .counts
            .then(|| daily::result(ABOUT.name, day, summary.into()))
    };
    let fields = move || {
        view! {
            <When test=move || session.save.is(Phase::Fresh)>{options::language_field()}</When>
            {options::drawing_field()}
            {options::other_ways("#/hangman/daily")}
        }
    };
    let caption = vec![
        daily::caption(ABOUT.name, day, session.save.state),
        loader.setbacks(),
    ];
    view! {
        <Frame mode=crate::text::daily::DAILY open=RwSignal::new(false) options=fields>
            <BoardView board on_move=session.on_move() caption=caption.into_any()>
                {daily::onward(ABOUT.name)}
                {result()}
                <div class="actions">
                    <Button label=common::AGAIN on_press=deal />
                    <LinkButton label=modes::PLAY_OTHER_WORDS href="#/hangman" />
                </div>
            </BoardView>
        </Frame>
    }
    .into_any()
}
