//! Why a link or a file was refused.

use crate::text::Text;
use denkpause::games::minesweeper::formats::FormatError;

pub const OPENING: Text = Text("Opening the file …", "Die Datei wird geöffnet …");
pub const NO_REPLAY: Text = Text(
    "This replay is no longer stored.",
    "Diese Aufzeichnung ist nicht mehr gespeichert.",
);

pub fn bad_link(error: FormatError) -> String {
    say!(
        "This link cannot be opened. {}",
        "Dieser Link lässt sich nicht öffnen. {}",
        cause(error)
    )
}

pub fn unreadable(name: &str) -> String {
    say!(
        "“{name}” could not be read.",
        "„{name}“ ließ sich nicht lesen."
    )
}

pub fn bad_file(name: &str, error: FormatError) -> String {
    say!(
        "The file “{name}” cannot be opened. {}",
        "Die Datei „{name}“ lässt sich nicht öffnen. {}",
        cause(error)
    )
}

fn cause(error: FormatError) -> String {
    use FormatError::*;
    let fixed = match error {
        DigitCount { expected, found } => {
            return say!(
                "A board of this size needs {expected} digits, but the ID has {found}.",
                "Ein Brett dieser Größe braucht {expected} Ziffern, die ID hat aber {found}."
            );
        }
        MineCount { stated, found } => {
            return say!(
                "Its mine count is {stated}, but the board has {found}.",
                "Als Minenzahl ist {stated} angegeben, das Brett hat aber {found}."
            );
        }
        Missing(header) => {
            let name: &str = header.into();
            return say!(
                "The line “{name}:” is missing.",
                "Die Zeile „{name}:“ fehlt."
            );
        }
        BoardRow(line) => {
            return say!(
                "Line {line} is not a row of * and 0 that fits the board’s size.",
                "Zeile {line} ist keine Reihe aus * und 0, die zur Größe des Bretts passt."
            );
        }
        Damaged(format) => {
            let name: &str = format.into();
            return say!(
                "It is damaged, or not a replay in the {name} format.",
                "Sie ist beschädigt oder keine Aufzeichnung im Format {name}."
            );
        }
        OtherVersion(format) => {
            let name: &str = format.into();
            return say!(
                "This version of the {name} format cannot be read here.",
                "Diese Version des Formats {name} lässt sich hier nicht lesen."
            );
        }
        ReaderFailed(format) => {
            let name: &str = format.into();
            return say!(
                "The {name} reader broke down on it. It is probably damaged.",
                "Sie ließ sich nicht als {name} lesen und ist vermutlich beschädigt."
            );
        }
        BadLine(line) => return say!("Line {line} is damaged.", "Zeile {line} ist beschädigt."),
        NotAnId => Text(
            "It holds no game ID of the form 9x9:4,4,m…",
            "Er enthält keine Spiel-ID der Form 9x9:4,4,m…",
        ),
        SeedId => Text(
            "An ID with # is a random seed, which only the program that made it can use. Copy the game ID with a colon instead.",
            "Eine ID mit # ist ein Zufallsstartwert, den nur das Programm versteht, von dem er stammt. Kopiere stattdessen die Spiel-ID mit Doppelpunkt.",
        ),
        UnplayedId => Text(
            "This ID is from before the first click, when there are no mines yet. Click a cell in that program first, then copy the ID again.",
            "Diese ID entstand vor dem ersten Klick, als noch keine Minen lagen. Klicke in dem Programm erst ein Feld an und kopiere die ID dann neu.",
        ),
        Size => Text(
            "Width and height must be from 1 to 255.",
            "Breite und Höhe müssen zwischen 1 und 255 liegen.",
        ),
        NotHex => Text(
            "The board may hold only the characters 0–9 and a–f.",
            "Das Brett darf nur die Zeichen 0–9 und a–f enthalten.",
        ),
        StartOffBoard => Text(
            "The start cell is off the board.",
            "Das Startfeld liegt außerhalb des Bretts.",
        ),
        StartOnMine => Text(
            "The start cell is a mine.",
            "Auf dem Startfeld liegt eine Mine.",
        ),
        NoSafeCell => Text("Every cell is a mine.", "Auf jedem Feld liegt eine Mine."),
        TooLarge => Text("It is larger than 20 MB.", "Sie ist größer als 20 MB."),
        UnknownFile => Text(
            "It is neither a board (.mbf, .abf) nor a replay (.avf, .rmv, .evf, .mvf, RAWVF).",
            "Sie ist weder ein Brett (.mbf, .abf) noch eine Aufzeichnung (.avf, .rmv, .evf, .mvf, RAWVF).",
        ),
        CutShort => Text(
            "It ends in the middle of the board.",
            "Sie endet mitten im Brett.",
        ),
        MineOffBoard => Text(
            "A mine is off the board.",
            "Eine Mine liegt außerhalb des Bretts.",
        ),
        MineTwice => Text(
            "Two mines are on the same cell.",
            "Zwei Minen liegen auf demselben Feld.",
        ),
        NoMoves => Text(
            "The replay holds no moves.",
            "Die Aufzeichnung enthält keinen Zug.",
        ),
    };
    fixed.to_string()
}
