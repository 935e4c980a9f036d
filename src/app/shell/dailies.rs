//! Today's puzzles on the start page.

use super::games::GAMES;
use crate::about::About;
use crate::browser::lifetime::Task;
use crate::daily::{SUMMARY, read_days, watch_today};
use crate::saving::look;
use crate::text::daily as text;
use denkpause::games::daily::Day;
use denkpause::lifecycle::daily::{Progress, progress, streak_on};
use leptos::prelude::*;

pub fn dailies() -> AnyView {
    let today = watch_today();
    let links: Vec<_> = GAMES.iter().map(|game| link(game, today)).collect();
    view! {
        <section class="today">
            <h2>{text::TODAY}</h2>
            <a href=SUMMARY>{super::text::CALENDAR}</a>
            <div class="dailies">{links}</div>
        </section>
    }
    .into_any()
}

fn link(&About { name, title, .. }: &About, today: RwSignal<Day>) -> AnyView {
    let (known, reading) = (RwSignal::new(None), Task::idle());
    Effect::new(move || {
        let today = today.get();
        reading.start(async move {
            let is_read = read_days(name, today).await.is_ok();
            let found = look(|store| (progress(store, name, today), streak_on(store, name, today)));
            known.set(Some(found).filter(|found| is_read || found.0 != Progress::NotBegun));
        });
    });
    let state = move || {
        known
            .get()
            .map(|(progress, days)| text::progress(progress, days))
    };
    view! {
        <a class=["daily ", name].concat() href=["#/", name, "/daily"].concat()>
            <b>{title}</b>
            " "
            <span>{move || state().unwrap_or_default()}</span>
        </a>
    }
    .into_any()
}
