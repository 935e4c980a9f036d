//! Plays what an address names: a class's list, a friend's secret word, or an own list.

use super::board::{Board, BoardView};
use super::lesson;
use super::lists::saved;
use super::session::Session;
use crate::browser::lifetime::spawn;
use crate::browser::storage::{Journal, prune, records};
use crate::hangman::lists::text as lists;
use crate::hangman::text as hangman;
use crate::hangman::text::modes as text;
use crate::text::common;
use crate::ui::notices::alert;
use crate::ui::{HowToPlay, LinkButton, Page, Status, When, redrawn};
use denkpause::games::hangman::Puzzle;
use denkpause::games::hangman::link::{Link, LinkKind, unpack};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::stored;
use leptos::prelude::*;

const OWN_LIST: &str = "list/";
const SLOTS: &str = "hangman-link-";
/// Enough for a year of weekly lists in two subjects.
const KEPT_SAVES: usize = 100;

/// `rest` is `list/` and the ID of an own list, or else a packed link.
pub fn page(rest: String) -> AnyView {
    let opened = RwSignal::new(None::<(Link, &str)>);
    let has_failed = RwSignal::new(false);
    let is_own = rest.starts_with(OWN_LIST);
    spawn(async move {
        match open(rest).await {
            Some(link) => {
                let slot = slot_for(&link);
                opened.set(Some((link, slot)));
                prune(SLOTS, slot, KEPT_SAVES).await;
            }
            None => has_failed.set(true),
        }
    });
    redrawn(move || {
        let link = opened.get();
        untrack(|| match link {
            Some((link, slot)) if link.kind == LinkKind::SecretWord => secret_word(link, slot),
            Some((link, slot)) => lesson::page(link, slot, is_own),
            None => unopened(has_failed),
        })
    })
}

/// Tells the player why, if there is nothing to play.
async fn open(rest: String) -> Option<Link> {
    let opened = match rest.strip_prefix(OWN_LIST) {
        Some(id) => {
            let kind = LinkKind::ClassList;
            let own = saved::get(id).await.ok_or(lists::GONE);
            own.map(|SavedList { list, settings }| Link {
                kind,
                settings,
                list,
            })
        }
        None => unpack(&rest).map_err(text::link_error),
    };
    opened.map_err(alert).ok()
}

/// Each link has a save of its own, so that two classes can share a tablet.
fn slot_for(link: &Link) -> &'static str {
    // FNV-1a: the standard library's hashers may change between releases.
    let hash = stored::encode(link)
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    records::key(SLOTS, hash).leak()
}

fn unopened(has_failed: RwSignal<bool>) -> AnyView {
    let status = move || match has_failed.get() {
        true => text::NOT_OPENED.get(),
        false => text::OPENING.get(),
    };
    view! {
        <Page name="hangman" title=common::HANGMAN>
            <Status text=status />
            <When test=move || has_failed.get()>
                <div class="actions">
                    <LinkButton label=text::PLAY_OTHER_WORDS primary=true href="#/hangman" />
                </div>
            </When>
        </Page>
    }
    .into_any()
}

fn secret_word(link: Link, slot: &'static str) -> AnyView {
    let board = Board::new(None);
    let session = Session::new(Journal::without_results(slot), board);
    session.load(Callback::new(move |()| {
        let list = &link.list.entries;
        if let Some(entry) = list.first().filter(|_| !board.has_game()) {
            session.begin(Puzzle::new(entry, list, link.settings), None);
        }
    }));
    view! {
        <Page name="hangman" title=common::HANGMAN>
            <p class="caption">{text::FRIENDS_WORD}</p>
            <BoardView board on_move=Callback::new(move |step| session.save(step))>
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
