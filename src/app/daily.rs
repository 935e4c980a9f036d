//! What the daily puzzles share. `puzzle` is `minesweeper`, `simon`, `hangman-de` or `hangman-en`.

use crate::browser::lifetime::spawn;
use crate::browser::storage::{Journal, records};
use crate::browser::{link_to, timestamp};
use crate::text::{common, daily as text};
use crate::ui::{Button, When, icons, share};
use denkpause::games::daily::{Attempt, Day, streak};
use js_sys::Date;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

/// How long after its last move an attempt outlasts its day.
const GRACE_MS: u64 = 3_600_000;

pub fn today() -> Day {
    day_of(timestamp())
}

/// The local date at a time in milliseconds since 1970.
pub fn day_of(timestamp: u64) -> Day {
    let minutes_west = Date::new(&(timestamp as f64).into()).get_timezone_offset();
    Day::at(timestamp as i64, -minutes_west as i32)
}

/// Whether the saved game, which is the puzzle of `day`, is the one to show. Phones reload a page
/// unasked, and just after midnight that must not cost an attempt and its streak.
pub fn goes_on(day: Day, journal: Journal) -> bool {
    let is_recent = |moved| timestamp().abs_diff(moved) < GRACE_MS;
    day == today() || journal.last_played().is_some_and(is_recent)
}

fn folder(puzzle: &str) -> String {
    ["daily/", puzzle, "/"].concat()
}

/// Notes the end of an attempt, also of one that is given up. Only a day's first is kept.
/// The future tells whether this was it.
pub fn finish(puzzle: &str, day: Day, won: bool) -> impl Future<Output = bool> + use<> {
    records::add(
        records::key(&folder(puzzle), day.0 as u64),
        &Attempt { day, won },
    )
}

/// In the order of their days.
pub async fn attempts(puzzle: &str) -> Vec<Attempt> {
    let listed = records::list(&folder(puzzle)).await;
    listed.into_iter().map(|(_, attempt)| attempt).collect()
}

/// The streak and a way to share, for a result card. Call [`finish`] before showing it.
/// `summary` is one line that gives nothing away, such as "Minesweeper: won in 81.20 s".
#[component]
pub fn DailyResult(
    puzzle: &'static str,
    /// The route of this daily puzzle.
    route: &'static str,
    day: Day,
    #[prop(into)] summary: TextProp,
) -> impl IntoView {
    let days = RwSignal::new(0);
    spawn(async move { days.set(streak(&attempts(puzzle).await, day)) });
    let on_press = move || {
        share(text::shared(
            day,
            &summary.get(),
            days.get(),
            &link_to(route),
        ))
    };
    view! {
        <div class="actions">
            <When test=move || days.get() != 0>
                <p>{move || text::streak(days.get())}</p>
            </When>
            <Button label=common::SHARE icon=icons::SHARE on_press />
        </div>
    }
}
