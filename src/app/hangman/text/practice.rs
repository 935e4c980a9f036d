//! Hangman: a pupil practises a list.

use crate::hangman::text::{self as hangman, lives, quoted};
use crate::text::Text;
use denkpause::games::hangman::Game;
use denkpause::games::hangman::practice::spelling::{Typed, Verdict};
use denkpause::games::hangman::practice::{Outcome, Practice, PracticePhase, PracticeRefusal};

/// The status has room for no more of a near miss's places.
const SLIPS_TOLD: usize = 2;

pub const HOW_TO_PRACTISE: &[Text] = &[
    Text(
        "If you know the word, write it into “Whole word”. If not, guess letters. A wrong word or letter costs a life.",
        "Wenn du das Wort weißt, schreib es in „Ganzes Wort“. Wenn nicht, rate Buchstaben. Jedes falsche Wort und jeder falsche Buchstabe kostet ein Leben.",
    ),
    Text(
        "A word is known once you write it without guessing a letter. The others come back, in this round and on later days. You can stop at any time.",
        "Gelernt ist ein Wort, wenn du es schreibst, ohne einen Buchstaben zu raten. Die anderen kommen wieder, in dieser Runde und an späteren Tagen. Du kannst jederzeit aufhören.",
    ),
];

pub const WHOLE_WORD: Text = Text("Whole word", "Ganzes Wort");
pub const CHECK: Text = Text("Check", "Prüfen");
pub const SPECIAL_LETTERS: Text = Text("Special characters", "Sonderzeichen");
pub const COVER: Text = Text("Hide it and write it", "Verdecken und schreiben");
pub const NEXT_WORD: Text = Text("Next word", "Nächstes Wort");
pub const LISTEN: Text = Text("Listen", "Anhören");
pub const SHOW_WORD: Text = Text("Show me", "Zeig’s mir");
pub const STOP: Text = Text("Stop", "Aufhören");
pub const NO_VOICE: Text = Text(
    "This device has no voice for this language.",
    "Dieses Gerät hat keine Stimme für diese Sprache.",
);

pub fn place((word, words): (usize, usize), is_back: bool) -> String {
    match is_back {
        true => say!("Once more", "Noch einmal"),
        false => say!("Word {word} of {words}", "Wort {word} von {words}"),
    }
}

/// A new word, for screen readers.
pub fn question(game: &Game) -> String {
    [game.clue().unwrap_or_default(), &hangman::spelled(game)].join(" ")
}

pub fn status(practice: &Practice, refusal: Option<PracticeRefusal>) -> String {
    let Some(asked) = practice.question() else {
        return String::new();
    };
    let (game, verdict) = (&asked.game, asked.answer.as_ref().map(|answer| &answer.1));
    let (word, lives) = (
        quoted(&game.entry().with_article()),
        lives(game.lives_left()),
    );
    let miss = match verdict {
        Some(Verdict::Near(places)) => near_miss(places),
        _ => say!("That is not it.", "Das ist es nicht."),
    };
    match (practice.phase(), refusal) {
        (_, Some(PracticeRefusal::Letter(refusal))) => hangman::refusal(refusal, game),
        (_, Some(PracticeRefusal::EmptyAnswer)) => {
            say!("Write the word first.", "Schreib zuerst das Wort.")
        }
        (PracticePhase::Asking, _) if verdict.is_some() => {
            say!("{miss} {lives} left.", "{miss} Noch {lives}.")
        }
        (PracticePhase::Asking, _) if game.guesses().is_empty() => say!(
            "Write the word, or guess letters. You have {lives}.",
            "Schreib das Wort oder rate Buchstaben. Du hast {lives}."
        ),
        (PracticePhase::Asking, _) => hangman::status(game),
        (PracticePhase::Studying, _) if verdict.is_some() && game.lives_left() > 0 => say!(
            "{miss} Look again: {word}.",
            "{miss} Schau noch mal: {word}."
        ),
        (PracticePhase::Studying, _) if verdict.is_some() => {
            format!("{miss} {}", hangman::status(game))
        }
        (PracticePhase::Studying, _) => say!(
            "{} Now write it.",
            "{} Jetzt schreib es.",
            hangman::status(game)
        ),
        (PracticePhase::Writing, _) => say!(
            "Write the word from memory.",
            "Schreib das Wort aus dem Kopf."
        ),
        _ if asked.outcome == Some(Outcome::Known) => {
            say!("You won! You know {word}.", "Gewonnen! {word} kannst du.")
        }
        _ if asked.outcome == Some(Outcome::Found) => say!(
            "You won! {word} is right. It will come back.",
            "Gewonnen! {word} stimmt. Es kommt noch mal dran."
        ),
        _ => say!(
            "{word} is right. It will come back.",
            "{word} stimmt. Es kommt noch mal dran."
        ),
    }
}

