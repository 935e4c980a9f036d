//! The start page.

use super::dailies::dailies;
use super::games::GAMES;
use super::text;
use crate::about::About;
use crate::browser::lifetime::spawn;
use crate::records::moving_advice;
use crate::saving::{look, read_slots};
use crate::text::{Text, common};
use crate::ui::bar::{bar, link_tool};
use crate::ui::{Icon, icons};
use denkpause::lifecycle::{self, Phase, Source};
use leptos::prelude::*;

pub fn page() -> AnyView {
    document().set_title("Denkpause");
    view! {
        {bar(None, view! { <p class="brand">"Denkpause"</p> }.into_any(), link_tool(common::RECORDS, icons::CHART, "#/records".into()))}
        <div class="home">
            <h1>{common::HEADLINE}</h1>
            <p class="tagline">{common::TAGLINE}</p>
            <div class="cards">{GAMES.iter().map(card).collect::<Vec<_>>()}</div>
            {dailies()}
            {crate::hangman::waiting()}
            <div class="ways-in">
                {way_in("minesweeper", "/learn", icons::BULB, text::LEARN, text::LEARN_BLURB)}
                {way_in("hangman", "/lists", icons::LIST, text::TEACH, text::TEACH_BLURB)}
            </div>
            <div class="home-foot">
                {moving_advice()}
                {super::downloads::downloads()}
            </div>
        </div>
    }
    .into_any()
}

fn card(game: &About) -> AnyView {
    let action = RwSignal::new(common::PLAY);
    let slot = look(|store| store.slot(game.name, Source::Own));
    spawn(async move {
        // Without storage, this tab still knows its own games.
        let _ = read_slots(&[slot], Vec::new()).await;
        if look(|store| lifecycle::state(store, slot)).phase == Phase::UnderWay {
            action.set(common::CONTINUE);
        }
    });
    let (name, picture) = (game.name, game.picture);
    let class = move || {
        let is_waiting = action.get() == common::CONTINUE;
        ["card ", name, if is_waiting { " waiting" } else { "" }].concat()
    };
    view! {
        <a class=class href=game.route>
            <div class="picture" aria-hidden="true" inner_html=untrack(picture) />
            <div class="words">
                <h2>{game.title}</h2>
                <p>{game.blurb}</p>
                <span class="go">{move || action.get().to_string()}</span>
            </div>
        </a>
    }
    .into_any()
}

fn way_in(game: &str, rest: &str, icon: &'static str, title: Text, blurb: Text) -> AnyView {
    view! {
        <a class=["way-in ", game].concat() href=["#/", game, rest].concat()>
            <Icon path=icon />
            <b>{title}</b>
            " "
            <span class="soft">{blurb}</span>
        </a>
    }
    .into_any()
}
