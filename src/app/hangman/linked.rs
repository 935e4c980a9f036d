//! Plays what an address names: a class's list, a friend's secret word, or an own list.

use super::board::{Board, BoardView};
use super::session::Session;
use super::text::{self as hangman, modes as text};
use super::{ABOUT, lesson, lists};
use crate::text::Text;
use crate::ui::notices::alert;
use crate::ui::{HowToPlay, LinkButton, Page, Status, awaited};
use denkpause::games::hangman::Puzzle;
use denkpause::games::hangman::link::{Link, LinkKind, unpack};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::lifecycle::hangman::shared;
use leptos::prelude::*;

/// `rest` is `list/` and the address of an own list, or else a packed link.
pub fn page(rest: String) -> AnyView {
    let Some(address) = rest.strip_prefix("list/").map(String::from) else {
        return play(unpack(&rest).map_err(text::link_error), false);
    };
    awaited(move || {
        let address = address.clone();
        async move {
            let own = lists::saved::find(&address)
                .await?
                .filter(|list| list.version.deleted_at.is_none());
            let link = own.map(|own| {
                let (SavedList { list, settings }, kind) = (own.version.saved, LinkKind::ClassList);
                Link {
                    kind,
                    settings,
                    list,
                }
            });
            Ok(move || play(link.ok_or(lists::text::GONE), true))
        }
    })
}

fn play(link: Result<Link, Text>, is_own: bool) -> AnyView {
    match link {
        Ok(link) if link.kind == LinkKind::SecretWord => secret_word(link),
        Ok(link) => lesson::page(link, is_own),
        Err(why) => unopened(why),
    }
}

fn unopened(why: Text) -> AnyView {
    alert(why);
    view! {
        <Page name="hangman" title=ABOUT.title>
            <Status text=text::NOT_OPENED />
            <div class="actions">
                <LinkButton label=text::PLAY_OTHER_WORDS primary=true href="#/hangman" />
            </div>
        </Page>
    }
    .into_any()
}

fn secret_word(link: Link) -> AnyView {
    let board = Board::new(None);
    let session = Session::new(shared(&link), board);
    session.open(Callback::new(move |()| {
        let list = &link.list.entries;
        if let Some(entry) = list.first().filter(|_| !board.has_game()) {
            session.begin(Puzzle::new(entry, list, link.settings).into());
        }
    }));
    view! {
        <Page name="hangman" title=ABOUT.title>
            <p class="caption">{text::FRIENDS_WORD}</p>
            <BoardView board on_move=session.on_move()>
                <div class="actions">
                    <LinkButton
                        label=text::SET_ONE_BACK
                        primary=true
                        href="#/hangman/two-players"
                    />
                    <LinkButton label=text::PLAY_OTHER_WORDS href="#/hangman" />
                </div>
            </BoardView>
            <HowToPlay paragraphs=hangman::HOW_TO_PLAY />
        </Page>
    }
    .into_any()
}