fn near_miss(places: &[Typed]) -> String {
    let slip = |(place, typed): (usize, &Typed)| {
        let what = match typed {
            Typed::Right(_) => return None,
            Typed::WrongCase(_) => Text("capital or small?", "groß oder klein?"),
            Typed::WrongAccent(_) => Text("check the accent.", "Akzent oder Umlaut?"),
            Typed::Wrong(_) => Text("wrong.", "falsch."),
            Typed::Extra(_) => Text("one too many.", "zu viel."),
            Typed::Missing => Text("missing.", "fehlt."),
        };
        Some(say!(
            " Letter {place}: {what}",
            " Buchstabe {place}: {what}"
        ))
    };
    let slips: String = (1..)
        .zip(places)
        .filter_map(slip)
        .take(SLIPS_TOLD)
        .collect();
    say!("Almost!{slips}", "Fast!{slips}")
}

pub const ROUND_OVER: Text = Text("Round over", "Runde beendet");
pub const ALL_KNOWN: Text = Text("You know them all!", "Du kannst alle!");
pub const THIS_ROUND: Text = Text("The words of this round", "Die Wörter dieser Runde");
pub const IS_KNOWN: Text = Text("known", "gelernt");
pub const COMES_BACK: Text = Text("comes back", "kommt wieder");
pub const NEXT_ROUND: Text = Text("Next round", "Nächste Runde");
pub const ASK_FOR_CLUES: Text = Text("The other way round", "Andersherum üben");
pub const ASK_FOR_WORDS: Text = Text("The first way round", "Wieder wie am Anfang");

pub fn round_result(known: usize, asked: usize) -> String {
    match asked {
        0 => say!("Go on whenever you like.", "Mach weiter, wann du willst."),
        _ => say!(
            "Known in this round: {known} of {asked}.",
            "In dieser Runde gelernt: {known} von {asked}."
        ),
    }
}

pub const NEXT_PUPIL: Text = Text("Next pupil", "Nächste Person");
pub const START_AFRESH: Text = Text("No, I’m new", "Nein, ich bin neu");
pub const NEW_PUPIL: Text = Text("Starting afresh.", "Es geht von vorn los.");
pub const SAVE_LIST: Text = Text("Save as my own list", "Als eigene Liste speichern");
pub const OFF_START_PAGE: Text = Text("Take off the start page", "Von der Startseite nehmen");

pub fn was_that_you(name: &str) -> String {
    match name {
        "" => say!(
            "Someone has started this list on this device. Was that you?",
            "Hier hat schon jemand mit dieser Liste angefangen. Warst du das?"
        ),
        _ => say!("Are you {name}?", "Bist du {name}?"),
    }
}

pub fn back_to(name: &str, known: (usize, usize)) -> String {
    let known = hangman::known(known);
    match name {
        "" => say!("Back to: {known}", "Zurück zu: {known}"),
        _ => say!("Back to {name}: {known}", "Zurück zu {name}: {known}"),
    }
}

pub const HAND_IN: Text = Text("Hand in", "Abgeben");
pub const YOUR_NAME: Text = Text("Your name or nickname", "Dein Name oder Spitzname");
pub const MAKE_LINK: Text = Text("Make my link", "Link erstellen");
pub const NEEDS_A_NAME: Text = Text(
    "Enter a name that your teacher knows you by.",
    "Gib einen Namen ein, an dem deine Lehrkraft dich erkennt.",
);
pub const HANDED_IN_AS_TEXT: Text = Text(
    "Send this text to your teacher, who pastes it on the list’s page. It holds this name, your time and how each word went.",
    "Schick diesen Text deiner Lehrkraft, die ihn auf der Seite der Liste einfügt. Darin stehen dieser Name, deine Übungszeit und dein Stand bei jedem Wort.",
);
pub const WHAT_IS_HANDED_IN: Text = Text(
    "Send the link to your teacher, or let them scan the code. It holds this name, your time and how each word went.",
    "Schick den Link deiner Lehrkraft oder lass sie den Code scannen. Darin stehen dieser Name, deine Übungszeit und dein Stand bei jedem Wort.",
);

pub const PLATFORM_KEEPS: Text = Text(
    "Your learning platform keeps your progress after each word.",
    "Deine Lernplattform speichert deinen Stand nach jedem Wort.",
);
pub const PLATFORM_FAILED: Text = Text(
    "The learning platform did not save your progress. Check your connection: the next word tries again.",
    "Die Lernplattform hat deinen Stand nicht gespeichert. Prüfe deine Verbindung: Beim nächsten Wort folgt ein neuer Versuch.",
);
