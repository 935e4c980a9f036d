//! The lists in `words/`: the host's own, or the built-in ones.

use super::board::composed;
use crate::browser::site::words;
use crate::hangman::text;
use crate::text::Text;
use denkpause::games::hangman::WordLanguage;
use denkpause::games::hangman::word_list::{Entry, read_shipped};

/// Names the list's file.
pub fn code(language: WordLanguage) -> &'static str {
    match language {
        WordLanguage::German => "de",
        WordLanguage::English => "en",
    }
}

pub async fn load(language: WordLanguage) -> Result<Vec<Entry>, Text> {
    read(words(code(language), false).await)
}

/// Enough to draw a first word from, at a fraction of the download.
pub async fn sample(language: WordLanguage) -> Result<Vec<Entry>, Text> {
    read(words(code(language), true).await)
}

fn read(bytes: Option<Vec<u8>>) -> Result<Vec<Entry>, Text> {
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    let list = read_shipped(&composed(&text.unwrap_or_default()));
    if list.is_empty() {
        return Err(text::NO_WORDS);
    }
    Ok(list)
}
