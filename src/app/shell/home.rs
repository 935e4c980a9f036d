//! The start page.

use super::dailies::dailies;
use super::games::GAMES;
use crate::about::About;
use crate::browser::lifetime::spawn;
use crate::records::moving_advice;
use crate::saving::{look, read_slots};
use crate::text::common;
use crate::ui::{LinkButton, icons};
use denkpause::lifecycle::{self, Phase, Source};
use leptos::prelude::*;

pub fn page() -> AnyView {
    document().set_title("Denkpause");
    view! {
        <div class="home">
            <h1>{common::HEADLINE}</h1>
            <p class="tagline">{common::TAGLINE}</p>
            <div class="cards">{GAMES.iter().map(card).collect::<Vec<_>>()}</div>
            {dailies()}
            <div class="home-foot">
                <LinkButton label=common::RECORDS icon=icons::CHART href="#/records" />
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
    view! {
        <a class=["card ", game.name].concat() href=["#/", game.name].concat()>
            <div class="picture" aria-hidden="true" inner_html=game.picture />
            <h2>{game.title}</h2>
            <p>{game.blurb}</p>
            <span class="go">{move || action.get().to_string()}</span>
        </a>
    }
    .into_any()
}
