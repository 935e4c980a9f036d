//! What Simon says before and during a game.

pub mod options;
pub mod result;

use crate::text::{Text, name_in};
use denkpause::games::simon::{Cue, Level, Mode, Pad, Variant, training};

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
pub const RESUME: Text = Text("Resume", "Weiter");
pub const SHOW_AGAIN: Text = Text("Show the round again", "Runde noch mal zeigen");
pub const SHOW_ALL: Text = Text(
    "Show all steps from now on",
    "Ab jetzt alle Schritte zeigen",
);
pub const MUTE: Text = Text("Mute", "Stumm");
pub const SOUND_OFF: Text = Text("Sound off", "Ton aus");
pub const SOUND_ON: Text = Text("Sound on", "Ton an");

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
pub const YOUR_TURN_FROM_THE_START: Text =
    Text("Your turn: from the first step", "Du bist dran: von vorn");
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
pub const LAST_MISS: Text = Text("Third miss. Game over", "Dritter Fehler. Spiel vorbei");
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

/// What the bar calls the game.
pub fn in_brief(variant: Variant) -> Text {
    match variant.mode {
        Mode::Grow => difficulty(variant),
        other => mode(other),
    }
}

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Grow => Text("Classic", "Klassisch"),
        Mode::Training => Text("Training", "Training"),
        Mode::Fresh => Text("Always fresh", "Immer neu"),
        Mode::Backwards => Text("Backwards", "Rückwärts"),
        Mode::NewestOnly => Text("Newest step", "Neuer Schritt"),
        Mode::TwoPlayers | Mode::ThreePlayers | Mode::FourPlayers => {
            Text("Pass and play", "Reihum")
        }
    }
}

pub fn how_it_goes(mode: Mode) -> Text {
    match mode {
        Mode::Grow => Text(
            "Repeat what the lamp shows. Each round adds a step.",
            "Mach nach, was die Lampe zeigt. Die Folge wächst jede Runde.",
        ),
        Mode::Training => Text(
            "Right makes the next sequence longer, wrong shorter. Three misses end it.",
            "Nach einem Treffer wird die Folge länger, sonst kürzer. Bis zum dritten Fehler.",
        ),
        Mode::Fresh => Text(
            "Each round is a new sequence to repeat, one step longer.",
            "Jede Runde bringt eine neue Folge, einen Schritt länger.",
        ),
        Mode::Backwards => Text(
            "Repeat the sequence from its last step to its first.",
            "Spiel die Folge vom letzten Schritt bis zum ersten nach.",
        ),
        Mode::NewestOnly => Text(
            "The lamp shows only the new step. You play all steps from the first.",
            "Die Lampe zeigt nur den neuen Schritt. Du spielst alle von vorn.",
        ),
        Mode::TwoPlayers | Mode::ThreePlayers | Mode::FourPlayers => Text(
            "Repeat the sequence, add a step of your own, and pass it on.",
            "Spiel die Folge nach, häng einen Schritt an und gib weiter.",
        ),
    }
}

pub fn missed(misses: usize) -> String {
    say!(
        "Miss {misses} of {}",
        "Fehler {misses} von {}",
        training::MISSES
    )
}

pub fn out_of(count: usize, all: Option<usize>) -> String {
    match all {
        Some(all) => format!("{count}/{all}"),
        None => count.to_string(),
    }
}

pub const LENGTH: Text = Text("Length", "Länge");
pub const MISSES: Text = Text("Misses", "Fehler");
pub const BEST: Text = Text("Best", "Rekord");
pub const CHANGE: Text = Text("Change", "Ändern");
pub const LEVELS: &[(Level, Text)] = &[
    (Level::Easy, Text("Easy", "Leicht")),
    (Level::Normal, Text("Normal", "Normal")),
    (Level::Hard, Text("Hard", "Schwer")),
];
