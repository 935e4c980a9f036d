//! The daily puzzles.

use super::{Text, language};
use denkpause::games::daily::Day;
use denkpause::lifecycle::daily::Progress;

const DAY_MS: f64 = 86_400_000.0;

pub const TODAY: Text = Text("Today’s puzzles", "Die Rätsel von heute");
pub const DAILY: Text = Text("Puzzle of the day", "Tagesrätsel");
pub const TODAYS_PUZZLE: Text = Text("Today’s puzzle", "Rätsel von heute");
pub const YOUR_DAY: Text = Text("See your day", "Zur Tagesbilanz");

pub fn next(game: Text) -> String {
    say!("Next: {game}", "Weiter: {game}")
}

pub fn caption(day: Day, counts: bool) -> String {
    let rule = match counts {
        true => Text("One attempt", "Ein Versuch"),
        false => Text("For practice", "Zum Üben"),
    };
    format!("{} · {rule}", date(day))
}

/// The date as the interface language writes it.
pub fn date(day: Day) -> String {
    date_with(day, r#""dateStyle":"medium""#)
}

/// `parts` are options of `Intl.DateTimeFormat`, as members of a JSON object.
pub fn date_with(day: Day, parts: &str) -> String {
    let options = js_sys::JSON::parse(&["{", parts, r#","timeZone":"UTC"}"#].concat());
    midnight(day)
        .to_locale_date_string(&language().to_string(), &options.unwrap_or_default())
        .into()
}

/// The local time of day, such as 09:05, at a time in milliseconds since 1970.
pub fn time(timestamp: u64) -> String {
    let date = js_sys::Date::new(&(timestamp as f64).into());
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// A time in milliseconds since 1970, with its date.
pub fn moment(timestamp: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"medium"}"#);
    js_sys::Date::new(&(timestamp as f64).into())
        .to_locale_string(&language().to_string(), &options.unwrap_or_default())
        .into()
}

pub fn streak(days: usize) -> String {
    match days {
        1 => say!("Streak: 1 day", "Serie: 1 Tag"),
        _ => say!("Streak: {days} days", "Serie: {days} Tage"),
    }
}

pub fn shared(day: Day, summary: &str, days: usize, link: Option<String>) -> String {
    let mut lines = vec![format!("Denkpause, {}", date(day)), summary.into()];
    lines.extend((days > 1).then(|| streak(days)));
    lines.extend(link);
    lines.join("\n")
}

pub fn progress(progress: Progress, days: usize) -> String {
    let state = match progress {
        Progress::NotBegun => say!("Not played yet", "Noch offen"),
        Progress::UnderWay => say!("Under way", "Angefangen"),
        Progress::Done { has_star: false } => say!("Done", "Erledigt"),
        Progress::Done { has_star: true } => say!("Done, with a star", "Erledigt, mit Stern"),
    };
    match days {
        0 => state,
        _ => format!("{state} · {}", streak(days)),
    }
}

pub fn iso_date(day: Day) -> String {
    midnight(day).to_iso_string().slice(0, 10).into()
}

pub fn parse_iso_date(date: &str) -> Option<Day> {
    let day = Day((js_sys::Date::parse(date) / DAY_MS) as i32);
    (iso_date(day) == date).then_some(day)
}

pub fn first_of_month(day: Day) -> Day {
    Day(day.0 + 1 - midnight(day).get_utc_date() as i32)
}

fn midnight(day: Day) -> js_sys::Date {
    js_sys::Date::new(&(f64::from(day.0) * DAY_MS).into())
}
