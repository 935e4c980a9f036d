//! What the pages of the daily puzzles share.

use crate::browser::database::Unavailable;
use crate::browser::lifetime::{listen, spawn};
use crate::browser::link_to;
use crate::saving::{look, now, read_slots};
use crate::text::{Text, common, daily as text};
use crate::ui::notices::alert;
use crate::ui::{Button, LinkButton, When, awaited, icons, share};
use denkpause::games::daily::Day;
use denkpause::lifecycle::{State, daily};
use denkpause::store::keys;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::sync::OnceLock;

const MINUTE_MS: u32 = 60_000;
/// The summary of today, with the calendar.
pub const SUMMARY: &str = "#/daily";

/// The name and title of each game. The shell sets this, since no game may know another.
pub static GAMES: OnceLock<&[(&str, Text)]> = OnceLock::new();

pub fn route(game: &str, day: Day) -> String {
    ["#/", game, "/daily/", &text::iso_date(day)].concat()
}

/// The day that `date` in an address names, up to today. Any other text but an empty one raises the
/// alert for an unknown address.
pub fn named_day(date: &str) -> Option<Day> {
    let named = text::parse_iso_date(date).filter(|&day| day <= now().day);
    if named.is_none() && !date.is_empty() {
        alert(common::UNKNOWN_ADDRESS);
    }
    named
}

/// Today's date, which changes at midnight. Its readers also run again when the tab returns to the
/// front, since another tab may have played meanwhile.
pub fn watch_today() -> RwSignal<Day> {
    let today = RwSignal::new(now().day);
    listen(
        &document(),
        "visibilitychange",
        move |_: &web_sys::Event| today.set(now().day),
    );
    spawn(async move {
        loop {
            TimeoutFuture::new(MINUTE_MS - (now().millis % u64::from(MINUTE_MS)) as u32).await;
            if now().day != today.get_untracked() {
                today.set(now().day);
            }
        }
    });
    today
}

/// Reads the streak and the attempts that may be under way.
pub async fn read_days(game: &'static str, today: Day) -> Result<(), Unavailable> {
    read_slots(
        &look(|store| daily::slots(store, game, today)),
        vec![keys::dailies(game).range()],
    )
    .await
}

/// `date` is what follows `daily/` in the address: a day up to today, or nothing for the attempt
/// under way or else today's.
pub fn page(game: &'static str, date: &str, build: fn(Day) -> AnyView) -> AnyView {
    let (today, named) = (now().day, named_day(date));
    awaited(move || async move {
        // If this read fails, the game's page reads again and reports the failure.
        let _ = read_days(game, today).await;
        let day = named.unwrap_or_else(|| look(|store| daily::day_to_open(store, game, today)));
        Ok(move || build(day))
    })
}

/// Which day's puzzle this is and whether it counts, with the way to today's if it is another.
pub fn caption(game: &'static str, day: Day, state: RwSignal<State>) -> AnyView {
    let today = watch_today();
    let counts = move || state.get().counts || state.get().id == 0;
    view! {
        <p class="caption soft">
            {move || text::caption(day, counts())}
            <When test=move || { day < today.get() }>
                " · "
                <a href=move || route(game, today.get())>{text::TODAYS_PUZZLE}</a>
            </When>
        </p>
    }
    .into_any()
}

/// The main action once a daily puzzle has ended: the next open one, or else the day's summary.
pub fn onward(game: &'static str) -> AnyView {
    let games = GAMES.get().copied().unwrap_or_default();
    let names: Vec<_> = games.iter().map(|&(name, _)| name).collect();
    let next = RwSignal::new(None);
    spawn(async move {
        let today = now().day;
        for name in &names {
            // Without storage, this tab still knows its own games.
            let _ = read_days(name, today).await;
        }
        next.set(Some(look(|store| {
            daily::next_open(store, &names, game, today)
        })));
    });
    let label = move || match next.get() {
        None => text::TODAY.to_string(),
        Some(None) => text::YOUR_DAY.to_string(),
        Some(Some((index, _))) => text::next(games[index].1),
    };
    let href = move || match next.get().flatten() {
        Some((index, day)) => route(games[index].0, day),
        None => SUMMARY.into(),
    };
    view! { <LinkButton label href primary=true /> }.into_any()
}

/// The streak and a way to share, for the result card of the day's attempt.
/// `summary` is one line that gives nothing away, such as "Minesweeper: won in 81.20 s".
pub fn result(game: &'static str, day: Day, summary: TextProp) -> AnyView {
    let (attempt, days) = look(|store| {
        (
            daily::attempt(store, game, day),
            daily::streak_on(store, game, now().day),
        )
    });
    let Some(has_star) = attempt.map(|attempt| attempt.summary.has_star) else {
        return ().into_any();
    };
    let on_press = move || {
        let link = link_to(&["#/", game, "/daily"].concat());
        share(text::shared(day, &summary.get(), days, link));
    };
    view! {
        <div class="actions">
            <p class="soft">{move || text::progress(daily::Progress::Done { has_star }, days)}</p>
            <Button label=common::SHARE icon=icons::SHARE on_press />
        </div>
    }
    .into_any()
}
