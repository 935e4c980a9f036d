//! Files as programs save them.

use denkpause::games::hangman::word_list::preview::{Choices, Refusal};
use denkpause::games::hangman::word_list::{Skip, read_shipped};

use super::{fixture, read, read_with, summary};

const ANIMALS: &str = "[der] Bär=brummt|[die] Möwe=fliegt am Meer|[das] Reh=ist scheu";

pub const FILES: [(&str, &str); 19] = [
    (
        "one-per-line.csv",
        "Apfel|Brücke|straße|ÖL|Geschwindigkeitsbegrenzung",
    ),
    (
        "german-excel.csv",
        "Bär=brummt, frisst Honig|Fuß=hat fünf Zehen|Käse=aus Milch …",
    ),
    ("excel-unicode-text.txt", "Löwe=große Katze|Mücke=sticht"),
    (
        "bom-and-quotes.csv",
        "bridge=spans a river, or a road|candle=says \"light me\"",
    ),
    ("one-line.txt", "Sonne|Mond|Stern|Wolke|Regenbogen"),
    (
        "title-and-gaps.csv",
        "Schule=dort lernt man|Tafel=hängt vorn",
    ),
    ("decomposed.txt", "Tür|Ärmel|Möhre"),
    ("separator-line.csv", "Gabel=fork|Löffel=spoon"),
    (
        "articles.csv",
        "[der] Hund=dog|[die] Katze=cat|[das] Pferd=horse|Dienstag=Tuesday",
    ),
    (
        "phrases.txt",
        "Guten Morgen|T-Shirt|Café|Wie geht’s?|MP3-Player",
    ),
    (
        "dash-pairs.txt",
        "Baum=tree|Blume=flower|U-Bahn=underground",
    ),
    ("anki.txt", "Fenster=window|Treppe=stairs steps"),
    ("cyrillic.txt", "кошка|ёжик|дом"),
    (
        "lesson.xlsx",
        "Frühling=nach dem Winter|Herbst=Blätter fallen",
    ),
    ("animals.kvtml", "Igel=hat Stacheln|Möwe=fliegt am Meer"),
    ("three-sheets.xlsx", ANIMALS),
    ("three-sheets.xls", ANIMALS),
    ("three-sheets.ods", ANIMALS),
    ("far-corner.xlsx", "Hund|Katze"),
];

#[test]
fn each_file_gives_its_words() {
    for (name, expected) in FILES {
        assert_eq!(
            summary(&read(fixture(name)).expect(name)),
            expected,
            "{name}"
        );
    }
}

#[test]
fn what_is_no_word_list_is_refused_with_its_cause() {
    assert_eq!(read(fixture("empty.csv")), Err(Refusal::NoWords));
    assert_eq!(read(fixture("picture.csv")), Err(Refusal::NotAWordList));
    assert_eq!(read(&fixture("lesson.xlsx")[..2000]), Err(Refusal::Damaged));
    assert_eq!(
        read(&fixture("animals.kvtml")[..400]),
        Err(Refusal::Damaged)
    );
    for (text, refusal) in [
        ("1;2\n3;4", Refusal::NoWords),
        ("Wort;Hinweis\n", Refusal::NoWords),
        ("%PDF-1.7\nobj", Refusal::Document),
        ("{\\rtf1 Hund}", Refusal::Document),
        ("<!DOCTYPE html><p>Hund", Refusal::Document),
        ("<?xml version=\"1.0\"?><svg></svg>", Refusal::NotAWordList),
        ("{\"words\": [\"Hund\"]}", Refusal::NotAWordList),
    ] {
        assert_eq!(read(text), Err(refusal), "{text}");
    }
}

#[test]
fn a_workbook_opens_at_its_first_sheet_with_words_and_offers_the_others() {
    for name in ["three-sheets.xlsx", "three-sheets.xls", "three-sheets.ods"] {
        let preview = read(fixture(name)).unwrap();
        assert_eq!(preview.sheets, ["Leer", "Tiere", "Obst"]);
        assert_eq!(preview.choices.sheet, Some(1));
        assert_eq!(preview.list.name, "Tiere im Wald");
        let skipped: Vec<_> = preview
            .skipped
            .iter()
            .map(|row| (row.row, row.reason))
            .collect();
        assert_eq!(skipped, [(1, Skip::Title), (3, Skip::Header)], "{name}");

        let sheet = |sheet| Choices {
            sheet: Some(sheet),
            ..Choices::default()
        };
        assert_eq!(
            summary(&read_with(fixture(name), sheet(2)).unwrap()),
            "Apfel|Birne"
        );
        assert_eq!(summary(&read_with(fixture(name), sheet(0)).unwrap()), "");
    }
}

#[test]
fn a_cover_sheet_is_passed_over() {
    assert_eq!(
        summary(&read(fixture("cover-sheet.xlsx")).unwrap()),
        "Apfel|Birne"
    );
}

#[test]
fn accents_after_a_long_plain_start_are_kept() {
    let plain = "Hund\n".repeat(10_000);
    for last in [&b"B\xe4r"[..], "Bär".as_bytes()] {
        assert_eq!(
            summary(&read([plain.as_bytes(), last].concat()).unwrap()),
            "Hund|Bär"
        );
    }
}

#[test]
fn kvtml_gives_translations_as_clues_and_leaves_grammar_out() {
    let second = "<kvtml version='2.0'><entries><entry id='0'>\
        <translation id='0'><text>R&amp;B h&#246;ren</text><conjugation><text>hört</text></conjugation></translation>\
        <translation id='1'><text><![CDATA[to listen]]></text></translation></entry></entries></kvtml>";
    assert_eq!(summary(&read(second).unwrap()), "R&B hören=to listen");
    let first = "<kvtml><e><o>Wort</o><t>word</t></e><e><o>Igel</o><t>hedgehog</t></e></kvtml>";
    assert_eq!(summary(&read(first).unwrap()), "Wort=word|Igel=hedgehog");
}

#[test]
fn a_lone_word_in_windows_1252_keeps_its_accents() {
    for word in [
        "Öl", "Fuß", "Bär", "Café", "Tür", "Größe", "süß", "niño", "Äpfel", "élève",
    ] {
        let bytes: Vec<u8> = word.chars().map(|c| c as u8).collect();
        assert_eq!(summary(&read(bytes).unwrap()), word);
    }
}

#[test]
fn the_page_and_the_worker_read_the_shipped_lists_alike() {
    for path in ["words/de.csv", "words/en.csv"] {
        let text = std::fs::read_to_string(path).unwrap();
        assert_eq!(read(&text).unwrap().list.entries, read_shipped(&text));
    }
}
