//! A friend's secret word, from a link.

use super::board::{Board, BoardView};
use super::frame::Frame;
use super::options;
use super::session::Session;
use super::text::modes as text;
use crate::text::common;
use crate::ui::{Button, LinkButton};
use denkpause::games::hangman::Puzzle;
use denkpause::games::hangman::link::Link;
use denkpause::lifecycle::hangman::shared;
use leptos::prelude::*;

pub fn page(link: Link) -> AnyView {
    let board = Board::new(None);
    let session = Session::new(shared(&link), board);
    let begin = Callback::new(move |()| {
        let list = &link.list.entries;
        if let Some(entry) = list.first() {
            session.begin(Puzzle::new(entry, list, link.settings).into());
        }
    });
    session.open(Callback::new(move |()| {
        if !board.has_game() {
            begin.run(());
        }
    }));
    let caption = view! { <p class="caption soft">{text::FRIENDS_WORD}</p> }.into_any();
    view! {
        <Frame mode=text::SECRET_WORD open=RwSignal::new(false) options=|| options::other_ways("")>
            <BoardView board on_move=session.on_move() caption>
                <LinkButton label=text::SET_ONE_BACK primary=true href="#/hangman/two-players" />
                <div class="actions">
                    <Button label=common::AGAIN on_press=begin />
                    <LinkButton label=text::PLAY_OTHER_WORDS href="#/hangman" />
                </div>
            </BoardView>
        </Frame>
    }
    .into_any()
}
