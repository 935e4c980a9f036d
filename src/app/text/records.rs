//! What every game's panel on the records page says.

use super::Text;

pub const VARIANT: Text = Text("Variant", "Variante");
pub const GAMES: Text = Text("Games", "Spiele");
pub const WIN_RATE: Text = Text("Win rate", "Siegquote");
pub const SECONDS: Text = Text("Time (s)", "Zeit (s)");

pub fn outcome(won: bool, with_help: bool) -> Text {
    match (won, with_help) {
        (true, false) => Text("Won", "Gewonnen"),
        (true, true) => Text("Won with help", "Mit Hilfe gewonnen"),
        (false, _) => Text("Lost", "Verloren"),
    }
}

/// What a chart shows. Each of its bars covers so many `days`, or else a run of games.
pub fn chart_caption(days: Option<i32>, first: &str, last: &str) -> String {
    let bars = match days {
        None => say!("In the order played", "Der Reihe nach"),
        Some(1) => say!("Mean by day", "Schnitt pro Tag"),
        Some(7) => say!("Mean by week", "Schnitt pro Woche"),
        Some(days) => say!(
            "Mean of every {} weeks",
            "Schnitt von je {} Wochen",
            days / 7
        ),
    };
    say!(
        "{bars}: at first {first}, lately {last}",
        "{bars}: anfangs {first}, zuletzt {last}"
    )
}
