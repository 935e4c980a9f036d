//! The practice page.

use super::learn::amount;
use crate::text::Text;
use denkpause::games::minesweeper::hint::Risk;

pub const KIND: Text = Text("What to practise", "Was möchtest du üben?");
pub const SHOW_ME: Text = Text("Show me", "Zeig’s mir");
pub const NEXT_POSITION: Text = Text("Next position", "Nächste Stellung");
pub const SOLUTION: Text = Text("Here is the solution.", "Hier ist die Lösung.");

pub const HOW_TO_PLAY: &[Text] = &[Text(
    "Each position needs one deduction of the kind that you pick, and all its flags are right. Tap or click your answer, or move to it with the arrow keys and press Enter.",
    "Jede Stellung braucht genau einen Schluss der Art, die du wählst, und alle Flaggen stimmen. Tipp oder klick deine Antwort an, oder geh mit den Pfeiltasten hin und drück die Eingabetaste.",
)];

pub fn question(wanted: Risk) -> Text {
    match wanted {
        Risk::Safe => Text(
            "Find a cell that is certainly safe.",
            "Finde ein Feld, das ganz sicher frei ist.",
        ),
        _ => Text(
            "Find a mine that has no flag yet.",
            "Finde eine Mine, die noch keine Flagge hat.",
        ),
    }
}

pub fn answer(wanted: Risk, chosen: Risk) -> String {
    let verdict = match wanted == chosen {
        true => Text("Right!", "Richtig!"),
        false => Text("Not quite.", "Leider nicht."),
    };
    match chosen {
        Risk::Safe => say!(
            "{verdict} That cell is safe.",
            "{verdict} Dieses Feld ist sicher."
        ),
        Risk::Mine => say!(
            "{verdict} That is a mine.",
            "{verdict} Dort liegt eine Mine."
        ),
        _ => say!(
            "{verdict} That cell could be either: its risk of a mine is {}.",
            "{verdict} Dort ist beides möglich: Das Minenrisiko liegt bei {}.",
            amount(chosen)
        ),
    }
}

pub fn score(right: usize, asked: usize) -> String {
    match asked {
        0 => String::new(),
        _ => say!("{right} of {asked} right", "{right} von {asked} richtig"),
    }
}
