//! One player enters a secret word, and the other guesses it.

use super::board::{Board, BoardView, composed};
use super::frame::Frame;
use super::lists::loopback_note;
use super::options;
use super::session::Session;
use crate::browser::focus::{focus_soon, rescue_focus};
use crate::browser::worker;
use crate::browser::{has_links, link_to};
use crate::hangman::text as hangman;
use crate::hangman::text::modes as text;
use crate::text::common;
use crate::ui::bar::Back;
use crate::ui::busy::Busy;
use crate::ui::notices::{announce, offer, withdraw_offer};
use crate::ui::{Button, Folded, Page, Status, Switch, When, icons, share};
use denkpause::games::hangman::Puzzle;
use denkpause::games::hangman::link::{Link, LinkKind};
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::{Entry, Skip, WordList};
use denkpause::lifecycle::Source;
use leptos::prelude::*;

pub fn page() -> AnyView {
    let board = Board::new(Some(options::drawing));
    let session = Session::new(Source::Friend, board);
    let is_loaded = RwSignal::new(false);
    session.open(Callback::new(move |()| {
        if board.is_over() {
            board.show(None);
        }
        is_loaded.set(true);
    }));
    let new_word = Callback::new(move |()| {
        let begun = board.ask(|game| Some(game.clone()));
        if board.is_playing() {
            let go_back = move || board.show(begun.clone());
            offer(common::GAME_REPLACED, common::BACK_TO_GAME, go_back);
        }
        board.show(None);
    });
    let (on_move, open) = (session.on_move(), RwSignal::new(false));
    let fields = move || {
        vec![
            session.save.way_back_button(open),
            options::drawing_field(),
            options::other_ways("#/hangman/two-players"),
        ]
    };
    view! {
        <When test=move || is_loaded.get() && !board.has_game()>
            <Page name="hangman" title=text::TWO_PLAYERS back=Back(hangman::TITLE, "#/hangman")>
                {form(session)}
            </Page>
        </When>
        <When test=move || board.has_game()>
            <Frame mode=text::TWO_PLAYERS open options=fields>
                <BoardView board on_move new_word>
                    <Button label=common::AGAIN primary=true on_press=new_word />
                </BoardView>
            </Frame>
        </When>
    }
    .into_any()
}

fn form(session: Session) -> AnyView {
    let (word, clue) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (is_shown, is_refused) = (RwSignal::new(false), RwSignal::new(false));
    let entry = move || Entry::new(&composed(&word.get()), "", "", &clue.get());
    let problem = move || entry().err().filter(|_| is_refused.get());
    let status = move || match problem() {
        None => text::SET_A_WORD.to_string(),
        Some(Skip::TooLong) => text::too_long(),
        Some(_) => text::NEEDS_A_LETTER.to_string(),
    };
    let checked = move || {
        // A repeated refusal leaves the status unchanged, so screen readers would stay silent.
        if problem().is_some() {
            announce(status());
        }
        is_refused.set(entry().is_err());
        entry().ok()
    };
    let hand_over = move || {
        if let Some(entry) = checked() {
            let list = [entry];
            withdraw_offer();
            session.begin(Puzzle::new(&list[0], &list, options::settings()).into());
        }
    };
    let address = RwSignal::new(String::new());
    let packing = Busy::idle();
    let make_link = move || {
        if let Some(entry) = checked() {
            packing.start(text::MAKING_LINK, async move {
                address.set(link_for(entry).await.unwrap_or_default())
            });
        }
    };
    // A link on the screen is always the link of what is entered.
    Effect::new(move || {
        let _ = (entry(), options::settings());
        packing.cancel();
        address.set(String::new());
    });
    let on_enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            hand_over();
        }
    };
    rescue_focus(".entry input");
    // No `form` element: submitting one would have the browser offer to keep the "password".
    view! {
        <section class="panel narrow">
            <Status text=status />
            <label class="entry">
                {text::SECRET_WORD}
                <input
                    type=move || String::from(if is_shown.get() { "text" } else { "password" })
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid=move || problem().is_some().to_string()
                    on:input=move |event| word.set(event_target_value(&event))
                    on:keydown=on_enter
                />
            </label>
            <Switch
                label=text::SHOW_WORD
                on=is_shown.into()
                on_change=Callback::new(move |on| is_shown.set(on))
            />
            <label class="entry">
                {text::OPTIONAL_CLUE}
                <input
                    type="text"
                    autocomplete="off"
                    maxlength="200"
                    on:input=move |event| clue.set(event_target_value(&event))
                    on:keydown=on_enter
                />
            </label>
            <div class="actions">
                <Button label=text::HAND_OVER icon=icons::PLAY primary=true on_press=hand_over />
                <When test=has_links()>
                    <Button label=text::MAKE_LINK icon=icons::SHARE on_press=make_link />
                </When>
            </div>
            <When test=move || !address.read().is_empty()>{link_view(address.get())}</When>
            <Folded title=common::OPTIONS>{options::language_field()} {options::rule_fields()}</Folded>
        </section>
    }
    .into_any()
}

fn link_view(address: String) -> AnyView {
    let shown = address.clone();
    focus_soon(".entry input[readonly]");
    view! {
        <label class="entry">{text::LINK}<input type="text" readonly prop:value=shown /></label>
        <Button label=common::SHARE icon=icons::SHARE on_press=move || share(address.clone()) />
        {loopback_note()}
    }
    .into_any()
}

async fn link_for(entry: Entry) -> Option<String> {
    let link = Link {
        kind: LinkKind::SecretWord,
        settings: options::settings(),
        list: WordList {
            name: String::new(),
            entries: vec![entry],
        },
    };
    let address = link_to("#/hangman/")?;
    worker::ask(service::share(&link, &address)).await?.url
}
