//! Hangman: two players, a whole list, and the daily word.

use super::Text;
use super::hangman::misses;
use denkpause::games::hangman::lesson::Mark;
use denkpause::games::hangman::word_list::MAX_WORD_CHARS;
use denkpause::games::hangman::{Game, Status, WordLanguage};

pub const TWO_PLAYERS: Text = Text("Two players", "Zu zweit");
pub const SET_A_WORD: Text = Text(
    "Enter a secret word, then hand over the device or send a link.",
    "Gib ein geheimes Wort ein. Dann reich das Gerät weiter oder schick einen Link.",
);
pub const SECRET_WORD: Text = Text("Secret word", "Geheimes Wort");
pub const SHOW_WORD: Text = Text("Show the word", "Wort anzeigen");
pub const OPTIONAL_CLUE: Text = Text("Clue (optional)", "Tipp (freiwillig)");
pub const HAND_OVER: Text = Text("Play on this device", "Auf diesem Gerät spielen");
pub const MAKE_LINK: Text = Text("Send a link", "Link verschicken");
pub const LINK: Text = Text("Link", "Link");
pub const NEEDS_A_LETTER: Text = Text(
    "The secret word needs at least one letter.",
    "Das geheime Wort braucht mindestens einen Buchstaben.",
);
pub const YOUR_TURN_TO_SET: Text = Text("Set a word yourself", "Selbst ein Wort stellen");
pub const PLAY_ALONE: Text = Text("Play alone", "Allein spielen");

pub fn too_long() -> String {
    say!(
        "The secret word may have up to {MAX_WORD_CHARS} characters.",
        "Das geheime Wort darf höchstens {MAX_WORD_CHARS} Zeichen haben."
    )
}

pub const NEXT_WORD: Text = Text("Next word", "Nächstes Wort");
pub const TO_SUMMARY: Text = Text("See the summary", "Zur Auswertung");
pub const STOP: Text = Text("Stop and see the summary", "Aufhören und auswerten");
pub const SUMMARY: Text = Text("Summary", "Auswertung");
pub const PRACTISE: Text = Text("Practise the ones I missed", "Verpasste Wörter üben");
pub const NEXT_PUPIL: Text = Text("Next pupil", "Nächstes Kind");
pub const START_AFRESH: Text = Text("Start afresh", "Von vorn anfangen");
pub const SAVE_LIST: Text = Text("Save as my own list", "Als eigene Liste speichern");
pub const CONTINUE_OR_NOT: Text = Text(
    "Someone has already started this list on this device. Was that you?",
    "Auf diesem Gerät hat schon jemand mit dieser Liste angefangen. Warst du das?",
);

pub fn progress(word: usize, words: usize) -> String {
    say!("Word {word} of {words}", "Wort {word} von {words}")
}

pub fn score(solved: usize, words: usize) -> String {
    say!(
        "Words found: {solved} of {words}.",
        "Erratene Wörter: {solved} von {words}."
    )
}

pub fn mark(mark: Mark) -> String {
    outcome(mark.solved, mark.misses)
        + if mark.used_clue {
            Text(", with the clue", ", mit Tipp").get()
        } else {
            ""
        }
}

fn outcome(solved: bool, wrong: usize) -> String {
    if solved {
        say!("found, {}", "erraten, {}", misses(wrong))
    } else {
        say!("missed", "nicht erraten")
    }
}

pub const MORE_WORDS: Text = Text("Play more words", "Weitere Wörter spielen");

/// Gives nothing away.
pub fn daily_summary(game: &Game) -> String {
    let outcome = outcome(game.status() == Status::Won, game.misses());
    match game.settings().language {
        WordLanguage::German => say!(
            "Hangman, German word: {outcome}",
            "Galgenmännchen, deutsches Wort: {outcome}"
        ),
        WordLanguage::English => say!(
            "Hangman, English word: {outcome}",
            "Galgenmännchen, englisches Wort: {outcome}"
        ),
    }
}
