//! The records page: a panel for each game that has been played, and the backup.

mod backup;
mod installing;
mod text;

pub use installing::moving_advice;

use crate::about::{About, History};
use crate::saving::{look, read};
use crate::text::common;
use crate::ui::{LinkButton, Page, awaited, chart, history, redrawn};
use denkpause::store::keys;
use leptos::prelude::*;

pub fn page(games: &'static [About], histories: &'static [History]) -> AnyView {
    let imports = RwSignal::new(0usize);
    let load = move || async move {
        let folders = games
            .iter()
            .flat_map(|game| [keys::outcomes(game.name), keys::highlights(game.name)]);
        let ranges: Vec<_> = folders.map(|folder| folder.range()).collect();
        read(&ranges).await.or(Err(common::CANNOT_READ))?;
        Ok(move || panels(games, histories))
    };
    view! {
        <Page name="records" title=common::RECORDS>
            {redrawn(move || {
                imports.track();
                awaited(load)
            })}
            <backup::BackupPanel on_merged=move || *imports.write() += 1 />
        </Page>
    }
    .into_any()
}

fn panels(games: &[About], histories: &[History]) -> AnyView {
    let all = games
        .iter()
        .zip(histories)
        .map(|(game, history)| (game, look(history)));
    let played = all.filter(|(_, variants)| !variants.is_empty());
    let panels: Vec<_> = played
        .map(|(game, variants)| history::panel(game.name, game.title, variants))
        .collect();
    if panels.is_empty() {
        return nothing_yet();
    }
    panels.into_any()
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
