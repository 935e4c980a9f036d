//! The patterns at which this player paused longest in recent games.

use super::{drill_route, name};
use crate::browser::worker;
use crate::minesweeper::ABOUT;
use crate::minesweeper::text::course as text;
use crate::saving::{look, read};
use crate::text::common;
use crate::ui::{LinkButton, awaited};
use denkpause::games::minesweeper::review::Cost;
use denkpause::games::minesweeper::service;
use denkpause::lifecycle::learning;
use denkpause::store::keys;
use leptos::prelude::*;

const LISTED_COSTS: usize = 3;

pub fn section() -> AnyView {
    let costs = awaited(|| async {
        let games = look(learning::recent_games);
        let replay = |&id: &u64| keys::replays(ABOUT.name).key(id).range();
        let ranges: Vec<_> = games.iter().map(replay).collect();
        let mut costs = Vec::new();
        if !games.is_empty() {
            read(&ranges).await.map_err(|_| common::CANNOT_READ)?;
            let replay = |&id: &u64| look(|store| learning::replay(store, id));
            let request = service::costs(&games.iter().filter_map(replay).collect());
            costs = worker::try_ask(request)
                .await
                .ok_or(common::PART_UNREACHABLE)?;
        }
        Ok(move || list(&costs, games.len()))
    });
    view! { <section><h2>{text::COSTS}</h2>{costs}</section> }.into_any()
}

fn list(costs: &[Cost], games: usize) -> AnyView {
    if costs.is_empty() {
        return view! { <p class="soft">{text::NO_COSTS}</p> }.into_any();
    }
    let item = |&cost: &Cost| {
        view! {
            <li>
                <div>
                    <b>{name(cost.topic)}</b>
                    " "
                    <span class="soft">{move || text::cost(cost)}</span>
                </div>
                <LinkButton label=text::TIMED href=drill_route(cost.topic) />
            </li>
        }
        .into_any()
    };
    view! {
        <p class="soft">{move || text::costs_explained(games)}</p>
        <ol class="costs">{costs.iter().take(LISTED_COSTS).map(item).collect::<Vec<_>>()}</ol>
    }
    .into_any()
}
