//! Lists as people type and arrange them.

use denkpause::games::hangman::word_list::preview::{Choices, Separator, Shape};
use denkpause::games::hangman::word_list::{Columns, Skip};

use super::{PETS, check, read, read_with, summary};

#[test]
fn separators() {
    check(&[
        ("Hund,dog\rKatze,cat\r", PETS),
        ("Hund, dog\nKatze, cat", PETS),
        ("Hund ; dog\nKatze ; cat", PETS),
        ("Hund – dog\nKatze\u{a0}- cat", PETS),
        ("Hund = dog\nKatze=cat", PETS),
        ("Hund: dog\nKatze: cat", PETS),
        ("Hund\t\tdog\nKatze\t\tcat", PETS),
        ("Hund\t\tdog\nKatze\tcat", PETS),
        (
            "| Wort | Hinweis |\n|---|---|\n| Hund | dog |\n| Katze | cat |",
            PETS,
        ),
        ("Hund,dog;Katze,cat;", PETS),
        ("Hund\tdog;Katze\tcat", PETS),
        (
            "Hund,bellt; beißt\nKatze,miaut; kratzt",
            "Hund=bellt; beißt|Katze=miaut; kratzt",
        ),
        (
            "Hund;bellt, beißt, rennt\nKatze;miaut, kratzt",
            "Hund=bellt, beißt, rennt|Katze=miaut, kratzt",
        ),
        (
            "Hund - bellt, beißt\nKatze - miaut - leise",
            "Hund=bellt, beißt|Katze=miaut - leise",
        ),
        (
            "Hund,bellt - laut\nKatze,miaut - leise",
            "Hund=bellt - laut|Katze=miaut - leise",
        ),
        (
            "Hund, bellt, beißt\nKatze, miaut\nKuh, muht",
            "Hund=bellt, beißt|Katze=miaut|Kuh=muht",
        ),
        (
            "Guten Morgen\nJa, bitte\nDanke",
            "Guten Morgen|Ja, bitte|Danke",
        ),
        ("\"Ja, bitte\"\nDanke", "Ja, bitte|Danke"),
        ("Hund,\nKatze,\nMaus", "Hund|Katze|Maus"),
        ("Hund\nKatze;cat\nMaus", "Hund|Katze=cat|Maus"),
    ]);
}

#[test]
fn quotes() {
    check(&[
        (
            "Hund;\"bellt;\nbeißt\"\nKatze;cat",
            "Hund=bellt; beißt|Katze=cat",
        ),
        (
            "Hund\t\"Wau\" sagt er\nKatze\tcat",
            "Hund=\"Wau\" sagt er|Katze=cat",
        ),
        (
            "Hund;\"Wau\nKatze;cat\nKuh;\"a;b\"",
            "Hund=\"Wau|Katze=cat|Kuh=a;b",
        ),
        ("\"Hund\" ;\"dog\" \nKatze;cat", PETS),
        (
            "\"Hund\", \"bellt, beißt\"\n\"Katze\", \"cat\"",
            "Hund=bellt, beißt|Katze=cat",
        ),
        ("Lineal;12\" lang\nKatze;cat", "Lineal=12\" lang|Katze=cat"),
    ]);
}

