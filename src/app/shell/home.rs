//! The start page.

use super::moving_advice;
use super::today::Today;
use crate::browser::lifetime::spawn;
use crate::browser::storage::is_waiting;
use crate::text::{Text, shell};
use crate::ui::{LinkButton, icons};
use leptos::prelude::*;

pub fn page() -> AnyView {
    document().set_title("Denkpause");
    view! {
        <div class="home">
            <h1>{shell::HEADLINE}</h1>
            <p class="tagline">{shell::TAGLINE}</p>
            <div class="cards">
                <Card
                    game="minesweeper"
                    title=shell::MINESWEEPER
                    blurb=shell::MINESWEEPER_BLURB
                    picture=include_str!("pictures/minesweeper.svg")
                />
                <Card
                    game="simon"
                    title=shell::SIMON
                    blurb=shell::SIMON_BLURB
                    picture=include_str!("pictures/simon.svg")
                />
                <Card
                    game="hangman"
                    title=shell::HANGMAN
                    blurb=shell::HANGMAN_BLURB
                    picture=include_str!("pictures/hangman.svg")
                />
            </div>
            <Today />
            <div class="home-foot">
                <LinkButton label=shell::RECORDS icon=icons::CHART href="#/records" />
                {moving_advice()}
                <a class="soft" href="licences.txt">{shell::LICENCES}</a>
            </div>
        </div>
    }
    .into_any()
}

/// `game` names the route, the accent colour and the slot of the player's own game.
#[component]
fn Card(game: &'static str, title: Text, blurb: Text, picture: &'static str) -> impl IntoView {
    let action = RwSignal::new(shell::PLAY);
    spawn(async move {
        if is_waiting(game).await {
            action.set(shell::CONTINUE);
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
