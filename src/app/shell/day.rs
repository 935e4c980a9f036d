//! A day's puzzles: how each went, in lines to share, above the calendar.

use super::calendar::{calendar, mark, stars, tally};
use super::games::{DAILY_LINES, GAMES};
use super::text;
use crate::about::About;
use crate::browser::link_to;
use crate::daily::{SUMMARY, named_day, read_days, route, watch_today};
use crate::saving::look;
use crate::text::{common, daily as days};
use crate::ui::{Button, Page, awaited, icons, redrawn, share};
use denkpause::games::daily::Day;
use denkpause::lifecycle::daily::{attempt, day_to_open, progress, streak_on};
use leptos::prelude::*;

/// `date` is what follows `#/daily/` in the address: a day up to today, or nothing for today.
pub fn page(date: String) -> AnyView {
    let (named, watched) = (named_day(&date), watch_today());
    let today = Memo::new(move |_| watched.get());
    let load = move |today: Day| async move {
        for game in GAMES {
            read_days(game.name, today)
                .await
                .or(Err(common::CANNOT_READ))?;
        }
        let day = named.unwrap_or(today);
        Ok(move || vec![summary(day, today), calendar(day, today)].into_any())
    };
    view! {
        <Page name="days" title=text::DAILIES>
            {redrawn(move || {
                let today = today.get();
                awaited(move || load(today))
            })}
        </Page>
    }
    .into_any()
}

fn summary(day: Day, today: Day) -> AnyView {
    let rows: Vec<_> = (0..GAMES.len())
        .map(|index| row(index, day, today))
        .collect();
    let on_press = move || share(shared(day));
    let share_button = stars(day).iter().any(Option::is_some).then(|| {
        view! { <Button label=text::SHARE_DAY icon=icons::SHARE primary=true on_press /> }
            .into_any()
    });
    view! {
        <section class="panel day">
            <div>
                <h2>{move || days::date_with(day, r#""dateStyle":"long""#)}</h2>
                <p class="soft">{move || tally(day)}</p>
            </div>
            <div>{rows}</div>
            {share_button}
        </section>
    }
    .into_any()
}

fn row(index: usize, day: Day, today: Day) -> AnyView {
    let About { name, title, .. } = GAMES[index];
    let (opens, progress, streak) = look(|store| {
        (
            day_to_open(store, name, today),
            progress(store, name, today),
            streak_on(store, name, today),
        )
    });
    let state = move || match outcome(index, day) {
        Some(line) if day == today => format!("{line} · {}", days::streak(streak)),
        Some(line) => line,
        None if day == opens => days::progress(progress, streak),
        None => text::NOT_PLAYED.to_string(),
    };
    let star = stars(day)[index];
    let said = (star == Some(true))
        .then(|| view! { <span class="visually-hidden">", " {text::WITH_STAR}</span> }.into_any());
    view! {
        <a class=["puzzle ", name].concat() href=route(name, day)>
            {mark(name, star)}
            <b>{title}</b>
            " "
            <span class="soft">{move || state()}{said}</span>
        </a>
    }
    .into_any()
}

fn outcome(index: usize, day: Day) -> Option<String> {
    let attempt = look(|store| attempt(store, GAMES[index].name, day))?;
    DAILY_LINES[index](&attempt.summary.record)
}

fn shared(day: Day) -> String {
    let line = |(index, star): (usize, Option<bool>)| {
        let star = if star? { " ★" } else { "" };
        Some(format!(
            "{}: {}{star}",
            GAMES[index].title,
            outcome(index, day)?
        ))
    };
    let lines: Vec<_> = stars(day)
        .into_iter()
        .enumerate()
        .filter_map(line)
        .collect();
    days::shared(day, &lines.join("\n"), 0, link_to(SUMMARY))
}
