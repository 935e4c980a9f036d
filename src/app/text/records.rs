//! What every game's panel on the records page says.

use super::Text;

pub const VARIANT: Text = Text("Variant", "Variante");
pub const GAMES: Text = Text("Games", "Spiele");
pub const WIN_RATE: Text = Text("Win rate", "Siegquote");

pub fn at_first(value: &str) -> String {
    say!("At first {value}", "Anfangs {value}")
}

pub fn lately(value: &str) -> String {
    say!("Lately {value}", "Zuletzt {value}")
}
