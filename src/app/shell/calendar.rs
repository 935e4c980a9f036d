//! A month of daily puzzles, with a mark for each that was played.

use super::games::GAMES;
use super::text;
use crate::daily::SUMMARY;
use crate::saving::look;
use crate::text::daily::{date, date_with, first_of_month, iso_date};
use crate::ui::{Tool, icons, redrawn};
use denkpause::games::daily::Day;
use denkpause::lifecycle::daily::attempt;
use leptos::prelude::*;

const A_MONDAY: i32 = 4;

/// For each game, whether its attempt of that day earned a star. `None` where it has none.
pub fn stars(day: Day) -> Vec<Option<bool>> {
    let star = |name| Some(look(|store| attempt(store, name, day))?.summary.has_star);
    GAMES.iter().map(|game| star(game.name)).collect()
}

pub fn tally(day: Day) -> String {
    let played: Vec<bool> = stars(day).into_iter().flatten().collect();
    let stars = played.iter().filter(|&&star| star).count();
    text::tally(played.len(), GAMES.len(), stars)
}

/// A star, a dot or an empty ring, in the game's colour.
pub fn mark(game: &str, star: Option<bool>) -> AnyView {
    let kind = match star {
        Some(true) => "day-mark star ",
        Some(false) => "day-mark dot ",
        None => "day-mark ",
    };
    view! { <i class=[kind, game].concat() /> }.into_any()
}

fn month_after(first: Day) -> Day {
    first_of_month(Day(first.0 + 31))
}

pub fn calendar(chosen: Day, today: Day) -> AnyView {
    let month = RwSignal::new(first_of_month(chosen));
    let weekday = |offset: i32| {
        let name = move || date_with(Day(A_MONDAY + offset), r#""weekday":"narrow""#);
        view! { <span class="soft" aria-hidden="true">{move || name()}</span> }.into_any()
    };
    let days = move || {
        let first = month.get();
        let cell = |day| cell(Day(day), first, chosen, today);
        Vec::from_iter((first.0..month_after(first).0).map(cell)).into_any()
    };
    view! {
        <section class="panel calendar" aria-label=text::CALENDAR>
            <div class="month">
                <Tool
                    label=text::EARLIER
                    icon=icons::BACK
                    on_press=move || month.set(first_of_month(Day(month.get().0 - 1)))
                />
                <h2 aria-live="polite">
                    {move || date_with(month.get(), r#""month":"long","year":"numeric""#)}
                </h2>
                <Tool
                    label=text::LATER
                    icon=icons::FORWARD
                    disabled=Signal::derive(move || month_after(month.get()) > today)
                    on_press=move || month.set(month_after(month.get()))
                />
            </div>
            <div class="weeks">{Vec::from_iter((0..7).map(weekday))}{redrawn(days)}</div>
            <p class="soft">{text::KEY}</p>
        </section>
    }
    .into_any()
}

fn cell(day: Day, first: Day, chosen: Day, today: Day) -> AnyView {
    let number = (day.0 - first.0 + 1).to_string();
    let column = ((day.0 - A_MONDAY).rem_euclid(7) + 1).to_string();
    if day > today {
        return view! { <span class="soft to-come" style:grid-column=column>{number}</span> }
            .into_any();
    }
    let marks = GAMES.iter().zip(stars(day));
    let marks: Vec<_> = marks.map(|(game, star)| mark(game.name, star)).collect();
    view! {
        <a
            href=[SUMMARY, "/", &iso_date(day)].concat()
            style:grid-column=column
            aria-label=format!("{}: {}", date(day), tally(day))
            aria-current=(day == chosen).then_some("page")
        >
            {number}
            <span>{marks}</span>
        </a>
    }
    .into_any()
}
