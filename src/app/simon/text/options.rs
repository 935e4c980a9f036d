//! The names of Simon's options, and how to play.

use crate::text::{Text, name_in};
use denkpause::games::simon::{Buttons, Cue, Goal, Level, Mode, Narration, Variant};

pub const DIFFICULTY: Text = Text("Difficulty", "Stufe");
pub const SPEED: Text = Text("Speed", "Tempo");
pub const SPEEDS: &[(Level, Text)] = &[
    (Level::Easy, Text("Slow", "Langsam")),
    (Level::Normal, Text("Rising", "Steigend")),
    (Level::Hard, Text("Fast", "Schnell")),
];
pub const TIME_LIMIT: Text = Text("Time limit per press", "Zeitlimit pro Tastendruck");
pub const TIME_LIMITS: &[(Level, Text)] = &[
    (Level::Easy, Text("No limit", "Kein Limit")),
    (Level::Normal, Text("5 s", "5 s")),
    (Level::Hard, Text("3 s", "3 s")),
];
pub const CUE: Text = Text("Signals", "Signale");
pub const CUES: &[(Cue, Text)] = &[
    (Cue::Colours, Text("Colours", "Farben")),
    (Cue::Tones, Text("Tones only", "Nur Töne")),
    (Cue::Digits, Text("Digits", "Ziffern")),
    (Cue::Pictures, Text("Pictures", "Bilder")),
];
pub const BUTTONS: Text = Text("Buttons", "Tasten");
pub const BUTTON_COUNTS: &[(Buttons, Text)] = &[
    (Buttons::Four, Text("4", "4")),
    (Buttons::Six, Text("6", "6")),
    (Buttons::Eight, Text("8", "8")),
];
pub const MODE: Text = Text("Mode", "Spielart");
pub const PLAYERS: Text = Text("Players", "Personen");
pub const PLAYER_COUNTS: &[(Mode, Text)] = &[
    (Mode::TwoPlayers, Text("2", "2")),
    (Mode::ThreePlayers, Text("3", "3")),
    (Mode::FourPlayers, Text("4", "4")),
];
pub const UNMUTE: Text = Text("Turn sound on", "Ton einschalten");
pub const LIT_BUTTON: Text = Text("Light the button too", "Taste leuchtet mit");
pub const GOAL: Text = Text("Goal", "Ziel");
pub const GOALS: &[(Goal, Text)] = &[
    (Goal::Endless, Text("Endless", "Endlos")),
    (Goal::Eight, Text("8", "8")),
    (Goal::Fourteen, Text("14", "14")),
    (Goal::Twenty, Text("20", "20")),
    (Goal::ThirtyOne, Text("31", "31")),
];
pub const NEVER_DULL: Text = Text("No dull sequences", "Keine eintönigen Folgen");
pub const NARRATION: Text = Text("Play by ear", "Nach Gehör");
pub const NARRATIONS: &[(Narration, Text)] = &[
    (Narration::Off, Text("Off", "Aus")),
    (
        Narration::Tones,
        Text("Tones after a pause", "Töne nach einer Pause"),
    ),
    (
        Narration::Announced,
        Text("Announce steps", "Schritte ansagen"),
    ),
    (
        Narration::Spoken,
        Text("Speak steps", "Schritte vorsprechen"),
    ),
];
pub const NARRATION_HELP: Text = Text(
    "Each choice waits until a screen reader has read the status. Steps are announced by your screen reader or spoken by the browser, except with tones only.",
    "Jede Auswahl wartet, bis ein Screenreader den Status vorgelesen hat. Ansagen kommen von deinem Screenreader, das Vorsprechen übernimmt der Browser. Bei „Nur Töne“ entfällt beides.",
);

pub const HOW_TO_PLAY: &[Text] = &[
    Text(
        "The lamp shows a sequence. Repeat it on the buttons, and it grows by a step. The first mistake ends the game.",
        "Die Lampe zeigt eine Folge. Spiel sie auf den Tasten nach, dann wird sie einen Schritt länger. Der erste Fehler beendet das Spiel.",
    ),
    Text(
        "Training skips the short sequences: it starts a little under your recent level and lasts until your third miss. Your span is the longest sequence that you got right.",
        "Das Training spart dir die kurzen Folgen: Es beginnt knapp unter deinem letzten Stand und geht bis zum dritten Fehler. Deine Spanne ist die längste Folge, die du geschafft hast.",
    ),
    Text(
        "A press counts when you let go, so you can slide off a wrong button. Before a game, try the buttons, or press the lamp to change the difficulty.",
        "Eine Taste zählt erst beim Loslassen: Ziehst du den Finger vorher weg, passiert nichts. Vor dem Spiel kannst du die Tasten ausprobieren und mit einem Druck auf die Lampe die Stufe wechseln.",
    ),
];
pub const KEYS: Text = Text("Keys and screen readers", "Tastatur und Screenreader");
pub const KEYS_HELP: Text = Text(
    "Use the digits from 1, clockwise from red, or Q, W, A and S for four buttons. Enter starts, P pauses and M mutes. To play without seeing, choose “Play by ear” in the options, under “More”.",
    "Nimm die Ziffern ab 1, im Uhrzeigersinn ab Rot, oder Q, W, A und S bei vier Tasten. Enter startet, P pausiert, M schaltet stumm. Wenn du die Lampe nicht sehen kannst, wähle in den Optionen unter „Mehr“ den Punkt „Nach Gehör“.",
);

/// Tells a variant from all others.
pub fn variant_name(variant: Variant) -> String {
    let (mode, classic) = (super::mode(variant.mode), Variant::CLASSIC);
    let mut names = vec![mode.to_string()];
    names.extend(
        variant
            .mode
            .players()
            .map(|count| say!("{count} players", "{count} Personen")),
    );
    match variant.difficulty() {
        Some(level) => names.push(name_in(super::LEVELS, level).to_string()),
        None => {
            names.push(name_in(SPEEDS, variant.speed).to_string());
            names.push(name_in(TIME_LIMITS, variant.time_limit).to_string());
        }
    }
    if variant.cue != classic.cue {
        names.push(name_in(CUES, variant.cue).to_string());
    }
    if variant.buttons != classic.buttons {
        let count = variant.buttons.pads().len();
        names.push(say!("{count} buttons", "{count} Tasten"));
    }
    names.extend(variant.goal.steps().map(|steps| format!("{GOAL} {steps}")));
    if !variant.never_dull {
        names.push(say!("Dull sequences too", "Auch eintönige Folgen"));
    }
    names.join(" · ")
}
