//! What dictionaries and textbooks print beside a word, and is not to be guessed.

use super::header::is_german_article;
use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::{Entry, Skip};

/// "Hund, der" gives the article. A plural ending or a pronunciation goes to the clue.
pub fn without_notes(mut entry: Entry) -> Result<Entry, Skip> {
    if !has_letter(&entry.article) {
        entry.article.clear();
    } else if is_german_article(&entry.article) {
        entry.article.make_ascii_lowercase();
    }
    let [word, article, category, clue] = entry.fields();
    if let Some((spelled, sound)) = word.split_once(" [")
        && sound.ends_with(']')
        && has_letter(spelled)
    {
        return Entry::new(spelled, article, category, &format!("{clue} [{sound}"));
    }
    match noun_and_note(word) {
        Some((noun, note)) if is_german_article(note) => {
            Entry::new(noun, &note.to_ascii_lowercase(), category, clue)
        }
        Some((noun, note)) if note.starts_with(['-', '–', '¨']) && !note.contains(' ') => {
            Entry::new(noun, article, category, &format!("{clue} ({note})"))
        }
        _ => Ok(entry),
    }
}

fn noun_and_note(text: &str) -> Option<(&str, &str)> {
    let bracketed = || text.strip_suffix(')')?.split_once(" (");
    let (noun, note) = text.split_once(',').or_else(bracketed)?;
    let bare = Entry::new(noun, "", "", "").ok()?.word;
    (bare.starts_with(char::is_uppercase) && !bare.contains(' ')).then(|| (noun, note.trim()))
}
