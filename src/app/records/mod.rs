//! The records page: a panel for each game that has been played, and the backup.

mod backup;
mod installing;
mod text;

pub use installing::moving_advice;

use crate::browser::lifetime::spawn;
use crate::browser::storage::records::list;
use crate::text::common;
use crate::ui::{LinkButton, Page, chart, history, redrawn};
use crate::{hangman, minesweeper, simon};
use leptos::prelude::*;
use std::sync::Arc;

pub fn page() -> AnyView {
    let imports = RwSignal::new(0usize);
    view! {
        <Page name="records" title=common::RECORDS>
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
            minesweeper::records::history(list(crate::minesweeper::RESULTS).await),
            simon::records::history(list(crate::simon::RESULTS).await),
            hangman::records::history(list(crate::hangman::RESULTS).await),
        ];
        loaded.set(Some(games.map(Arc::new)));
    });
    redrawn(move || {
        let Some(games) = loaded.get() else {
            return view! { <p class="loading">{common::LOADING}</p> }.into_any();
        };
        let played = games.into_iter().filter(|game| !game.variants.is_empty());
        let panels: Vec<_> = untrack(|| played.map(history::show).collect());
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
