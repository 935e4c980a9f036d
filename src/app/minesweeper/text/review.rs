//! The review of a game.

use super::board::place;
use super::learn::amount;
use super::proof::TOPICS;
use crate::text::numbers::seconds;
use crate::text::{Text, name_in};
use denkpause::games::minesweeper::course::Topic;
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::review::Verdict;
use denkpause::games::minesweeper::{Entry, Mark, Move, Orientation};

pub const SCRUBBER: Text = Text("Move", "Zug");
pub const PREVIOUS: Text = Text("Previous move", "Voriger Zug");
pub const NEXT: Text = Text("Next move", "Nächster Zug");
pub const PLAY: Text = Text("Play back", "Abspielen");
pub const STOP: Text = Text("Stop", "Anhalten");
pub const NEXT_GUESS: Text = Text("Next guess", "Nächster geratener Zug");
pub const PROVED: Text = Text("Proved", "Bewiesen");
pub const FORCED: Text = Text("Forced guesses", "Raten nötig");
pub const NEEDLESS: Text = Text("Needless guesses", "Unnötig geraten");
pub const BEFORE_THE_START: Text = Text("Before the first move.", "Vor dem ersten Zug.");

pub const SAVE: Text = Text("Save as RAWVF", "Als RAWVF speichern");

pub const PACE: Text = Text("Pace", "Tempo");
pub const PAUSES: Text = Text("Longest pauses", "Die längsten Pausen");
pub const FIND_PAUSES: Text = Text("Show pace and pauses", "Tempo und Pausen zeigen");
pub const NEXT_PAUSE: Text = Text("Next pause", "Nächste Pause");
pub const LAST_CLICK: Text = Text("your last click", "dein letzter Klick");
pub const NOTHING_TO_SEE: Text = Text(
    "There was nothing to find: no cell was certain to be safe.",
    "Hier gab es nichts zu finden: Kein Feld war sicher.",
);
pub const TOO_COMPLEX: Text = Text(
    "This position is too complex to tell what there was to see.",
    "Diese Stellung ist zu verwickelt, um zu sagen, was zu sehen war.",
);
pub const USUAL: Text = Text("Usual move", "Üblicher Zug");
pub const WASTED: Text = Text("Wasted clicks", "Unnütze Klicks");
pub const IDLE_FLAGS: Text = Text("Idle flags", "Unnütze Flaggen");
pub const SHOW_IDLE_FLAGS: Text = Text("Show the idle flags", "Unnütze Flaggen zeigen");
pub const IDLE: Text = Text("an idle flag", "unnütze Flagge");
pub const IDLE_EXPLAINED: Text = Text(
    "The framed flags served no chord. For speed, each was a click that you could have saved.",
    "Mit den umrahmten Flaggen hast du nie die Nachbarn einer Zahl geöffnet. Fürs Tempo war jede ein Klick zu viel.",
);

pub const BAD_LUCK: Text = Text("Bad luck", "Pech");
pub const A_GUESS: Text = Text("A fair guess", "Raten war nötig");
pub const WAS_A_MINE: Text = Text(
    "Yes, that had to be a mine.",
    "Ja, dort musste eine Mine liegen.",
);
pub const WAS_SAFE: Text = Text(
    "Yes, that cell had to be safe.",
    "Ja, dieses Feld musste sicher sein.",
);
pub const WAS_MARKED: Text = Text(
    "Yes, you had already marked that cell as a mine.",
    "Ja, dieses Feld hattest du schon als Mine markiert.",
);
pub const WAS_OPEN: Text = Text(
    "Yes, that cell was already open, so it could not be a mine.",
    "Ja, dieses Feld war schon offen. Eine Mine konnte dort nicht liegen.",
);
pub const SAFE_ELSEWHERE: Text = Text(
    "Yes: your cell was a gamble, but another one was safe.",
    "Ja: Dein Feld war Glückssache, aber ein anderes war sicher.",
);
pub const WAY_ON: Text = Text(
    "Yes, there was a safe cell.",
    "Ja, es gab ein sicheres Feld.",
);

