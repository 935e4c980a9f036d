//! Articles, headwords and notes; the readings on offer; encodings; and Word's files.

use denkpause::games::hangman::word_list::preview::{Choices, Refusal};
use denkpause::games::hangman::word_list::{Columns, Skip};

use super::limits::zip;
use super::{PETS, check, fixture, read, read_with, summary};

#[test]
fn each_textbook_list_gives_its_entries() {
    for (name, expected) in [
        (
            "repeated-mark.txt",
            "kite=flies on a string|anchor=holds a ship|ladder=has rungs",
        ),
        (
            "bare-hyphen.txt",
            "Spoon=Löffel|Fork=Gabel|Knife=Messer|Plate=Teller|Cup=Tasse",
        ),
        ("hyphenated-words.txt", "T-Shirt|Hose|E-Mail|Jacke|Mütze"),
        (
            "article-of-the-clue.csv",
            "fork=die Gabel|moon=der Mond|roof=das Dach|cloud=die Wolke",
        ),
        (
            "latin-forms.csv",
            "rosa=Rose (rosae f.)|portare=tragen (porto, portavi)|longus=lang (-a, -um)|murus=Mauer (muri m.)",
        ),
        (
            "notes-in-a-plain-list.txt",
            "jump=verb|kite|lemon=noun|quiet=adj|tiger|violin|window",
        ),
        (
            "french.csv",
            "[l'] escalier=die Treppe (m.)|[la] fenêtre=das Fenster|[le] grenier=der Dachboden|\
             [les] volets=die Fensterläden (m. pl.)",
        ),
        (
            "spaces.txt",
            "badger|otter|walrus|pelican|lobster|giraffe|penguin|ostrich|leopard|beaver",
        ),
        (
            "sparse-column.csv",
            "ladder=Leiter|anchor=Anker|kite=Drachen|spoon=Löffel",
        ),
        (
            "lower-case-nouns.csv",
            "[der] löffel=spoon|[die] Gabel=fork|[das] messer=knife|[die] Wolke=cloud (Regenwolke)",
        ),
        (
            "unknown-header.csv",
            "ladder=die Leiter|anchor=der Anker|spoon=der Löffel|fork=die Gabel",
        ),
        (
            "homonyms.csv",
            "[der] See=lake|[die] See=sea|[das] Essen=food|essen=to eat",
        ),
        (
            "table.docx",
            "harbour=der Hafen|lighthouse=der Leuchtturm|seagull=die Möwe",
        ),
    ] {
        let preview = read(fixture(&format!("textbooks/{name}"))).unwrap();
        assert_eq!(summary(&preview), expected, "{name}");
    }
}

#[test]
fn a_cell_is_an_article_a_headword_and_notes() {
    for (cell, expected) in [
        ("Die\u{a0} U-Bahn", "[die] U-Bahn=x"),
        ("l’eau f.", "[l’] eau=x (f.)"),
        ("la salle de bains", "[la] salle de bains=x"),
        ("le/la professeur", "[le/la] professeur=x"),
        ("el niño, la niña", "[el] niño=x (la niña)"),
        ("gli occhi", "[gli] occhi=x"),
        ("un'amica", "[un'] amica=x"),
        ("to get up", "[to] get up=x"),
        ("to tell sb. sth.", "[to] tell=x (sb. sth.)"),
        ("(sich) freuen", "freuen=x (sich)"),
        ("L'ESCALIER （M.）", "[l'] ESCALIER=x (M.)"),
        ("Hund,die Hunde", "Hund=x (die Hunde)"),
        ("ami(e)", "ami=x (e)"),
        ("big / large", "big=x (large)"),
        ("dog /dɒɡ/", "dog=x (/dɒɡ/)"),
        ("Hund, Hunde", "Hund=x (Hunde)"),
    ] {
        check(&[(&format!("{cell}\tx"), expected)]);
    }
    for whole in [
        "Yes, please",
        "oui, merci",
        "Ende gut, alles gut",
        "der kleine Prinz",
        "die out",
        "a lot",
        "I am",
        "Los Angeles",
        "The bus is late.",
        "aujourd’hui",
        "Dienstag",
        "1,5 Liter",
        "Lehrer/in",
    ] {
        check(&[(&format!("Wort\tHinweis\n{whole}\tx"), &format!("{whole}=x"))]);
    }
}

#[test]
fn any_mark_that_most_lines_repeat_separates() {
    for mark in [
        "~", " ~ ", "::", " * ", "#", " > ", "_", "-", "—", "\\", " • ", "==", "+", " ..... ",
    ] {
        check(&[(&format!("Hund{mark}dog\nKatze{mark}cat"), PETS)]);
    }
    for words in [
        "T-Shirt\nE-Mail\nU-Bahn",
        "twenty-one\ntwenty-two",
        "Hund*\nKatze*",
    ] {
        check(&[(words, &words.replace('\n', "|"))]);
    }
}

#[test]
fn titles_among_the_words_do_not_count_for_a_column() {
    let text = "```csv\nround,en,de\nr1x,dog,Hund\nr1x,cat,Katze\nr2x,cow,Kuh\nr2x,pig,Sau\n```";
    check(&[(text, "dog=Hund|cat=Katze|cow=Kuh|pig=Sau")]);
}

