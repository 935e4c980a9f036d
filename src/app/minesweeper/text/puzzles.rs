//! Slips and the pencil.

use crate::text::Text;

pub const COULD_BE_A_MINE: Text = Text(
    "That cell is not proved safe. The mines could lie as shown: this fits every number, and has a mine there.",
    "Dieses Feld ist nicht als sicher bewiesen. Die Minen könnten auch so liegen: Das passt zu jeder Zahl, und dort läge eine.",
);
pub const CHOSEN_MINE: Text = Text(
    "your choice, a mine in this layout",
    "deine Wahl, in dieser Verteilung eine Mine",
);
pub const LAYOUT_MINE: Text = Text("a mine in this layout", "in dieser Verteilung eine Mine");
pub const LAYOUT_SAFE: Text = Text("no mine in this layout", "in dieser Verteilung keine Mine");

pub fn slip(number: usize) -> String {
    say!("Slip {number}", "Patzer {number}")
}

pub const HOW_TO_PENCIL: Text = Text(
    "Press a cell once for “mine?”, twice for “safe?”.",
    "Einmal drücken heißt „Mine?“, zweimal „sicher?“.",
);
pub const SUPPOSED_MINE: Text = Text("supposed a mine", "als Mine vermutet");
pub const SUPPOSED_SAFE: Text = Text("supposed safe", "als sicher vermutet");
pub const ERASE: Text = Text("Erase all", "Radieren");
pub const ERASED: Text = Text("Pencil marks erased.", "Alles ausradiert.");
