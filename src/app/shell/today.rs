//! Today's puzzles on the start page.

use crate::browser::lifetime::{Task, listen};
use crate::daily::{attempts, today};
use crate::hangman;
use crate::text::{Text, common, daily as text};
use crate::ui::redrawn;
use denkpause::games::daily::streak;
use leptos::prelude::*;

#[component]
pub fn Today() -> impl IntoView {
    view! {
        <section class="today">
            <h2>{text::TODAY}</h2>
            <div class="cards">
                {link("minesweeper", "minesweeper", common::MINESWEEPER)}
                {link("simon", "simon", common::SIMON)}
                {redrawn(|| link("hangman", hangman::daily_puzzle(), common::HANGMAN))}
            </div>
        </section>
    }
}

fn link(game: &'static str, puzzle: &'static str, title: Text) -> AnyView {
    let progress = RwSignal::new((None, 0));
    let task = Task::idle();
    let look = move || {
        task.start(async move {
            let (attempts, day) = (attempts(puzzle).await, today());
            let attempt = attempts.iter().find(|attempt| attempt.day == day);
            progress.set((attempt.map(|attempt| attempt.won), streak(&attempts, day)));
        })
    };
    look();
    // An installed app is left open overnight.
    listen(
        &document(),
        "visibilitychange",
        move |_: &web_sys::Event| look(),
    );
    let state = move || {
        let (won, days) = progress.get();
        text::progress(won, days)
    };
    view! {
        <a class=["daily ", game].concat() href=["#/", game, "/daily"].concat()>
            <b>{title}</b>
            " "
            <span>{move || state()}</span>
        </a>
    }
    .into_any()
}