#[test]
fn a_row_that_adds_nothing_is_a_duplicate() {
    check(&[(
        "Bank;bench\nBank;bank\nBANK;Bench\nBank\nHut;hat\nUhr;clock",
        "Bank=bench|Bank=bank|Hut=hat|Uhr=clock",
    )]);
}

#[test]
fn the_runners_up_give_what_they_promise() {
    let offered = |text: &str| -> Vec<String> {
        let readings = read(text).unwrap().runners_up.into_iter().map(|reading| {
            let preview = read_with(text, reading.choices).unwrap();
            assert_eq!(preview.list.entries.len(), reading.word_count);
            assert!(preview.list.entries.contains(&reading.example));
            summary(&preview)
        });
        readings.collect()
    };
    assert_eq!(
        offered("fork;die;Gabel\nmoon;der;Mond"),
        ["[die] Gabel=fork|[der] Mond=moon"]
    );
    assert_eq!(
        offered("Sachsen-Anhalt\nRheinland-Pfalz"),
        [
            "Anhalt=Sachsen|Pfalz=Rheinland",
            "Sachsen-Anhalt|Rheinland-Pfalz"
        ]
    );
    assert!(offered("Hund\nKatze").is_empty());
}

#[test]
fn the_column_of_the_words_gives_nothing_else() {
    let text = "Wort;Gruppe\nHund;Tiere";
    let mut choices = read(text).unwrap().choices;
    assert_eq!(choices.columns.unwrap().category, Some(1));
    choices.columns = choices
        .columns
        .map(|columns| Columns { word: 1, ..columns });
    assert_eq!(
        read_with(text, choices).unwrap().list.entries[0].fields(),
        ["Tiere", "", "", ""]
    );
}

#[test]
fn text_that_is_not_unicode_names_its_encoding_and_offers_the_others() {
    let file = fixture("textbooks/mac-roman.csv");
    let preview = read(&file).unwrap();
    let taken = preview.encoding().unwrap();
    assert_eq!((&*taken.name, &*taken.example), ("windows-1252", "KŠse"));
    assert_eq!(preview.encodings.len(), 33);
    let encoding = preview
        .encodings
        .iter()
        .position(|other| other.example == "Käse");
    let chosen = read_with(
        &file,
        Choices {
            encoding,
            ..Choices::default()
        },
    )
    .unwrap();
    assert_eq!(summary(&chosen), "Käse=cheese|Tür=door|Fuß=foot|Bär=bear");
    assert_eq!(chosen.encoding().unwrap().name, "macintosh");
    for unicode in [
        "articles.csv",
        "cyrillic.txt",
        "excel-unicode-text.txt",
        "lesson.xlsx",
    ] {
        assert_eq!(read(fixture(unicode)).unwrap().encoding(), None);
    }
}

fn docx(body: &str) -> Vec<u8> {
    let xml = format!("<w:document><w:body>{body}</w:body></w:document>");
    zip(&[("word/document.xml", xml.as_bytes())])
}

fn paragraph(text: &str) -> String {
    let text = text
        .replace('\t', "</w:t><w:tab/><w:t>")
        .replace('\n', "</w:t><w:br/><w:t>");
    format!(
        "<w:p><w:pPr><w:tabs><w:tab w:pos='9'/></w:tabs></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"
    )
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| format!("<w:tc>{}</w:tc>", paragraph(text));
    let row = |cells: &&[&str]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.iter().map(cell).collect::<String>()
        )
    };
    format!(
        "<w:tbl>{}</w:tbl>",
        rows.iter().map(row).collect::<String>()
    )
}

#[test]
fn word_files_give_their_tables_or_else_their_lists() {
    let heading =
        "<w:p><w:pPr><w:pStyle w:val='berschrift1'/></w:pPr><w:r><w:t>Tiere</w:t></w:r></w:p>";
    let deleted = "<w:p><w:del><w:r><w:delText>Maus - mouse</w:delText></w:r></w:del></w:p>";
    for body in [
        [
            heading,
            &paragraph("Hund – dog"),
            deleted,
            &paragraph("Katze – cat"),
        ]
        .concat(),
        [heading, &paragraph("Hund\tdog\nKatze\t\tc&#97;t")].concat(),
        [heading, &table(&[&["Hund = dog\nKatze = cat"]])].concat(),
        [
            heading,
            &paragraph("Lerne diese Wörter bis Montag."),
            &table(&[&["Deutsch", "Englisch"], &["Hund", "dog"], &["Im Haus"]]),
            &table(&[&["Deutsch", "Englisch"], &["Katze", "cat"]]),
            &paragraph("Viel Erfolg"),
        ]
        .concat(),
    ] {
        let preview = read(docx(&body)).unwrap();
        assert_eq!(
            (&*summary(&preview), &*preview.list.name),
            (PETS, "Tiere"),
            "{body}"
        );
        assert_eq!(preview.skipped[0].reason, Skip::Title);
    }
    assert_eq!(read(docx("<w:p/>")), Err(Refusal::NoWords));
    assert_eq!(read(docx("<w:p>")), Err(Refusal::Damaged));
}
