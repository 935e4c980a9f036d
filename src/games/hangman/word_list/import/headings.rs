//! Tells titles and the header from the words below them.

use super::numbering;
use super::table::{Row, sample};
use crate::games::hangman::word_list::Entry;

/// Titles and the header are looked for in this many rows.
pub const MAX_TOP_ROWS: usize = 10;

/// What a header says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Word,
    Article,
    Category,
    Clue,
    Language,
    Other,
}

/// Names that make a header by themselves.
const SURE_NAMES: [(Role, &str); 2] = [
    (
        Role::Word,
        "word words wort wörter woerter begriff begriffe vokabel vokabeln vocabulary vocab \
         lernwort lernwörter merkwörter lösungswort suchwort wortliste wordlist wortschatz \
         terms",
    ),
    (
        Role::Clue,
        "clue clues hint hints hinweis hinweise tipps definition definitions übersetzung \
         translation bedeutung meaning erklärung explanation beschreibung description \
         umschreibung",
    ),
];

/// Names that are as likely to be words, unless another name stands beside them.
const LIKELY_NAMES: [(Role, &str); 6] = [
    (
        Role::Word,
        "term front vorderseite answer antwort lösung solution nomen noun substantiv verb \
         adjektiv adjective singular einzahl name phrase ausdruck mot palabra parola слово",
    ),
    (
        Role::Clue,
        "back rückseite question frage tipp tip hilfe help indice pista подсказка перевод",
    ),
    (Role::Article, "article artikel begleiter genus gender"),
    (
        Role::Category,
        "category kategorie topic thema theme gruppe group wortfeld",
    ),
    (
        Role::Language,
        "deutsch german de englisch english en französisch french français fr spanisch spanish \
         español es italienisch italian italiano latein latin russisch russian türkisch turkish \
         ukrainisch ukrainian griechisch greek arabisch arabic polnisch polish fremdsprache",
    ),
    (
        Role::Other,
        "# nr no nummer number id plural mehrzahl beispiel beispielsatz example sentence satz \
         seite page lektion lesson unit kapitel chapter wortart type notiz notizen note notes \
         bemerkung kommentar comment datum date level niveau schwierigkeit difficulty klasse \
         tags silben lautschrift aussprache pronunciation",
    ),
];

/// Words that make a title of a line with several words.
const TITLE_WORDS: &str = "vokabeln vokabelliste vocabulary lernwörter merkwörter wortliste \
    wörterliste wortschatz wörter words spellings hangman galgenmännchen exported exportiert";
/// Words that make a title when a number comes with them.
const COUNTED_WORDS: &str = "klasse class grade year lektion lesson unit kapitel chapter woche \
    week liste list teil part test seite page stand thema topic";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// A cell's role, and whether its name is a sure one. "Wort (Deutsch):" counts as "Wort".
fn named(cell: &str) -> Option<(Role, bool)> {
    let name = cell
        .split(['(', '/', '[', '_'])
        .next()
        .filter(|name| name.len() < 40)?;
    let name = name.trim_matches([' ', ':', '.', '*']).to_lowercase();
    let find = |names: &[(Role, &str)], name: &str| {
        let found = names.iter().find(|(_, names)| is_among(names, name));
        found.map(|(role, _)| *role)
    };
    // "German word" and "Englische Übersetzung" go by their last word.
    let qualified = || match find(&SURE_NAMES, name.split_once(' ')?.1)? {
        Role::Word => Some(Role::Language),
        role => Some(role),
    };
    match find(&SURE_NAMES, &name) {
        Some(role) => Some((role, true)),
        None => Some((find(&LIKELY_NAMES, &name).or_else(qualified)?, false)),
    }
}

pub fn role(cell: &str) -> Option<Role> {
    named(cell).map(|(role, _)| role)
}

pub fn is_header(row: &Row) -> bool {
    let names: Vec<_> = row.filled().take(50).map(named).collect();
    match names[..] {
        // "Wort;word" and "Frage;question" are vocabulary.
        [Some((first, _)), Some((second, _))] if first == second => first == Role::Language,
        [Some((Role::Word, true)), ..] | [_, .., Some((Role::Clue, true))] => true,
        _ => {
            let known = names.iter().flatten().count();
            known >= 2 && (known * 2 >= names.len() || names.contains(&Some((Role::Word, true))))
        }
    }
}

/// A row such as "Lektion 2" or "Tiere:", wherever it stands.
pub fn is_heading(row: &Row) -> bool {
    let mut filled = row.filled();
    let (Some(text), None) = (filled.next(), filled.next()) else {
        return false;
    };
    if text.ends_with(':')
        || ["# ", "##", "```"]
            .iter()
            .any(|mark| text.starts_with(mark))
    {
        return true;
    }
    let numbered = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let text = numbering::without_marker(text);
    numbered(text) && mentions(text, COUNTED_WORDS)
}

fn mentions(text: &str, names: &str) -> bool {
    let lower = text.to_lowercase();
    text.contains(' ')
        && lower
            .split(|c: char| !c.is_alphabetic())
            .any(|word| is_among(names, word))
}

/// How many rows at the top hold no words.
pub fn top_rows(rows: &[Row]) -> usize {
    let rows = sample(rows);
    let lone = Row::is_lone;
    let is_table = rows.iter().filter(|row| !lone(row)).count() * 2 >= rows.len();
    let gap_below = |index: usize| {
        rows.get(index + 1)
            .is_some_and(|next| next.number > rows[index].number + 1)
    };

    // Titles stand alone, or in a block of their own with a gap below it.
    let block = (0..rows.len().min(4))
        .find(|&index| gap_below(index))
        .map_or(0, |index| index + 1);
    let gaps = (0..rows.len()).filter(|&index| gap_below(index)).count();
    let is_title = |index: usize, row: &Row| {
        let text = row.filled().next().unwrap_or_default();
        let text = numbering::without_marker(text);
        let is_phrase = Entry::new(text, "", "", "").map_or(true, |entry| entry.word.contains(' '));
        let set_apart = index < block && gaps == 1 && rows.len() > 2 * block;
        let all_paired = || {
            rows[index + 1..]
                .iter()
                .skip_while(|row| lone(row))
                .all(|row| !lone(row))
        };
        is_heading(row)
            || lone(row)
                && index + 1 < rows.len()
                && (text.starts_with('#')
                    || mentions(text, TITLE_WORDS)
                    || set_apart && (is_phrase || block == 1)
                    || is_table && is_phrase && all_paired())
    };
    let titles = rows.iter().enumerate().take(MAX_TOP_ROWS);
    let titles = titles
        .take_while(|&(index, row)| is_title(index, row))
        .count();

    let mut top = rows.iter().enumerate().take(MAX_TOP_ROWS);
    let header = top.rfind(|&(index, row)| {
        let stands_out = |(above, row): (usize, &Row)| above < block || lone(row) || is_label(row);
        let below_titles =
            index <= titles || !lone(row) && rows[..index].iter().enumerate().all(stands_out);
        below_titles && is_header(row) && rows[..index].iter().all(|above| above.cells != row.cells)
    });
    header.map_or(titles, |(index, _)| titles.max(index + 1))
}

/// A row of a form, such as "Name: | Datum:".
fn is_label(row: &Row) -> bool {
    row.filled().next().is_some_and(|cell| {
        cell.ends_with(':') || mentions(cell, TITLE_WORDS) || mentions(cell, COUNTED_WORDS)
    })
}
