//! The blanks, and what stands around them: lives, used letters, category and clue.

use super::Board;
use crate::hangman::text;
use crate::ui::redrawn;
use crate::ui::theme::{Theme, theme};
use denkpause::games::hangman::{Game, Status};
use leptos::prelude::*;

/// A longer phrase takes more lines instead of smaller letters.
const PLACES_A_LINE: usize = 18;

pub fn blanks(board: Board, game: &Game) -> AnyView {
    // Lines break at spaces and after hyphens, and within a part only where it cannot fit.
    let mut parts = vec![Vec::new()];
    for (index, slot) in game.slots().iter().enumerate() {
        if let Some(part) = parts.last_mut() {
            part.push(place(board, index));
        }
        if matches!(slot.text.as_str(), " " | "-") {
            parts.push(Vec::new());
        }
    }
    let longest = parts.iter().map(Vec::len).max().unwrap_or(0);
    let across = longest.max(game.slots().len().min(PLACES_A_LINE));
    let part = |places: Vec<AnyView>| view! { <span class="part">{places}</span> }.into_any();
    let article = game.hints().map(|entry| entry.article.clone());
    let direction = super::direction(game.alphabet());
    view! {
        <div class="word" tabindex="-1" style:--across=across.to_string()>
            <p id="spelled-word" class="visually-hidden" aria-live="polite">
                {move || board.ask(text::spelled)}
            </p>
            <div class="places" dir=direction translate="no" aria-hidden="true">
                <span class="article">{article.unwrap_or_default()}</span>
                {parts.into_iter().map(part).collect::<Vec<_>>()}
            </div>
        </div>
    }
    .into_any()
}

/// A covered letter is not in the page at all.
fn place(board: Board, index: usize) -> AnyView {
    let look = move || {
        board
            .ask(|game| {
                let slot = game.slots().get(index)?;
                let (class, text) = match slot.key {
                    None => ("place given", slot.text.as_str()),
                    _ if game.is_uncovered(slot) => ("place found", slot.text.as_str()),
                    _ if game.status() == Status::Lost => ("place missed", slot.text.as_str()),
                    _ if theme() == Theme::Console => ("place", "_"),
                    _ => ("place", ""),
                };
                Some((class.to_owned(), text.to_owned()))
            })
            .unwrap_or_default()
    };
    view! { <span class=move || look().0 style:--place=index.to_string()>{move || look().1}</span> }
        .into_any()
}

/// The lives left, and the letters used so far.
pub fn tally(board: Board) -> AnyView {
    let used = move || {
        let guesses = board.ask(|game| game.guesses().to_vec());
        let items = guesses.into_iter().map(|guess| {
            let (class, verdict) = super::keyboard::verdict(guess);
            view! {
                <li class=class>
                    {String::from(guess.key)}
                    <span class="visually-hidden">", " {verdict}</span>
                </li>
            }
            .into_any()
        });
        items.collect::<Vec<_>>().into_any()
    };
    view! {
        <p class="lives">{move || text::lives(board.ask(Game::lives_left))}</p>
        <ul class="used" translate="no" aria-label=text::USED_LETTERS>{redrawn(used)}</ul>
    }
    .into_any()
}

/// The category, and on request the clue in its place.
pub fn hint(board: Board) -> AnyView {
    // Two parts, since the page's label and the list's text may differ in language.
    let words = move || {
        board.ask(|game| match (game.hints(), game.clue()) {
            (None, _) => (text::SLY.to_string(), String::new()),
            (_, Some(clue)) => (String::new(), clue.to_owned()),
            (Some(entry), _) if board.is_over() && game.has_clue() => {
                (String::new(), entry.clue.clone())
            }
            (Some(entry), _) if entry.category.is_empty() => Default::default(),
            (Some(entry), _) => (format!("{}: ", text::CATEGORY), entry.category.clone()),
        })
    };
    view! {
        <p class="hint" aria-live="polite">
            {move || words().0}
            <span lang=board.language() dir="auto" translate="no">{move || words().1}</span>
        </p>
    }
    .into_any()
}
