//! The start page's ways in, a day's summary and the calendar.

use crate::text::Text;

pub const LEARN: Text = Text("Learn Minesweeper", "Minesweeper lernen");
pub const LEARN_BLURB: Text = Text(
    "From the first number to the hard patterns.",
    "Von der ersten Zahl bis zu den kniffligen Mustern.",
);
pub const TEACH: Text = Text("For teachers", "Für Lehrkräfte");
pub const TEACH_BLURB: Text = Text(
    "Turn your word list into a game for the class.",
    "Mach aus deiner Wortliste ein Spiel für die Klasse.",
);

pub const DAILIES: Text = Text("Daily puzzles", "Tagesrätsel");
pub const CALENDAR: Text = Text("Calendar", "Kalender");
pub const EARLIER: Text = Text("Previous month", "Voriger Monat");
pub const LATER: Text = Text("Next month", "Nächster Monat");
pub const NOT_PLAYED: Text = Text("Not played", "Nicht gespielt");
pub const WITH_STAR: Text = Text("with a star", "mit Stern");
pub const SHARE_DAY: Text = Text("Share this day", "Tag teilen");
pub const KEY: Text = Text(
    "A dot is a puzzle played, a star a win without help. Past puzzles are for practice and add to no streak.",
    "Ein Punkt steht für ein gespieltes Rätsel, ein Stern für einen Sieg ohne Hilfe. Frühere Rätsel sind zum Üben da und zählen für keine Serie.",
);

pub fn tally(played: usize, all: usize, stars: usize) -> String {
    let played = say!("{played} of {all} played", "{played} von {all} gespielt");
    match stars {
        0 => played,
        1 => say!("{played}, 1 star", "{played}, 1 Stern"),
        _ => say!("{played}, {stars} stars", "{played}, {stars} Sterne"),
    }
}
