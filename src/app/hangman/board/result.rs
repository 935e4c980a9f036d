//! What shows when a word is over.

use super::{Board, console, keyboard};
use crate::browser::focus::move_focus;
use crate::hangman::text;
use crate::ui::theme::{Theme, theme};
use crate::ui::{ResultCard, When};
use denkpause::games::hangman::{Game, Guess, Status};
use leptos::prelude::*;

pub fn card(board: Board, ending: ViewFn) -> AnyView {
    let won = board.ask(|game| game.status() == Status::Won);
    let title = if won { text::WON } else { text::LOST };
    let story = board.ask(Game::is_sly).then(|| sly_story(board));
    // Lets Enter press the main action, unless the player has moved the focus elsewhere.
    move_focus("body, main, .word, .thumb *", ".result .primary");
    view! {
        <ResultCard title won meant=move || board.ask(text::meant)>
            {ending.run()}
            <When test=|| theme() == Theme::Console>
                {console::end_art(won)}
            </When>
            {story}
        </ResultCard>
    }
    .into_any()
}

/// The word as it is spelled.
pub fn solution(board: Board) -> AnyView {
    view! {
        <p class="solution" translate="no" dir="auto" lang=board.language()>
            {board.ask(|game| game.entry().with_article())}
        </p>
    }
    .into_any()
}

fn sly_story(board: Board) -> AnyView {
    let words = board.ask(Game::words_at_start);
    let guesses: Vec<_> = board.ask(|game| game.dodges().map(|dodge| dodge.guess).collect());
    let step = |(index, guess): (usize, Guess)| {
        let told = move || board.ask(|game| game.dodges().nth(index).map(text::dodge));
        let (class, verdict) = keyboard::verdict(guess);
        view! {
            <li>
                <b class=class translate="no">{String::from(guess.key)}</b>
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
            <ol>{guesses.into_iter().enumerate().map(step).collect::<Vec<_>>()}</ol>
        </div>
    }
    .into_any()
}
