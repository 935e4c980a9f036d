//! How to play.

use crate::text::Text;

/// Each with its picture, as `learn/course/diagram.rs` draws it.
pub const RULES: &[(&str, Text)] = &[
    (
        "*10/121/01*",
        Text(
            "Open every cell without a mine. A number counts the mines around it.",
            "Öffne alle Felder ohne Mine. Eine Zahl zählt die Minen ringsum.",
        ),
    ),
    (
        "F10/110/000",
        Text(
            "Sure of a mine? Flag it with a long press or a right click.",
            "Mine erkannt? Langes Drücken oder Rechtsklick setzt eine Flagge.",
        ),
    ),
    (
        "Fss/s1s/sss",
        Text(
            "Press a number that has all its flags to open the rest: a chord.",
            "Hat eine Zahl alle Flaggen, öffnet ein Druck auf sie die übrigen Nachbarn.",
        ),
    ),
];

pub const KEYS: Text = Text(
    "Keys: arrows move, Enter opens, F flags, C chords, N reads the neighbours, H hints, O shows the odds, S pencils, U undoes, P pauses, R restarts, +, − and 0 zoom.",
    "Tasten: Pfeile bewegen, Enter öffnet, F Flagge, C Nachbarn öffnen, N Nachbarn vorlesen, H Tipp, O Minenrisiko, S Stift, U zurück, P Pause, R neu, +, − und 0 Zoom.",
);

pub const GUIDED_BOARD: Text = Text("Try it on a guided board", "Mit Anleitung ausprobieren");
