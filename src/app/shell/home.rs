//! The start page.

use super::today::Today;
use crate::browser::lifetime::spawn;
use crate::browser::storage::is_waiting;
use crate::records::moving_advice;
use crate::text::{Text, common};
use crate::ui::{LinkButton, icons};
use leptos::prelude::*;

pub fn page() -> AnyView {
    document().set_title("Denkpause");
    view! {
        <div class="home">
            <h1>{common::HEADLINE}</h1>
            <p class="tagline">{common::TAGLINE}</p>
            <div class="cards">
                <Card
                    game="minesweeper"
                    title=common::MINESWEEPER
                    blurb=common::MINESWEEPER_BLURB
                    picture=include_str!("pictures/minesweeper.svg")
                />
                <Card
                    game="simon"
                    title=common::SIMON
                    blurb=common::SIMON_BLURB
                    picture=include_str!("pictures/simon.svg")
                />
                <Card
                    game="hangman"
                    title=common::HANGMAN
                    blurb=common::HANGMAN_BLURB
                    picture=include_str!("pictures/hangman.svg")
                />
            </div>
            <Today />
            <div class="home-foot">
                <LinkButton label=common::RECORDS icon=icons::CHART href="#/records" />
                {moving_advice()}
                <a class="soft" href="licences.txt">{common::LICENCES}</a>
            </div>
        </div>
    }
    .into_any()
}

/// `game` names the route, the accent colour and the slot of the player's own game.
#[component]
fn Card(game: &'static str, title: Text, blurb: Text, picture: &'static str) -> impl IntoView {
    let action = RwSignal::new(common::PLAY);
    spawn(async move {
        if is_waiting(game).await {
            action.set(common::CONTINUE);
        }
    });
    view! {
        <a class=["card ", game].concat() href=["#/", game].concat()>
            <div class="picture" aria-hidden="true" inner_html=picture />
            <h2>{title}</h2>
            <p>{blurb}</p>
            <span class="go">{move || action.get().to_string()}</span>
        </a>
    }
}
