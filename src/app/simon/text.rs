//! Simon.

use crate::text::{Text, name_in};
use denkpause::games::simon::{Buttons, Cue, Goal, Level, Mode, Narration, Pad, Variant};

const COLOURS: [Text; 8] = [
    Text("Red", "Rot"),
    Text("Yellow", "Gelb"),
    Text("Green", "Grün"),
    Text("Blue", "Blau"),
    Text("Orange", "Orange"),
    Text("Purple", "Lila"),
    Text("Cyan", "Türkis"),
    Text("Pink", "Rosa"),
];
const PICTURES: [Text; 8] = [
    Text("Apple", "Apfel"),
    Text("Sun", "Sonne"),
    Text("Tree", "Baum"),
    Text("Fish", "Fisch"),
    Text("Cat", "Katze"),
    Text("Umbrella", "Schirm"),
    Text("Boat", "Boot"),
    Text("House", "Haus"),
];

pub fn pad(pad: Pad, cue: Cue) -> String {
    match cue {
        Cue::Colours | Cue::Tones => COLOURS[pad as usize].to_string(),
        Cue::Digits => pad.digit().to_string(),
        Cue::Pictures => PICTURES[pad as usize].to_string(),
    }
}

pub fn lamp(lit: Option<Pad>, cue: Cue) -> String {
    let Some(lit) = lit else {
        return say!("Lamp: off", "Lampe: aus");
    };
    let name = pad(lit, cue);
    let adjective = name.to_ascii_lowercase();
    match cue {
        Cue::Tones => say!("Lamp: on", "Lampe: an"),
        Cue::Pictures => say!("Lamp: {adjective}", "Lampe: {name}"),
        _ => say!("Lamp: {adjective}", "Lampe: {adjective}"),
    }
}

pub const TITLE: Text = Text("Simon", "Simon");
pub const BLURB: Text = Text(
    "Watch, listen and repeat.",
    "Schau hin, hör zu, mach’s nach.",
);

pub const FIELD: Text = Text("Playing field", "Spielfeld");
pub const START: Text = Text("Start", "Start");
pub const PAUSE: Text = Text("Pause", "Pause");
pub const SHOW_AGAIN: Text = Text("Show the round again", "Runde noch mal zeigen");
pub const SHOW_ALL: Text = Text(
    "Show all steps from now on",
    "Ab jetzt alle Schritte zeigen",
);
pub const MUTE: Text = Text("Mute", "Stumm");
pub const UNMUTE: Text = Text("Turn sound on", "Ton einschalten");

pub const READY: Text = Text(
    "Press Start, then repeat what the lamp shows.",
    "Drück auf Start und mach nach, was die Lampe zeigt.",
);
pub const READY_FOR_TONES: Text = Text(
    "Try the buttons to learn their tones, then press Start.",
    "Probier aus, wie die Tasten klingen, und drück dann auf Start.",
);
pub const TONES_NEED_SOUND: Text = Text(
    "Tones only cannot work while muted: the lamp gives nothing away.",
    "„Nur Töne“ geht nicht ohne Ton: Die Lampe verrät nichts.",
);
pub const YOUR_TURN: Text = Text("Your turn", "Du bist dran");
pub const YOUR_TURN_BACKWARDS: Text = Text("Your turn: backwards", "Du bist dran: rückwärts");
pub const CONFIRMED: Text = Text("Sequence confirmed", "Folge richtig");
pub const ADD_A_STEP: Text = Text(
    "Sequence confirmed. Now add a step",
    "Folge richtig. Häng jetzt einen Schritt an",
);
pub const PAUSED: Text = Text("Paused. Your game is waiting.", "Pause. Dein Spiel wartet.");
pub const FAILED: Text = Text("Sequence failed. Game over", "Folge falsch. Spiel vorbei");
pub const TOO_LATE: Text = Text(
    "Time is up. Sequence failed. Game over",
    "Die Zeit ist um. Spiel vorbei",
);
pub const WON: Text = Text(
    "Sequence confirmed. You won",
    "Folge richtig. Du hast gewonnen",
);

pub fn showing(length: usize) -> String {
    say!(
        "Showing sequence with length {length}",
        "Es kommt eine Folge der Länge {length}"
    )
}

pub fn turn_of(player: usize) -> String {
    say!(
        "Your turn, player {player}",
        "Du bist dran, Person {player}"
    )
}

pub fn pass_to(player: usize) -> String {
    say!("Pass to player {player}", "Gib weiter an Person {player}")
}

pub fn difficulty(variant: Variant) -> Text {
    let level = variant.difficulty();
    level.map_or(Text("Custom", "Eigene"), |level| name_in(LEVELS, level))
}

