//! The records page: a panel for each game that has been played, and the backup.

mod backup;
mod chart;
mod hangman;
mod minesweeper;
mod panel;
mod simon;

use crate::browser::lifetime::spawn;
use crate::browser::storage::records::list;
use crate::text::{records as text, shell};
use crate::ui::{LinkButton, Page, redrawn};
use leptos::prelude::*;
use std::sync::Arc;

pub fn page() -> AnyView {
    let imports = RwSignal::new(0usize);
    view! {
        <Page name="records" title=shell::RECORDS>
            {redrawn(move || {
                imports.track();
                panels()
            })}
            <backup::BackupPanel on_merged=move || *imports.write() += 1 />
        </Page>
    }
    .into_any()
}

fn panels() -> AnyView {
    let loaded = RwSignal::new(None);
    spawn(async move {
        let games = [
            minesweeper::history(list(crate::minesweeper::RESULTS).await),
            simon::history(list(crate::simon::RESULTS).await),
            hangman::history(list(crate::hangman::RESULTS).await),
        ];
        loaded.set(Some(games.map(Arc::new)));
    });
    redrawn(move || {
        let Some(games) = loaded.get() else {
            return view! { <p class="loading">{shell::LOADING}</p> }.into_any();
        };
        let played = games.into_iter().filter(|game| !game.variants.is_empty());
        let panels: Vec<_> = untrack(|| played.map(panel::show).collect());
        if panels.is_empty() {
            return nothing_yet();
        }
        panels.into_any()
    })
}

fn nothing_yet() -> AnyView {
    view! {
        <section class="panel nothing-yet">
            {chart::bars(&[2, 3, 2, 4, 5, 4, 6, 8], 8)}
            <h2>{text::NOTHING_YET}</h2>
            <p>{text::WHAT_COMES}</p>
            <div class="actions"><LinkButton label=text::PICK_A_GAME primary=true href="#/" /></div>
        </section>
    }
    .into_any()
}
