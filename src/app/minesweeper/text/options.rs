//! The options dialog.

use crate::minesweeper::settings::Mode;
use crate::text::Text;
use denkpause::games::minesweeper::generate::{Grade, Logic};
use denkpause::games::minesweeper::{Level, Spec, SpecError};

pub const RULES: Text = Text("Rules", "Regeln");
pub const NO_GUESS: Text = Text("No guessing", "Ohne Raten");
pub const PUZZLE: Text = Text("Puzzles", "Rätsel");
pub const CLASSIC: Text = Text("Classic", "Klassisch");
pub const SEMINAR: Text = Text("Seminar", "Seminar");
pub const MODES: &[(Mode, Text)] = &[
    (Mode::NoGuess, NO_GUESS),
    (Mode::Puzzle, PUZZLE),
    (Mode::Classic, CLASSIC),
    (Mode::Seminar, SEMINAR),
];

pub fn explain(mode: Mode) -> Text {
    match mode {
        Mode::NoGuess => Text(
            "Every board can be cleared by logic alone.",
            "Jedes Brett geht allein mit Logik auf.",
        ),
        Mode::Puzzle => Text(
            "Small boards full of hard logic. A cell opens only if it is proved safe.",
            "Kleine Bretter, schwierige Logik. Ein Feld geht nur auf, wenn es nachweislich sicher ist.",
        ),
        Mode::Classic => Text(
            "Mines lie at random, so you may have to guess.",
            "Die Minen liegen zufällig, manchmal musst du raten.",
        ),
        Mode::Seminar => Text(
            "A tenth of the cells are mines, and the first move may hit one. An empty cell opens only its neighbours. A wrong mark loses.",
            "Ein Zehntel der Felder sind Minen, schon der erste Zug kann eine treffen. Ein leeres Feld öffnet nur seine Nachbarn. Wer falsch markiert, verliert.",
        ),
    }
}

pub const LEVEL: Text = Text("Level", "Stufe");
pub const CUSTOM: Text = Text("Custom", "Eigene");

pub fn level(level: Level) -> Text {
    match level {
        Level::Beginner => Text("Beginner", "Anfänger"),
        Level::Intermediate => Text("Intermediate", "Mittel"),
        Level::Expert => Text("Expert", "Profi"),
        Level::Evil => Text("Evil", "Teuflisch"),
    }
}

pub const GRADE: Text = Text("Grade", "Stufe");
pub const GRADES: &[(Grade, Text)] = &[
    (Grade::Tricky, Text("Tricky", "Knifflig")),
    (Grade::Hard, Text("Hard", "Schwer")),
    (Grade::Fiendish, Text("Fiendish", "Vertrackt")),
];

pub const WIDTH: Text = Text("Width", "Breite");
pub const HEIGHT: Text = Text("Height", "Höhe");
pub const MINES: Text = Text("Mines", "Minen");
pub const SIDE: Text = Text("Width and height", "Breite und Höhe");
pub const START: Text = Text("Start", "Start");

pub fn impossible(error: SpecError) -> String {
    let (field, min, max) = match error {
        SpecError::Mines { max } => (Text("The number of mines", "Die Minenzahl"), 1, max),
        SpecError::Height => (
            Text("The height", "Die Höhe"),
            Spec::MIN_SIDE,
            Spec::MAX_SIDE,
        ),
        _ => (
            Text("The width", "Die Breite"),
            Spec::MIN_SIDE,
            Spec::MAX_SIDE,
        ),
    };
    say!(
        "{field} must be a whole number from {min} to {max}.",
        "{field} muss eine ganze Zahl von {min} bis {max} sein."
    )
}

pub const LOGIC: Text = Text("Logic needed", "Nötige Logik");
pub const LOGICS: &[(Logic, Text)] = &[
    (Logic::Simple, Text("Single clues", "Einzelne Zahlen")),
    (Logic::Any, Text("Any", "Beliebig")),
    (Logic::Advanced, Text("Advanced", "Schwierig")),
];
pub const FIRST_CLICK_OPENS: Text = Text(
    "First click opens an area",
    "Erster Klick öffnet eine Fläche",
);

pub const SINGLE_STEPS: Text = Text(
    "Do single-number steps for me",
    "Schritte mit nur einer Zahl für mich erledigen",
);
pub const STRICT: Text = Text(
    "Strict: an unproved click loses",
    "Streng: Ein Klick ohne Beweis verliert",
);
pub const OWN_RECORDS: Text = Text(
    "Each of these has records of its own.",
    "Für beides gibt es eigene Rekorde.",
);

pub const CONTROLS: Text = Text("Controls", "Bedienung");
pub const QUESTION_MARKS: Text = Text("Question marks", "Fragezeichen");
pub const TYPED_MOVES: Text = Text("Typed moves", "Züge eintippen");
pub const LONG_PRESS: Text = Text("Long press", "Langes Drücken");
pub const LONG_PRESSES: &[(u32, Text)] = &[
    (200, Text("0.2 s", "0,2 s")),
    (350, Text("0.35 s", "0,35 s")),
    (500, Text("0.5 s", "0,5 s")),
    (800, Text("0.8 s", "0,8 s")),
];

pub const FIT: Text = Text("Reset the zoom", "Zoom zurücksetzen");

pub const THIS_BOARD: Text = Text("Board", "Brett");
pub const SAVE_BOARD: Text = Text("Save as MBF", "Als MBF speichern");
pub const OPEN_FILE: Text = Text("Open board or replay", "Brett oder Aufzeichnung öffnen");
