//! The records page: a panel for each game that has been played, and the backup.

mod backup;
pub mod chart;
mod csv;
mod installing;
pub mod panel;
pub mod table;
mod text;

pub use installing::moving_advice;

use crate::about::About;
use crate::saving::{look, read};
use crate::text::common;
use crate::ui::bar::{Back, TO_START_PAGE};
use crate::ui::busy;
use crate::ui::notices::alert;
use crate::ui::{LinkButton, Page, awaited, redrawn};
use denkpause::store::{Store, keys};
use leptos::prelude::*;
use panel::Variant;

/// Makes a game's panel on the records page, from its outcomes and highlights.
pub type History = fn(&Store) -> Vec<Variant>;

/// `rest` is what follows `#/records/` in the address: the game to show first, or nothing.
pub fn page(games: &'static [About], histories: &'static [History], rest: &str) -> AnyView {
    let first = games.iter().position(|game| game.name == rest);
    if first.is_none() && !rest.is_empty() {
        alert(common::UNKNOWN_ADDRESS);
    }
    let back = first.map_or(TO_START_PAGE, |first| {
        Back(games[first].title, games[first].route)
    });
    let imports = RwSignal::new(0usize);
    let load = move || async move {
        let folders = games
            .iter()
            .flat_map(|game| [keys::outcomes(game.name), keys::highlights(game.name)]);
        let ranges: Vec<_> = folders.map(|folder| folder.range()).collect();
        let reading = busy::waiting(text::READING, read(&ranges));
        reading.await.or(Err(common::CANNOT_READ))?;
        Ok(move || panels(games, histories, first))
    };
    view! {
        <Page name="records" title=text::RECORDS back>
            {redrawn(move || {
                imports.track();
                awaited(load)
            })}
            <backup::BackupPanel on_merged=move || *imports.write() += 1 />
        </Page>
    }
    .into_any()
}

fn panels(games: &[About], histories: &[History], first: Option<usize>) -> AnyView {
    let others = (0..games.len()).filter(|&index| Some(index) != first);
    let panel = |index: usize| match look(histories[index]) {
        variants if !variants.is_empty() => Some(panel::panel(&games[index], variants)),
        _ => (Some(index) == first).then(|| unplayed(&games[index])),
    };
    let panels: Vec<_> = first.into_iter().chain(others).filter_map(panel).collect();
    if panels.is_empty() {
        return nothing_yet();
    }
    panels.into_any()
}

fn unplayed(
    &About {
        name, title, route, ..
    }: &About,
) -> AnyView {
    view! {
        <section class=["panel ", name].concat()>
            <div class="records-head"><h2>{title}</h2></div>
            <p>{text::NO_RESULT_YET}</p>
            <div class="actions"><LinkButton label=common::PLAY primary=true href=route /></div>
        </section>
    }
    .into_any()
}

fn nothing_yet() -> AnyView {
    view! {
        <section class="panel nothing-yet">
            {chart::bars(&[2, 3, 2, 4, 5, 4, 6, 8].map(Some), 8)}
            <h2>{text::NOTHING_YET}</h2>
            <p>{text::WHAT_COMES}</p>
            <div class="actions"><LinkButton label=text::PICK_A_GAME primary=true href="#/" /></div>
        </section>
    }
    .into_any()
}
