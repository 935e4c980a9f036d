//! The daily puzzles.

use super::{Text, language};
use denkpause::games::daily::Day;

pub const TODAY: Text = Text("Today’s puzzles", "Die Rätsel des Tages");
pub const DAILY: Text = Text("Puzzle of the day", "Rätsel des Tages");
pub const FIRST_ATTEMPT_COUNTS: Text = Text(
    "Only your first attempt counts.",
    "Nur dein erster Versuch zählt.",
);

/// The date as the interface language writes it.
pub fn date(day: Day) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeZone":"UTC"}"#);
    midnight(day)
        .to_locale_date_string(&language().to_string(), &options.unwrap_or_default())
        .into()
}

pub fn streak(days: usize) -> String {
    match days {
        1 => say!("Streak: 1 day", "Serie: 1 Tag"),
        _ => say!("Streak: {days} days", "Serie: {days} Tage"),
    }
}

pub fn shared(day: Day, summary: &str, days: usize, link: &str) -> String {
    let mut lines = vec![format!("Denkpause, {}", date(day)), summary.into()];
    lines.extend((days > 1).then(|| streak(days)));
    lines.push(link.into());
    lines.join("\n")
}

/// `won` is `None` until today's puzzle has been played.
pub fn progress(won: Option<bool>, days: usize) -> String {
    let state = match won {
        None => say!("Not played yet", "Noch offen"),
        Some(true) => say!("Solved", "Gelöst"),
        Some(false) => say!("A new one tomorrow", "Morgen gibt’s ein neues"),
    };
    match days {
        0 => state,
        _ => format!("{state} · {}", streak(days)),
    }
}

pub fn iso_date(day: Day) -> String {
    midnight(day).to_iso_string().slice(0, 10).into()
}

fn midnight(day: Day) -> js_sys::Date {
    js_sys::Date::new(&(f64::from(day.0) * 86_400_000.0).into())
}