pub fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::First => Text("first click", "erster Klick"),
        Verdict::Proved => Text("proved", "bewiesen"),
        Verdict::ForcedGuess => Text("a forced guess", "Raten war nötig"),
        Verdict::NeedlessGuess => Text("a needless guess", "unnötig geraten"),
        Verdict::Unknown => Text("too complex to judge", "zu verwickelt für ein Urteil"),
    }
}

pub fn step(
    (step, steps): (usize, usize),
    Entry { action, millis }: Entry,
    judged: Option<Verdict>,
    shown: Orientation,
) -> String {
    let at = action
        .cell()
        .map_or_else(String::new, |cell| place(cell, shown));
    let done = match action {
        Move::Open(_) | Move::Gamble(_) => say!("Opened {at}", "{at} geöffnet"),
        Move::Chord(_) => say!("Opened around {at}", "Rund um {at} geöffnet"),
        Move::Mark(_, Mark::Flag) => say!("Flagged {at}", "Flagge auf {at}"),
        Move::Mark(_, Mark::Question) => say!("Question mark on {at}", "Fragezeichen auf {at}"),
        Move::Mark(_, Mark::None) => say!("Mark taken off {at}", "Markierung von {at} entfernt"),
        Move::Undo => say!("Undone", "Zurückgenommen"),
        _ => say!("Given up", "Aufgegeben"),
    };
    let judged = judged.map_or_else(String::new, |judged| format!(": {}", verdict(judged)));
    say!(
        "Move {step} of {steps}, at {}. {done}{judged}.",
        "Zug {step} von {steps}, nach {}. {done}{judged}.",
        seconds(millis)
    )
}

pub fn outcome(won: bool) -> Text {
    match won {
        true => Text(" You won!", " Gewonnen!"),
        false => Text(" Game over.", " Spiel vorbei."),
    }
}

/// `best` is the risk of the best guess, if that was another cell.
pub fn luck(was_fatal: bool, risk: Option<Risk>, best: Option<Risk>) -> String {
    let mut text = match was_fatal {
        true => say!(
            "No, that was bad luck. No cell was certain to be safe.",
            "Nein, das war Pech. Kein Feld war sicher."
        ),
        false => say!(
            "No. No cell was certain to be safe.",
            "Nein. Kein Feld war sicher."
        ),
    };
    if let Some(risk) = risk.map(amount) {
        text += &say!(
            " Your cell’s risk of a mine was {risk}.",
            " Bei deinem Feld lag das Minenrisiko bei {risk}."
        );
    }
    if let Some(best) = best.map(amount) {
        text += &say!(
            " The best guess was the one with the question mark, at {best}.",
            " Die beste Chance bot das Feld mit dem Fragezeichen (Risiko: {best})."
        );
    }
    text
}

pub fn pace(solved: usize, millis: u32) -> String {
    say!(
        "Progress in 3BV, up to {solved} after {}. The longest pauses are shaded.",
        "Fortschritt in 3BV, bis {solved} nach {}. Die längsten Pausen sind hervorgehoben.",
        seconds(millis)
    )
}

/// What there was to see during a pause.
pub fn pattern(topic: Option<Topic>) -> Text {
    match topic {
        Some(Topic::Guess) => Text("A guess", "Raten"),
        Some(topic) => name_in(TOPICS, topic),
        None => Text("Too complex", "Zu verwickelt"),
    }
}

pub fn after_move(step: usize) -> String {
    say!("after move {step}", "nach Zug {step}")
}

pub fn paused(millis: u32, step: usize) -> String {
    let after = after_move(step);
    say!(
        "A pause of {} {after}.",
        "{} Pause {after}.",
        seconds(millis)
    )
}
