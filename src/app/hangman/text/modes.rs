//! Hangman: the ways to play, two players, links and the daily word.

use crate::hangman::text::misses;
use crate::text::Text;
use denkpause::games::hangman::link::LinkError;
use denkpause::games::hangman::word_list::MAX_WORD_CHARS;
use denkpause::games::hangman::{Difficulty, Game, Status, WordLanguage};

pub const OTHER_WAYS: Text = Text("Other ways to play", "Weitere Spielarten");
pub const ALONE: Text = Text("On your own", "Allein");
pub const ALONE_EXPLAINED: Text = Text(
    "As many words as you like.",
    "So viele Wörter, wie du magst.",
);
pub const DAILY_EXPLAINED: Text = Text(
    "One word for everyone, one attempt.",
    "Ein Wort für alle, ein Versuch.",
);
pub const TWO_PLAYERS_EXPLAINED: Text = Text(
    "One sets a word, the other guesses.",
    "Wort ausdenken und raten lassen.",
);
pub const LISTS_EXPLAINED: Text = Text(
    "Practise your own words, or give them to a class.",
    "Eigene Wörter üben oder einer Klasse geben.",
);

pub fn difficulty_explained(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Mixed => Text("Any word may come.", "Jedes Wort kann drankommen."),
        Difficulty::Easy => Text(
            "Short words that children know, with the clue.",
            "Kurze Wörter, die Kinder kennen, mit Tipp.",
        ),
        Difficulty::Medium => Text(
            "The common letters get you halfway.",
            "Mit den häufigen Buchstaben kommst du ein Stück weit.",
        ),
        Difficulty::Hard => Text(
            "The common letters hardly help.",
            "Die häufigen Buchstaben helfen kaum.",
        ),
    }
}

pub const TWO_PLAYERS: Text = Text("Two players", "Zu zweit");
pub const SET_A_WORD: Text = Text(
    "Enter a secret word, then hand over the device or send a link.",
    "Gib ein geheimes Wort ein. Dann reich das Gerät weiter oder schick einen Link.",
);
pub const SECRET_WORD: Text = Text("Secret word", "Geheimes Wort");
pub const SHOW_WORD: Text = Text("Show the word", "Wort anzeigen");
pub const OPTIONAL_CLUE: Text = Text("Clue (optional)", "Tipp (optional)");
pub const HAND_OVER: Text = Text("Play on this device", "Hier spielen");
pub const MAKING_LINK: Text = Text("Making the link …", "Der Link wird erstellt …");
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
            "Dieser Link stammt aus einer neueren Version von Denkpause. Lade die Seite neu, um das Update zu holen.",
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