#[test]
fn titles_and_headers() {
    check(&[
        ("Deutsch;Englisch\nHund;dog\nKatze;cat", PETS),
        ("HINWEIS;WORT:\ndog;Hund\ncat;Katze", PETS),
        ("Tier;Übersetzung\nHund;dog\nKatze;cat", PETS),
        ("Haustiere\nWort;Hinweis\nHund;dog\nKatze;cat", PETS),
        ("Unsere Haustiere\nHund;dog\nKatze;cat", PETS),
        (
            "Name:;Datum:\nKlasse 3b;Frau Roth\n\nWort;Hinweis\nHund;dog\nKatze;cat",
            PETS,
        ),
        (
            "Tiere, Teil 1\n\nWort;Hinweis\nHund;dog\nWort;Hinweis\nLektion 2\nKatze;cat",
            PETS,
        ),
        (
            "Wort;Beispiel;Übersetzung\nHund;Er bellt.;dog\nKatze;Sie miaut.;cat",
            PETS,
        ),
        ("German word,English word\nHund,dog\nKatze,cat", PETS),
        (
            "Nr.;Wort;auf Englisch;geübt;sitzt\n1;Hund;dog\n2;Katze;cat",
            PETS,
        ),
        ("Wörter\nHund\nKatze", "Hund|Katze"),
        ("Lernwörter Klasse 3\nHund\nKatze", "Hund|Katze"),
        ("Tiere\n\nHund;dog\nKatze;cat", PETS),
        ("Tiere:\nHund\nObst:\nApfel", "Hund|Apfel"),
        ("Hund\n\nKatze\n\nMaus", "Hund|Katze|Maus"),
        ("Hund\nKatze\n\nMaus\nKuh\nReh", "Hund|Katze|Maus|Kuh|Reh"),
        ("Haus\nWort\nSatz", "Haus|Wort|Satz"),
        ("Deutsch\nMathe", "Deutsch|Mathe"),
        ("Wort;word\nSatz;sentence", "Wort=word|Satz=sentence"),
        (
            "Frage;question\nAntwort;answer",
            "Frage=question|Antwort=answer",
        ),
        (
            "Wort;Hinweis\nWort;steht im Satz\nHund;dog",
            "Wort=steht im Satz|Hund=dog",
        ),
        (
            "der Igel\nHund;dog\nKatze;cat",
            "[der] Igel|Hund=dog|Katze=cat",
        ),
    ]);
}

#[test]
fn numbering() {
    check(&[
        ("1. Hund - dog\n2. Katze - cat", PETS),
        ("1;Hund;dog\n2;Katze;cat", PETS),
        ("1.\tHund\tdog\n2.\tKatze\tcat", PETS),
        ("a)\tHund\tdog\nb)\tKatze\tcat", PETS),
        ("1 - Hund - dog\n2 - Katze - cat", PETS),
        ("- Hund - dog\n- Katze - cat", PETS),
        ("1) der Hund\n(2) Katze\n• Maus", "[der] Hund|Katze|Maus"),
        ("1 Hund\n2 Katze", "Hund|Katze"),
        ("```text\n1. **Hund** – dog\n2. **Katze** – cat\n```", PETS),
        ("1. Hund, 2. Katze, 3. Maus", "Hund|Katze|Maus"),
        (
            "Ostern\n1. Mai\n3D-Drucker\n7 Zwerge",
            "Ostern|1. Mai|3D-Drucker|7 Zwerge",
        ),
    ]);
}

#[test]
fn columns() {
    check(&[
        (";;Hund;;dog\n;;Katze;;cat", PETS),
        (
            "der;Hund;dog\ndie;Katze;cat",
            "[der] Hund=dog|[die] Katze=cat",
        ),
        (
            "Hund,der,dog\nKatze,die,cat",
            "[der] Hund=dog|[die] Katze=cat",
        ),
        (
            "Tiere;Hund;dog\nTiere;Katze;cat\nTiere;Kuh;cow",
            "Hund=dog|Katze=cat|Kuh=cow",
        ),
        (
            "Wer bellt im Hof?;Hund\nWer fängt die Maus?;Katze",
            "Hund=Wer bellt im Hof?|Katze=Wer fängt die Maus?",
        ),
        ("eins;1\nzwei;2", "eins=1|zwei=2"),
        ("Hund;dog", "Hund=dog"),
        ("Hund;dog;chien\nKatze;cat;chat", PETS),
        ("<b>fett</b>;a &amp b", "<b>fett</b>=a &amp b"),
    ]);
}

#[test]
fn words_in_rows() {
    check(&[
        ("Sonne, Mond", "Sonne|Mond"),
        ("Sonne\tMond\tStern", "Sonne|Mond|Stern"),
        ("Sonne - Mond - Stern", "Sonne|Mond|Stern"),
        ("Wort, Satz, Text, Buch", "Wort|Satz|Text|Buch"),
        (
            "Lernwörter:\nder Hund; die Katze; laufen",
            "[der] Hund|[die] Katze|laufen",
        ),
        (
            "Sonne, Mond, Stern,\nWolke, Regen",
            "Sonne|Mond|Stern|Wolke|Regen",
        ),
        (
            "Sonne, Mond, Stern,\nWolke, Regen, Wind",
            "Sonne|Mond|Stern|Wolke|Regen|Wind",
        ),
        (
            "Sonne,Mond,Stern,Eis,Tag\nWolke,Regen,Wind,Tau,Nacht\nSchnee",
            "Sonne|Mond|Stern|Eis|Tag|Wolke|Regen|Wind|Tau|Nacht|Schnee",
        ),
        ("Wort;Hund;Katze\nHinweis;dog;cat", PETS),
    ]);
}

