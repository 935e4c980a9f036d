//! The guided first board.

use crate::text::Text;
use denkpause::games::minesweeper::course::guide::Cue;
use denkpause::games::minesweeper::{Mark, Move};

pub const TITLE: Text = Text("First board", "Erstes Brett");
pub const FRAMED: Text = Text("framed", "umrahmt");
pub const NO_HARM: Text = Text("No harm done", "Halb so wild");
pub const FINISHED: Text = Text("That’s the game", "Jetzt kannst du’s");
pub const WHAT_NEXT: Text = Text(
    "Numbers and flags are all you need.",
    "Mehr als Zahlen und Flaggen brauchst du nicht.",
);
pub const LEARN_MORE: Text = Text("Learn more", "Weiterlernen");

/// `number` is what the circled cell shows. `touches` is false for a mouse.
pub fn cue(cue: Cue, number: u8, touches: bool) -> String {
    let (press, flag) = match touches {
        true => (
            Text("Tap", "Tippe auf"),
            Text(
                "Hold it to flag it.",
                "Halte es gedrückt, um eine Flagge zu setzen.",
            ),
        ),
        false => (
            Text("Click", "Klicke auf"),
            Text(
                "Flag it with a right click, or with F.",
                "Setz mit Rechtsklick oder F eine Flagge darauf.",
            ),
        ),
    };
    match (cue.action, cue.is_new) {
        (Move::Mark(_, Mark::Flag), true) => say!(
            "A number counts the mines around it. The circled {number} can only have its mine in the framed cell. {flag}",
            "Eine Zahl zählt die Minen ringsum. Die Mine der {number} im Kreis kann nur im umrahmten Feld liegen. {flag}"
        ),
        (Move::Mark(_, Mark::Flag), false) => say!(
            "The circled {number} has no cell to spare, so the framed one is a mine. Flag it.",
            "Der {number} im Kreis bleibt keine Wahl: Im umrahmten Feld liegt eine Mine. Setz eine Flagge."
        ),
        (Move::Mark(..), _) => say!(
            "The framed flag is wrong. Take it off the way you set it.",
            "Die umrahmte Flagge stimmt nicht. Nimm sie so weg, wie du sie gesetzt hast."
        ),
        (Move::Chord(_), true) => say!(
            "A shortcut: the circled {number} has all its flags. {press} the number itself, and its other neighbours open.",
            "Eine Abkürzung: Die {number} im Kreis hat alle Flaggen. {press} die Zahl selbst, und ihre übrigen Nachbarn gehen auf."
        ),
        (Move::Chord(_), false) => say!(
            "The circled {number} has all its flags. {press} it.",
            "Die {number} im Kreis hat alle Flaggen. {press} sie."
        ),
        (_, true) => say!(
            "The circled {number} needs no more mines, so its other neighbours are safe. {press} the framed cell to open it.",
            "Der {number} im Kreis fehlt keine Mine mehr, ihre übrigen Nachbarn sind also sicher. {press} das umrahmte Feld."
        ),
        (_, false) => say!(
            "The circled {number} needs no more mines. Open the framed cell.",
            "Der {number} im Kreis fehlt keine Mine mehr. Öffne das umrahmte Feld."
        ),
    }
}
