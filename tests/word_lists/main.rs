//! Word lists: entries, files, exports and links.

#[path = "../common/damage.rs"]
mod damage;
mod entries;
mod files;
mod layouts;
mod limits;
mod links;
#[path = "../common/pupil.rs"]
mod pupil;
mod results;
mod round_trip;
mod textbooks;
mod worksheets;

use denkpause::games::hangman::word_list::preview::{Choices, Preview, Refusal, Source};
use denkpause::games::hangman::word_list::{Entry, import};
use denkpause::games::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

fn read_with(bytes: impl AsRef<[u8]>, choices: Choices) -> Result<Preview, Refusal> {
    import::read(&Source::Bytes(bytes.as_ref().to_vec()), choices)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Preview, Refusal> {
    read_with(bytes, Choices::default())
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/word_lists/files/{name}")).unwrap()
}

/// "[der] Hund=bellt|Katze"
fn summary(preview: &Preview) -> String {
    let entry = |entry: &Entry| {
        let article = format!("[{}] ", entry.article).replace("[] ", "");
        let clue = if entry.clue.is_empty() { "" } else { "=" };
        format!("{article}{}{clue}{}", entry.word, entry.clue)
    };
    let entries: Vec<_> = preview.list.entries.iter().map(entry).collect();
    entries.join("|")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(text).map(|preview| summary(&preview))))
        .filter(|(_, expected, found)| found.as_deref() != Ok(expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const PETS: &str = "Hund=dog|Katze=cat";

/// Text made of whatever means something to a reader, a spreadsheet or a keyboard.
fn awkward_text(random: &mut Random) -> String {
    const PIECES: [&str; 44] = [
        "der ", "Hund", "Wort", "word", "ß", "Ä", "é", "u\u{308}", "ё", "Ω", "ς", "İ", "ı", "ǆ",
        "猫", "ש", "ñ", "ŉ", " ", "\t", "\n", "\r", ",", ";", " - ", "\"", "'", "=", "+", "-", "@",
        "1. ", "2", "• ", "#", ":", "<b>", "&amp;", "\u{ad}", "\u{301}", "sep=", "|", "Lektion ",
        "a",
    ];
    let length = random.random_range(0..6);
    (0..length)
        .map(|_| *PIECES.choose(random).unwrap())
        .collect()
}
