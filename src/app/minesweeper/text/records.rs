//! Minesweeper's panel on the records page.

use super::{options, page};
use crate::text::{Text, name_in};
use denkpause::games::minesweeper::generate::Logic;
use denkpause::games::minesweeper::{Kind, Spec};

pub const BEST_TIME: Text = Text("Best time", "Bestzeit");
pub const BEST_SPEED: Text = Text("Best 3BV/s", "Beste 3BV/s");
pub const TIME_TO_WIN: Text = Text("Time to win", "Zeit bis zum Sieg");
pub const NEEDLESS_GUESSES: Text = Text("Needless guesses per game", "Unnötig geraten pro Spiel");
pub const BEST_TIMES: Text = Text("Best times", "Bestzeiten");
pub const EFFICIENCY_IN_PER_CENT: Text = Text("Efficiency (%)", "Effizienz (%)");

pub fn variant(kind: Kind, spec: Spec) -> String {
    let name = page::played(kind, spec.grid(), spec.mines());
    match kind {
        Kind::NoGuess(logic) | Kind::NoGuessOn(logic, _) if logic != Logic::Any => {
            format!("{name} · {}", name_in(options::LOGICS, logic))
        }
        Kind::ClassicSafe => say!("{name} · No opening", "{name} · Ohne Startfläche"),
        _ => name,
    }
}
