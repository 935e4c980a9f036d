//! The records page.

use super::minesweeper::{options, page};
use super::numbers::seconds;
use super::{Text, daily, hangman, name_in, simon};
use denkpause::games::hangman::{Lives, WordLanguage};
use denkpause::games::minesweeper::generate::Logic;
use denkpause::games::minesweeper::{Kind, Record, Spec};
use denkpause::games::simon::Variant;

pub const NOTHING_YET: Text = Text("Your records start here", "Hier beginnen deine Rekorde");
pub const WHAT_COMES: Text = Text(
    "Finish a game, and this page shows your best results and how you improve.",
    "Spiel eine Runde zu Ende, dann siehst du hier deine Bestleistungen und deine Fortschritte.",
);
pub const PICK_A_GAME: Text = Text("Pick a game", "Spiel aussuchen");

pub const VARIANT: Text = Text("Variant", "Variante");
pub const GAMES: Text = Text("Games", "Spiele");
pub const WIN_RATE: Text = Text("Win rate", "Siegquote");
pub const BEST_TIME: Text = Text("Best time", "Bestzeit");
pub const BEST_SPEED: Text = Text("Best 3BV/s", "Beste 3BV/s");
pub const AVERAGE: Text = Text("Average", "Durchschnitt");
pub const TIME_TO_WIN: Text = Text("Time to win", "Zeit bis zum Sieg");
pub const NEEDLESS_GUESSES: Text = Text("Needless guesses per game", "Unnötig geraten pro Spiel");
pub const BEST_TIMES: Text = Text("Best times", "Bestzeiten");
pub const LATEST: Text = Text("Latest games", "Letzte Spiele");
pub const REPLAY: Text = Text("Replay", "Ansehen");
pub const WORDS_MISSED: Text = Text("Words missed lately", "Zuletzt nicht erraten");

pub fn at_first(value: &str) -> String {
    say!("At first {value}", "Anfangs {value}")
}

pub fn lately(value: &str) -> String {
    say!("Lately {value}", "Zuletzt {value}")
}

pub fn minesweeper_variant(kind: Kind, spec: Spec) -> String {
    let name = page::played(kind, spec.grid(), spec.mines(), false);
    match kind {
        Kind::NoGuess(logic) if logic != Logic::Any => {
            format!("{name} · {}", name_in(options::LOGICS, logic))
        }
        Kind::ClassicSafe => say!("{name} · No opening", "{name} · Ohne Startfläche"),
        _ => name,
    }
}

pub fn minesweeper_outcome(game: &Record) -> String {
    match (game.won, game.assisted) {
        (true, false) => seconds(game.stats.millis),
        (true, true) => say!("Won with help", "Mit Hilfe gewonnen"),
        (false, _) => say!("Lost", "Verloren"),
    }
}

pub fn simon_variant(variant: Variant, is_daily: bool) -> String {
    if is_daily {
        return daily::DAILY.to_string();
    }
    let buttons = name_in(simon::BUTTON_COUNTS, variant.buttons);
    let mut parts = vec![
        say!("{buttons} buttons", "{buttons} Tasten"),
        simon::summary(variant, 0),
    ];
    if variant.difficulty().is_none() {
        parts.push(name_in(simon::SPEEDS, variant.speed).to_string());
        parts.push(name_in(simon::TIME_LIMITS, variant.time_limit).to_string());
    }
    if !variant.never_dull {
        parts.push(say!("Dull sequences too", "Auch eintönige Folgen"));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

pub fn hangman_variant(language: WordLanguage, lives: Lives, sly: bool) -> String {
    let (language, lives) = (name_in(hangman::WORD_LANGUAGES, language), lives.count());
    let name = say!("{language} · {lives} lives", "{language} · {lives} Leben");
    match sly {
        true => format!("{name} · {}", hangman::SLY),
        false => name,
    }
}
