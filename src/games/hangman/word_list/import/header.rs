//! The names that people give their columns.

use super::cell::ABBREVIATIONS;
use super::table::Row;
use crate::games::hangman::word_list::article::{is_among, is_german_article};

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
         lernwort lernwörter merkwort merkwörter lösungswort suchwort ratewort stichwort \
         fachbegriff wortliste wordlist wortschatz terms headword keyword",
    ),
    (
        Role::Clue,
        "clue clues hint hints hinweis hinweise tipp tipps definition definitions übersetzung \
         uebersetzung translation bedeutung meaning erklärung explanation beschreibung \
         description umschreibung",
    ),
];

/// Names that are as likely to be words, unless another name stands beside them.
const LIKELY_NAMES: [(Role, &str); 6] = [
    (
        Role::Word,
        "term front vorderseite answer antwort lösung solution nomen noun substantiv verb \
         adjektiv adjective singular einzahl name phrase ausdruck infinitiv infinitive \
         grundform baseform mot palabra parola слово",
    ),
    (
        Role::Clue,
        "back rückseite question frage tip hilfe help indice traduction pista traducción \
         подсказка перевод",
    ),
    (
        Role::Article,
        "article artikel art begleiter genus geschlecht gender derdiedas",
    ),
    (
        Role::Category,
        "category kategorie topic thema theme gruppe group wortfeld",
    ),
    (
        Role::Language,
        "deutsch german de englisch english en französisch french français fr spanisch spanish \
         español es italienisch italian italiano latein latin russisch russian türkisch turkish \
         ukrainisch ukrainian griechisch greek arabisch arabic polnisch polish fremdsprache \
         muttersprache anglais allemand inglés alemán русский",
    ),
    (
        Role::Other,
        "# nr no lfdnr pos nummer number id plural mehrzahl beispiel beispielsatz example \
         examplesentence sentence satz seite page lektion lesson unit kapitel chapter wortart \
         partofspeech type notiz notizen note notes bemerkung kommentar comment datum date level \
         niveau schwierigkeit difficulty klasse tags silben lautschrift aussprache pronunciation \
         phonetics ipa simplepast pastsimple pasttense pastparticiple präsens präteritum perfekt \
         partizip partizipii",
    ),
];

const WORD_CLASSES: &str = "nomen substantiv substantive namenwörter verb verben tunwörter \
    adjektiv adjektive wiewörter adverb adverbien noun nouns verbs adjective adjectives adverbs";

/// Words that make a title when a number comes with them.
pub const COUNTED_WORDS: &str = "klasse class grade year lektion lesson unit unité unidad leçon \
    kapitel chapter woche week liste list teil part test seite page stand thema topic";

/// "noun", "(adj.)" or "f".
pub fn is_grammar(cell: &str) -> bool {
    let name = cell.trim_matches(['(', ')', '.']);
    is_among(WORD_CLASSES, name) || is_among(ABBREVIATIONS, name)
}

/// "Unit 3" or "Klasse 5b", and no more.
pub fn is_counted(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(word, number)| {
        number.starts_with(|c: char| c.is_ascii_digit())
            && !number.contains(' ')
            && is_among(COUNTED_WORDS, word)
    })
}

/// A cell's role, and whether its name is a sure one. "Wort (Nomen):" counts as "Wort".
fn named(cell: &str) -> Option<(Role, bool)> {
    if cell.len() > 60 {
        return None;
    }
    let find = |names: &[(Role, &str)], text: &str| {
        let name = text.replace([' ', ':', '.', '*', '/', ',', '-', ')', ']'], "");
        let found = names.iter().find(|(_, names)| is_among(names, &name));
        found.map(|(role, _)| *role)
    };
    let (name, remark) = cell.split_once(['(', '/', '[', '_']).unwrap_or((cell, ""));
    let likely = || find(&LIKELY_NAMES, cell).or_else(|| find(&LIKELY_NAMES, name));
    // "German word" and "Englische Übersetzung" go by their last word.
    let qualified = || match find(&SURE_NAMES, name.split_once(' ')?.1)? {
        Role::Word => Some(Role::Language),
        role => Some(role),
    };
    match (find(&SURE_NAMES, name), find(&LIKELY_NAMES, remark)) {
        (Some(Role::Word), Some(Role::Language)) => Some((Role::Language, true)),
        (Some(role), _) => Some((role, true)),
        (None, _) => Some((likely().or_else(qualified)?, false)),
    }
}

pub fn role(cell: &str) -> Option<Role> {
    named(cell).map(|(role, _)| role)
}

pub fn is_sure_name(cell: &str) -> bool {
    named(cell).is_some_and(|(_, sure)| sure)
}

/// Each column is a group of words: "Nouns | Verbs", "Week 1 | Week 2" or "der | die | das".
pub fn names_groups(row: &Row) -> bool {
    let kinds: [fn(&str) -> bool; 3] = [
        |cell| is_among(WORD_CLASSES, cell),
        is_counted,
        is_german_article,
    ];
    // "Nomen;noun" is vocabulary.
    let is_translated = row.filled().count() == 2 && !row.filled().all(is_counted);
    !row.is_lone() && !is_translated && kinds.into_iter().any(|kind| row.filled().all(kind))
}

/// What Excel calls the columns of a table that has no header.
fn is_placeholder(cell: &str) -> bool {
    let name = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    name != cell && is_among("spalte column", name.trim_end())
}

pub fn is_header(row: &Row) -> bool {
    let names: Vec<_> = row.filled().take(50).map(named).collect();
    match names[..] {
        _ if names_groups(row) => true,
        // "Wort;word" and "Frage;question" are vocabulary.
        [Some((first, _)), Some((second, _))] if first == second => first == Role::Language,
        // "Lernwörter, Woche 3" is a title.
        [_, None] if row.filled().any(is_counted) => false,
        [Some((Role::Word | Role::Language, true)), ..] | [_, .., Some((Role::Clue, true))] => true,
        // "Tier;Englisch", but not "von;de".
        [None, Some((Role::Language, _))] => row.filled().all(|cell| cell.len() > 2),
        _ if row.filled().all(is_placeholder) => true,
        _ => {
            let known = names.iter().flatten().count();
            let languages = names
                .iter()
                .filter(|name| matches!(name, Some((Role::Language, _))));
            let is_sure = names.contains(&Some((Role::Word, true))) || languages.count() >= 2;
            known >= 2 && (known * 2 >= names.len() || is_sure)
        }
    }
}
