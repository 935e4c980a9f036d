//! Hangman: two players, a whole list, and the daily word.

use crate::hangman::text::misses;
use crate::text::Text;
use denkpause::games::hangman::lesson::Mark;
use denkpause::games::hangman::link::LinkError;
use denkpause::games::hangman::word_list::MAX_WORD_CHARS;
use denkpause::games::hangman::{Game, Status, WordLanguage};

pub const TWO_PLAYERS: Text = Text("Two players", "Zu zweit");
pub const SET_A_WORD: Text = Text(
    "Enter a secret word, then hand over the device or send a link.",
    "Gib ein geheimes Wort ein. Dann reich das Gerät weiter oder schick einen Link.",
);
pub const SECRET_WORD: Text = Text("Secret word", "Geheimes Wort");
pub const SHOW_WORD: Text = Text("Show the word", "Wort anzeigen");
pub const OPTIONAL_CLUE: Text = Text("Clue (optional)", "Tipp (optional)");
pub const HAND_OVER: Text = Text("Play on this device", "Hier spielen");
pub const MAKE_LINK: Text = Text("Send a link", "Link verschicken");
pub const LINK: Text = Text("Link", "Link");
pub const NEEDS_A_LETTER: Text = Text(
    "The secret word needs at least one letter.",
    "Das geheime Wort braucht mindestens einen Buchstaben.",
);
pub const FRIENDS_WORD: Text = Text(
    "Someone has set you a secret word.",
    "Jemand hat sich ein Wort für dich ausgedacht.",
);
pub const SET_ONE_BACK: Text = Text("Set a word yourself", "Selbst ein Wort ausdenken");
pub const PLAY_OTHER_WORDS: Text = Text("Play other words", "Andere Wörter spielen");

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
pub const FINISHED: Text = Text("List finished", "Liste beendet");
pub const PRACTISE: Text = Text("Practise the ones I missed", "Fehlerwörter üben");
pub const NEXT_PUPIL: Text = Text("Next pupil", "Nächste Person");
pub const START_AFRESH: Text = Text("Start afresh", "Von vorn anfangen");
pub const SAVE_LIST: Text = Text("Save as my own list", "Als eigene Liste speichern");
pub const CONTINUE_OR_NOT: Text = Text(
    "Someone has already started this list on this device. Was that you?",
    "Auf diesem Gerät hat schon jemand mit dieser Liste angefangen. Warst du das?",
);

pub fn progress((word, words): (usize, usize)) -> String {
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

pub const NOT_OPENED: Text = Text(
    "The link could not be opened.",
    "Der Link ließ sich nicht öffnen.",
);

pub fn link_error(error: LinkError) -> Text {
    match error {
        LinkError::Incomplete => Text(
            "This link is incomplete: its end is missing. Messengers sometimes cut long links short. Ask for it again, or for the QR code.",
            "Dieser Link ist unvollständig: Das Ende fehlt. Messenger kürzen lange Links manchmal. Lass ihn dir noch einmal schicken oder nimm den QR-Code.",
        ),
        LinkError::Damaged => Text(
            "This link is damaged, or it is not a Hangman link. Ask for it again.",
            "Dieser Link ist beschädigt oder gehört nicht zu Galgenmännchen. Lass ihn dir noch einmal schicken.",
        ),
        LinkError::TooLarge => Text(
            "This link holds more than a word list may: 100,000 words or 100 MB.",
            "Dieser Link enthält mehr, als in eine Wortliste passt: 100.000 Wörter oder 100 MB.",
        ),
        LinkError::Newer => Text(
            "This link comes from a newer version of Denkpause. Reload the page to update.",
            "Dieser Link stammt aus einer neueren Version von Denkpause. Lade die Seite neu, um sie zu aktualisieren.",
        ),
    }
}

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
