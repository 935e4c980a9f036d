//! The card that takes the keys' place when a word is over.

use super::{Table, console, keyboard};
use crate::shell::{Theme, theme};
use crate::text::hangman as text;
use crate::ui::{ResultCard, When};
use denkpause::games::hangman::{Dodge, Game, Status};
use leptos::prelude::*;

pub fn card(table: Table, ending: AnyView) -> AnyView {
    let won = table.ask(|game| game.status() == Status::Won);
    let title = if won { text::WON } else { text::LOST };
    let story = table.ask(|game| game.is_sly().then(|| sly_story(table, game)));
    view! {
        <ResultCard title won>
            <When test=|| theme() == Theme::Console>{console::end_art(won)}</When>
            <p class="solution" translate="no">{table.ask(|game| game.entry().with_article())}</p>
            {ending}
            {story}
        </ResultCard>
    }
    .into_any()
}

fn sly_story(table: Table, game: &Game) -> AnyView {
    let words = game.words_at_start();
    let step = |(index, Dodge { guess, .. }): (usize, Dodge)| {
        let told = move || table.ask(|game| game.dodges().nth(index).map(text::dodge));
        let (class, verdict) = keyboard::verdict(guess);
        view! {
            <li>
                <b class=class>{String::from(guess.key)}</b>
                <span class="visually-hidden">", " {verdict} ": "</span>
                <span>{move || told().unwrap_or_default()}</span>
            </li>
        }
        .into_any()
    };
    view! {
        <div class="dodges">
            <h3>{text::HOW_IT_DODGED}</h3>
            <p class="soft">{move || text::sly_start(words)}</p>
            <ol>{game.dodges().enumerate().map(step).collect::<Vec<_>>()}</ol>
        </div>
    }
    .into_any()
}
