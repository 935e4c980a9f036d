//! The page that analyses a position.

use super::board::place;
use crate::text::Text;
use denkpause::games::minesweeper::Orientation;
use denkpause::games::minesweeper::analysis::{Flaw, PasteError};
use denkpause::games::minesweeper::formats::position::PositionError;

pub const BRUSH: Text = Text("Tap the board to enter", "Beim Antippen eintragen");
pub const COVERED: Text = Text("Covered", "Verdeckt");
pub const FLAG: Text = Text("Flag", "Flagge");
pub const ODDS: Text = Text("Odds", "Risiko");
pub const POSITION: Text = Text("Position", "Stellung");
pub const POSITION_AS_TEXT: Text = Text("Position as text", "Stellung als Text");
pub const MINES_IF_UNSTATED: Text = Text("Mines in all", "Minen insgesamt");
pub const READ: Text = Text("Analyse", "Analysieren");
pub const SIZE: Text = Text("Size and mines", "Größe und Minen");
pub const APPLY: Text = Text("Apply", "Übernehmen");
pub const CLEAR: Text = Text("Cover all cells", "Alle Felder verdecken");
pub const REPLACED: Text = Text("The position was replaced.", "Die Stellung wurde ersetzt.");
pub const BRING_BACK: Text = Text("Bring it back", "Zurückholen");

pub const INVITATION: Text = Text(
    "Pick a number and tap its cells, or paste a whole position.",
    "Wähle eine Zahl und tippe Felder an oder füge eine Stellung ein.",
);
pub const POSSIBLE: Text = Text(
    "Ask for a hint or the odds.",
    "Lass dir einen Tipp oder das Minenrisiko zeigen.",
);
pub const OPEN_IT_THERE: Text = Text(
    "Open each framed cell in your game, and enter its number here.",
    "Öffne jedes umrahmte Feld in deinem Spiel und trag seine Zahl hier ein.",
);

pub const AWAITED: Text = Text("waiting for its number", "wartet auf seine Zahl");

pub const HOW_TO_ENTER: Text = Text("How to enter a position", "So trägst du eine Stellung ein");
pub const ON_THE_BOARD: Text = Text(
    "Pick a number and tap the cells that show it; 0 is an empty cell. On the board you can also type digits, F for a flag and a full stop for a covered cell. H gives a hint, and O shows the odds.",
    "Wähle eine Zahl und tippe die Felder an, die sie zeigen; 0 ist ein leeres Feld. Auf dem Brett kannst du auch Ziffern eingeben, F für eine Flagge und einen Punkt für ein verdecktes Feld. H gibt einen Tipp, O zeigt das Minenrisiko.",
);
pub const AS_TEXT: Text = Text(
    "As text, write a line for each row: digits for open cells, F or * for flags, and . ? # x or H for covered cells. A first line such as 30x16n99 gives the width, height and mines.",
    "Als Text schreibst du das Brett Zeile für Zeile: Ziffern für offene Felder, F oder * für Flaggen und . ? # x oder H für verdeckte Felder. Eine erste Zeile wie 30x16n99 nennt Breite, Höhe und Minen.",
);

pub fn impossible(flaw: Flaw, shown: Orientation) -> String {
    let cause = match flaw {
        Flaw::NoRoom(cell) => say!(
            "the number in {} has too few covered neighbours",
            "Die Zahl in {} hat zu wenige verdeckte Nachbarn",
            place(cell, shown)
        ),
        Flaw::Clues => say!(
            "its numbers contradict each other",
            "Ihre Zahlen widersprechen einander"
        ),
        Flaw::MineCount => say!(
            "its numbers do not fit the number of mines",
            "Ihre Zahlen passen nicht zur Minenzahl"
        ),
    };
    say!(
        "This position is impossible: {cause}.",
        "Diese Stellung ist unmöglich: {cause}."
    )
}

pub fn refused(error: PasteError) -> String {
    use PositionError::*;
    match error {
        PasteError::Empty => say!(
            "There is no position in the text field.",
            "Im Textfeld steht keine Stellung."
        ),
        PasteError::NoMineCount | PasteError::Position(Header) => say!(
            "Please enter the number of mines on the whole board, flagged or not.",
            "Gib bitte an, wie viele Minen das ganze Brett hat, mit und ohne Flagge."
        ),
        PasteError::TooLong | PasteError::Position(Size) => say!(
            "A board has from 1 to 255 columns and rows.",
            "Ein Brett hat 1 bis 255 Spalten und Zeilen."
        ),
        PasteError::Position(TooManyMines) => say!(
            "This position is impossible: it has more mines than cells.",
            "Diese Stellung ist unmöglich: Sie hat mehr Minen als Felder."
        ),
        PasteError::Position(RowCount { expected, found }) => say!(
            "The height is given as {expected}, but the number of rows is {found}.",
            "Als Höhe ist {expected} angegeben, die Zahl der Zeilen ist aber {found}."
        ),
        PasteError::Position(RowLength {
            row,
            expected,
            found,
        }) => say!(
            "Row {row} has a length of {found}, but should have {expected}.",
            "Zeile {row} hat die Länge {found} statt {expected}."
        ),
        PasteError::Position(Symbol { row, column, found }) => say!(
            "“{found}” in row {row}, column {column} is not a digit from 0 to 8, a flag (F) or a covered cell (.).",
            "„{found}“ in Zeile {row}, Spalte {column} ist weder eine Ziffer von 0 bis 8 noch eine Flagge (F) noch ein verdecktes Feld (.)."
        ),
    }
}