/// The rules that differ from the classic game, and the score to beat.
pub fn summary(variant: Variant, best: usize) -> String {
    let mut parts = Vec::new();
    if variant.difficulty() != Variant::CLASSIC.difficulty() {
        parts.push(difficulty(variant).to_string());
    }
    if variant.cue != Variant::CLASSIC.cue {
        parts.push(name_in(CUES, variant.cue).to_string());
    }
    if variant.mode != Variant::CLASSIC.mode {
        parts.push(name_in(MODES, variant.mode).to_string());
    }
    parts.extend(variant.goal.steps().map(|steps| format!("{GOAL} {steps}")));
    parts.extend((best > 0).then(|| format!("{BEST} {best}")));
    parts.join(" · ")
}

pub const GOAL_REACHED: Text = Text("Goal reached!", "Ziel erreicht!");
pub const NEW_BEST: Text = Text("A new best!", "Neuer Rekord!");
pub const WRONG_BUTTON: Text = Text("Wrong button", "Falsche Taste");
pub const OUT_OF_TIME: Text = Text("Out of time", "Zu spät");
pub const REACHED: Text = Text("Length reached", "Erreichte Länge");
pub const BEST: Text = Text("Best", "Rekord");
pub const PRESSED: Text = Text("You pressed", "Gedrückt");
pub const RIGHT: Text = Text("Correct button", "Richtig war");
pub const PLAY_THIS: Text = Text("Play this sequence", "Diese Folge abspielen");
pub const PLAY_LONGEST: Text = Text("Play the longest", "Längste abspielen");

pub fn slipped(player: usize) -> String {
    say!("Player {player} slipped", "Person {player} hat sich vertan")
}

pub fn first_attempt(reached: usize, goal: usize) -> String {
    say!(
        "Your first attempt: {reached} of {goal}",
        "Dein erster Versuch: {reached} von {goal}"
    )
}

pub fn daily_result(reached: usize, goal: usize) -> String {
    say!(
        "Simon: {reached} of {goal} steps",
        "Simon: {reached} von {goal} Schritten"
    )
}

pub const DIFFICULTY: Text = Text("Difficulty", "Stufe");
pub const LEVELS: &[(Level, Text)] = &[
    (Level::Easy, Text("Easy", "Leicht")),
    (Level::Normal, Text("Normal", "Normal")),
    (Level::Hard, Text("Hard", "Schwer")),
];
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
pub const MODES: &[(Mode, Text)] = &[
    (Mode::Grow, Text("Grows by one", "Folge wächst")),
    (Mode::Fresh, Text("Fresh each round", "Jede Runde neu")),
    (Mode::Backwards, Text("Backwards", "Rückwärts")),
    (
        Mode::NewestOnly,
        Text("Newest step only", "Nur der neue Schritt"),
    ),
    (
        Mode::TwoPlayers,
        Text("Pass and play for 2", "Reihum zu zweit"),
    ),
    (
        Mode::ThreePlayers,
        Text("Pass and play for 3", "Reihum zu dritt"),
    ),
    (
        Mode::FourPlayers,
        Text("Pass and play for 4", "Reihum zu viert"),
    ),
];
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
        "A press counts when you let go, so you can slide off a wrong button. Before a game, try the buttons, or press the lamp to change the difficulty.",
        "Eine Taste zählt erst beim Loslassen: Ziehst du den Finger vorher weg, passiert nichts. Vor dem Spiel kannst du die Tasten ausprobieren und mit einem Druck auf die Lampe die Stufe wechseln.",
    ),
    Text(
        "Keys: the digits from 1, clockwise from red, or Q, W, A and S for four buttons. Enter starts, P pauses and M mutes. To play without seeing, choose “Play by ear” in the options.",
        "Tastatur: die Ziffern ab 1, im Uhrzeigersinn ab Rot, oder Q, W, A und S bei vier Tasten. Enter startet, P pausiert, M schaltet stumm. Wenn du die Lampe nicht sehen kannst, wähle in den Optionen „Nach Gehör“.",
    ),
];

pub const AVERAGE: Text = Text("Average", "Durchschnitt");

pub fn variant_name(variant: Variant, is_daily: bool) -> String {
    if is_daily {
        return crate::text::daily::DAILY.to_string();
    }
    let buttons = name_in(BUTTON_COUNTS, variant.buttons);
    let mut names = vec![
        say!("{buttons} buttons", "{buttons} Tasten"),
        summary(variant, 0),
    ];
    if variant.difficulty().is_none() {
        names.push(name_in(SPEEDS, variant.speed).to_string());
        names.push(name_in(TIME_LIMITS, variant.time_limit).to_string());
    }
    if !variant.never_dull {
        names.push(say!("Dull sequences too", "Auch eintönige Folgen"));
    }
    names.retain(|name| !name.is_empty());
    names.join(" · ")
}
