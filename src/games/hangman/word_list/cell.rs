//! A cell is an article, a headword and notes. Only the headword is guessed.

use crate::games::hangman::has_letter;
use crate::games::hangman::word_list::article::{is_among, is_article, split_article};
use crate::games::hangman::word_list::{Entry, Skip};

/// What dictionaries print after a word, with or without a full stop.
pub const ABBREVIATIONS: &str =
    "m f n nt pl sg mpl fpl v adj adv prep subst sb sth qn qc qch etw jdn jdm";

/// No word with its notes is longer.
const MAX_CELL_BYTES: usize = 2_000;

/// Before a comma, these start a sentence.
const INTERJECTIONS: &str = "ja nein hallo danke bitte entschuldigung ach oh na tschüss yes no \
    hello hi thanks please sorry well bye goodbye oui non merci salut bonjour sí sì hola gracias ciao grazie";

/// The entry for a row's four fields. The notes in its word go with the clue.
pub fn entry([cell, article, category, clue]: [&str; 4]) -> Result<Entry, Skip> {
    if cell.len() > MAX_CELL_BYTES {
        return Err(Skip::TooLong);
    }
    let (text, mut notes) = without_brackets(cell);
    let (text, forms) = without_forms(&text);
    notes.extend(Some(format!("({forms})")).filter(|_| !forms.is_empty()));
    let (mut own_article, headword) = split_article(text);
    // "Hund, der", "Hund (der)" and "(to) run"
    let noted = notes
        .iter()
        .position(|note| is_article(note) && note.len() > "(a)".len());
    let noted = noted
        .filter(|_| own_article.is_empty())
        .map(|at| notes.remove(at));
    if let Some(note) = &noted {
        own_article = note.trim_matches(['(', ')']);
    }
    let article = [own_article, article]
        .into_iter()
        .find(|one| has_letter(one));
    let clue = match &notes[..] {
        [only] if clue.is_empty() && !only[1..only.len() - 1].contains(['(', ')']) => {
            only.trim_matches(['(', ')']).to_owned()
        }
        _ => format!("{clue} {}", notes.join(" ")),
    };
    Entry::new(
        headword,
        &article.unwrap_or("").to_lowercase(),
        category,
        &clue,
    )
}

#[cfg(feature = "reader")]
pub fn headword(cell: &str) -> String {
    entry([cell, "", "", ""]).map_or(cell.into(), |entry| entry.word)
}

/// The text outside brackets, and each note with its brackets. A word that is all notes stays.
pub fn without_brackets(cell: &str) -> (String, Vec<String>) {
    let (mut text, mut notes) = (String::new(), Vec::new());
    let (mut depth, mut start) = (0, 0);
    for (at, character) in cell.char_indices() {
        match (character, depth) {
            ('(' | '[' | '{' | '（', 0) => (depth, start) = (1, at),
            ('(' | '[' | '{' | '（', _) => depth += 1,
            (_, 0) => text.push(character),
            (')' | ']' | '}' | '）', _) => {
                depth -= 1;
                notes.extend((depth == 0).then(|| {
                    cell[start..at + character.len_utf8()]
                        .replace('（', "(")
                        .replace('）', ")")
                }));
            }
            _ => {}
        }
    }
    if depth > 0 || !has_letter(&text) {
        return (cell.to_owned(), Vec::new());
    }
    (text.trim().to_owned(), notes)
}

/// Cuts off dictionary forms, synonyms and a pronunciation: "rosa, rosae f." or "big / large".
fn without_forms(text: &str) -> (&str, &str) {
    let first_cut = [",", "; ", " /"]
        .iter()
        .filter_map(|mark| text.find(mark))
        .min();
    let cut = first_cut.filter(|&at| !is_sentence(&text[..at], text[at + 1..].trim()));
    let mut head = text[..cut.unwrap_or(text.len())].trim_end();
    while let Some((before, last)) = head.rsplit_once(' ')
        && last.starts_with(char::is_lowercase)
        && is_among(ABBREVIATIONS, last.trim_end_matches('.'))
    {
        head = before.trim_end();
    }
    let forms = text[head.len()..].trim_start_matches([',', ';', ' ']);
    (head, forms.strip_prefix("/ ").unwrap_or(forms))
}

/// Whether the two sides of a comma are one phrase, and not a word with its forms.
fn is_sentence(head: &str, tail: &str) -> bool {
    let (article, headword) = split_article(head.trim_end());
    let is_note = |word: &str| is_among(ABBREVIATIONS, word.trim_end_matches('.'));
    let next = split_article(tail).1;
    let runs_on = head.starts_with(char::is_uppercase) && next.starts_with(char::is_lowercase);
    let has_words = headword.split(' ').filter(|word| !is_note(word)).count() > 1;
    let is_form = tail.starts_with(['-', '–', '¨', '/']) || is_note(tail) || is_article(tail);
    let is_number = head.ends_with(|c: char| c.is_ascii_digit()) || !has_letter(head);
    is_number
        || !is_form && article.is_empty() && (has_words || runs_on || is_among(INTERJECTIONS, head))
        || tail.ends_with(['?', '!'])
}

/// "Ja, bitte" or "Pass auf, ein Auto!", as opposed to "ja, yes" or "Wie geht’s?, How are you?".
#[cfg(feature = "reader")]
pub fn is_exclaimed(head: &str, tail: &str) -> bool {
    tail.ends_with(['?', '!']) && !head.ends_with(['?', '!'])
        || head.starts_with(char::is_uppercase) && is_among(INTERJECTIONS, head)
}