#[test]
fn anki_notes_lose_their_markup_and_bookkeeping() {
    check(&[(
        "#separator:tab;;\n#guid column:1;;\nx7;Hund;dog\nb2;Katze;cat",
        PETS,
    )]);
    check(&[(
        "#separator:Semicolon\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n\
         Basic;Tiere;\"H<b>u</b>nd[sound:hund.mp3]\";<div>dog</div>;pets\nBasic;Tiere;Katze;{{c1::cat}};",
        PETS,
    )]);
}

#[test]
fn every_row_without_an_entry_is_listed_with_its_number_and_reason() {
    let long = "a".repeat(61);
    let text =
        format!("sep=;\nTiere 1:\n\nWort;Hinweis\nHund;\"a\nb\"\n\n\n;x\n12;y\n{long}\nHUND;A b");
    let preview = read(text).unwrap();
    let skipped: Vec<_> = preview
        .skipped
        .iter()
        .map(|row| (row.row, row.reason))
        .collect();
    let expected = [
        (2, Skip::Title),
        (4, Skip::Header),
        (9, Skip::NoWord),
        (10, Skip::NoLetter),
        (11, Skip::TooLong),
        (12, Skip::Duplicate),
    ];
    assert_eq!(skipped, expected);
    assert_eq!(preview.skipped[5].text, "HUND · A b");
}

#[test]
fn a_column_that_is_left_out_is_named() {
    let preview = read("go;went;gone\nsee;saw;seen").unwrap();
    assert_eq!(
        preview.unused_columns().collect::<Vec<_>>(),
        ["gone · seen"]
    );
}

#[test]
fn each_guess_can_be_overruled() {
    let chosen = |change: fn(&mut Choices)| {
        let mut choices = Choices::default();
        change(&mut choices);
        summary(&read_with("Wort;Hinweis\nHund;dog", choices).unwrap())
    };
    assert_eq!(chosen(|_| ()), "Hund=dog");
    assert_eq!(
        chosen(|c| c.separator = Some(Separator::None)),
        "Wort;Hinweis|Hund;dog"
    );
    assert_eq!(chosen(|c| c.top_rows = Some(0)), "Wort=Hinweis|Hund=dog");
    assert_eq!(chosen(|c| c.top_rows = Some(9)), "");
    assert_eq!(chosen(|c| c.shape = Some(Shape::WordPerCell)), "Hund|dog");
    let swapped = |c: &mut Choices| {
        c.columns = Some(Columns {
            word: 1,
            clue: Some(0),
            ..Columns::default()
        })
    };
    assert_eq!(chosen(swapped), "dog=Hund");
}

#[test]
fn slashes_colons_and_brackets_separate_where_most_lines_have_them() {
    check(&[
        ("Hund / dog\nKatze / cat", PETS),
        ("Hund/dog\nKatze/cat", PETS),
        ("Hund:dog\nKatze:cat", PETS),
        ("Hund (dog)\nKatze (cat)", PETS),
        ("Lektion 3\n\n1. Hund (dog)\n2. Katze (cat)", PETS),
        ("Deutsch / Englisch\nHund / dog\nKatze / cat", PETS),
        ("Sonne / Mond / Stern", "Sonne|Mond|Stern"),
        (
            "Lehrer/in / teacher\nHund / dog",
            "Lehrer/in=teacher|Hund=dog",
        ),
        (
            "Hund (dog)\nKatze (cat)\nMaus (die)",
            "Hund=dog|Katze=cat|[die] Maus",
        ),
        ("Lehrer/in\nSchüler/innen", "Lehrer/in|Schüler/innen"),
        ("Lehrer:in\nSchüler:innen", "Lehrer:in|Schüler:innen"),
        (
            "Berlin\nFrankfurt (Oder)\nBonn",
            "Berlin|Frankfurt=Oder|Bonn",
        ),
        ("und/oder\naber\ndenn", "und/oder|aber|denn"),
        (
            "Bank (Geld);bank\nBank (Park);bench",
            "Bank=bank (Geld)|Bank=bench (Park)",
        ),
    ]);
}
