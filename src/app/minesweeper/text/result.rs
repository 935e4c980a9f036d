//! The result card.

use crate::text::Text;
use crate::text::numbers::{per_cent, seconds};

pub const FIGURES: Text = Text("Figures", "Kennzahlen");
pub const SOLVED: Text = Text("3BV solved", "3BV gelöst");
pub const ESTIMATED: Text = Text("Estimated time", "Hochgerechnet");
pub const ASSISTED: Text = Text("Assisted, so no record.", "Mit Hilfe, daher kein Rekord.");

pub fn title(won: bool, millis: u32) -> String {
    match won {
        true => say!("Cleared in {}", "Geräumt in {}", seconds(millis)),
        false => say!("Not this time", "Diesmal nicht"),
    }
}

pub fn place(place: usize) -> String {
    match place {
        1 => say!("A new best time!", "Neue Bestzeit!"),
        _ => say!(
            "Number {place} among your best times.",
            "Platz {place} deiner Bestzeiten."
        ),
    }
}

pub fn slipped(slips: usize) -> String {
    match slips {
        1 => say!("1 slip, so no record.", "1 Patzer, daher kein Rekord."),
        _ => say!(
            "{slips} slips, so no record.",
            "{slips} Patzer, daher kein Rekord."
        ),
    }
}

pub fn best(millis: u32) -> String {
    say!("Your best is {}.", "Deine Bestzeit: {}.", seconds(millis))
}

pub fn how_far(opened: usize, to_go: usize) -> String {
    let share = per_cent((100 * opened / (opened + to_go).max(1)) as u64);
    say!("You had cleared {share}.", "{share} hattest du geräumt.")
}

/// Those who compare their times on one board want its 3BV.
pub fn shared(three_bv: usize, meant: &str) -> String {
    say!(
        "Shared board, 3BV {three_bv}\n{meant}",
        "Geteiltes Brett, 3BV {three_bv}\n{meant}"
    )
}
