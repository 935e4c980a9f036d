//! Lists as they come from textbooks, worksheets and other programs.

use super::{PETS, check, fixture, read, summary};

#[test]
fn commas_in_phrases_separate_nothing() {
    for phrases in [
        "Ja, bitte\nNein, danke\nGuten Morgen",
        "Hallo, wie geht’s?\nDanke, gut\nPass auf, da kommt ein Auto!",
        "Yes, please\nNo, thank you",
        "Guten Morgen\nEins, zwei, drei\nDanke",
        "Wer rastet, der rostet\nEnde gut, alles gut\nÜbung macht den Meister",
        "Ende gut, alles gut",
        "Ein- und Ausgang\nHin- und Rückfahrt",
    ] {
        check(&[(phrases, &phrases.replace('\n', "|"))]);
    }
    check(&[
        ("ja, yes\nnein, no", "ja=yes|nein=no"),
        (
            "Wie geht’s?, How are you?\nbis bald, see you",
            "Wie geht’s?=How are you?|bis bald=see you",
        ),
        (
            "Vokabeln für Montag\ngute Nacht, good night\nbis bald, see you",
            "gute Nacht=good night|bis bald=see you",
        ),
        (
            "Guten   Morgen\nder  Hund\nKatze",
            "Guten Morgen|[der] Hund|Katze",
        ),
    ]);
}

#[test]
fn pairs_as_they_are_typed_and_copied() {
    check(&[
        ("1.\tHund – dog\n2.\tKatze – cat", PETS),
        ("•\tHund = dog\n•\tKatze = cat", PETS),
        ("1.\tHund / dog\n2.\tKatze / cat", PETS),
        ("•\tHund (dog)\n•\tKatze (cat)", PETS),
        ("Hund -> dog\nKatze → cat", PETS),
        ("Hund–dog\nKatze–cat", PETS),
        ("Hund - dog\nKatze- cat", PETS),
        ("Hund      dog\nKatze     cat", PETS),
        ("Hund,  dog\nKatze,  cat", PETS),
        (
            "der Aal,die Kuh,das Reh\nder Hai,die Gans,das Lama",
            "[der] Aal|[die] Kuh|[das] Reh|[der] Hai|[die] Gans|[das] Lama",
        ),
        ("Hund - dog, Katze - cat", PETS),
        ("Hund;dog\u{85}Katze;cat\u{c}", PETS),
        ("Hund\tdog; hound;Katze\tcat;", "Hund=dog; hound|Katze=cat"),
        (
            "Hund[sound:hund.mp3]\t<div>dog</div>\nKatze\tcat&nbsp;",
            PETS,
        ),
    ]);
}

#[test]
fn titles_are_known_by_the_rows_below_them() {
    check(&[
        (
            "Unit 3 - Animals\nHund - dog\nUnit 4 - Pets\nKatze - cat",
            PETS,
        ),
        ("Tiere - Klasse 3\nHund\nKatze", "Hund|Katze"),
        ("Englische Vokabeln;;Frau Roth\nHund;dog\nKatze;cat", PETS),
        (
            "Name:;Datum:\nKlasse:;3b\nHund;dog\nKatze;cat\n© Verlag 2024",
            PETS,
        ),
        ("Thema: Tiere\nName: ______\nHund\nKatze", "Hund|Katze"),
        (
            "Tiere\n1. Hund\n2. Katze\nObst\n1. Apfel\n2. Kiwi",
            "Hund|Katze|Apfel|Kiwi",
        ),
        ("Tiere\n- Hund\n- Katze", "Hund|Katze"),
        ("Tiere\n=====\nHund\nKatze", "Hund|Katze"),
        (
            "Tiere\nAal;1\nBär;2\nElch;3\nHai;4\nKuh;5\nReh;6",
            "Aal=1|Bär=2|Elch=3|Hai=4|Kuh=5|Reh=6",
        ),
        (
            "Tiere\n\nAal\nBär\nElch\nHai\nKuh\nReh",
            "Aal|Bär|Elch|Hai|Kuh|Reh",
        ),
        ("Apfel\n\nBirne\nKiwi", "Apfel|Birne|Kiwi"),
        ("der Wortschatz\nder Satz", "[der] Wortschatz|[der] Satz"),
        (
            "Lernwörter, Woche 3\nSonne, Mond, Stern",
            "Sonne|Mond|Stern",
        ),
        ("Lernwörter: Sonne, Mond, Stern", "Sonne|Mond|Stern"),
        (
            "Woche 1: Sonne, Mond, Stern\nWoche 2: Eis, Tau, Wind",
            "Sonne|Mond|Stern|Eis|Tau|Wind",
        ),
    ]);
}

#[test]
fn headers() {
    check(&[
        ("Wort (deutsch);Wort (englisch)\nHund;dog\nKatze;cat", PETS),
        ("Tier;Englisch\nHund;dog\nKatze;cat", PETS),
        ("Spalte1;Spalte2\nHund;dog\nKatze;cat", PETS),
        ("von;de\nHund;chien", "von=de|Hund=chien"),
        ("Tier;Tipp\nHund;dog\nKatze;cat", PETS),
        ("Lfd. Nr.;Tier;Auf Englisch\n1;Hund;dog\n2;Katze;cat", PETS),
        ("Wort;Hinweis;Englisch\nHund;;dog\nKatze;;cat", PETS),
        (
            "Deutsch;;Englisch\nArtikel;Wort;Übersetzung\nder;Hund;dog",
            "[der] Hund=dog",
        ),
        ("der/die/das;Wort\nDer;Hund\n–;laufen", "[der] Hund|laufen"),
        (
            "Infinitive,Simple Past,Past Participle,German\ngo,went,gone,gehen\nsee,saw,seen,sehen",
            "go=gehen|see=sehen",
        ),
        (
            "Question,Answer\nIgel,ein Tier mit vielen Stacheln",
            "Igel=ein Tier mit vielen Stacheln",
        ),
        (
            "Nr.;Wort;Hinweis;;Nr.;Wort;Hinweis\n1;Hund;dog;;3;Kuh;cow\n2;Katze;cat",
            "Hund=dog|Katze=cat|Kuh=cow",
        ),
        (
            "Nomen;Verben;Adjektive\nHund;laufen;klein\nKatze;;groß",
            "Hund|laufen|klein|Katze|groß",
        ),
        ("Week 1,Week 2\ndog,sun\ncat,moon", "dog|sun|cat|moon"),
        (
            "der;die;das\nHund;Katze;Pferd",
            "[der] Hund|[die] Katze|[das] Pferd",
        ),
        ("Nomen;noun\nVerb;verb", "Nomen=noun|Verb=verb"),
    ]);
}

#[test]
fn columns_that_hold_neither_words_nor_clues() {
    check(&[
        ("Unit 1;Hund;dog\nUnit 2;Katze;cat", PETS),
        ("H2O;Wasser\nO2;Sauerstoff", "H2O=Wasser|O2=Sauerstoff"),
        ("S. 12;Hund;dog\nS. 13;Katze;cat", PETS),
        ("a.\tHund\tdog\nb.\tKatze\tcat", PETS),
        ("II.;Hund;dog\nIII.;Katze;cat", PETS),
        ("Hund;m;dog\nKatze;f;cat", PETS),
        ("Hund;[hʊnt];dog\nKatze;[ˈkatsə];cat", PETS),
        (
            "Tiere;Hund;dog\n;Katze;cat\nObst;Apfel;apple\n;Birne;pear",
            "Hund=dog|Katze=cat|Apfel=apple|Birne=pear",
        ),
        (
            "Unit 1;Hund\n;Katze\nUnit 2;Apfel\n;Birne",
            "Hund|Katze|Apfel|Birne",
        ),
        (
            "Hund;dog;Nomen;Tiere;leicht\nKatze;cat;Nomen;Tiere;leicht\nKuh;cow;Nomen;Tiere;leicht",
            "Hund=dog|Katze=cat|Kuh=cow",
        ),
        (
            "Hund;dog;chien\n;cat;chat\nKuh;cow;vache",
            "Hund=dog|Kuh=cow",
        ),
    ]);
}

#[test]
fn other_numbering() {
    check(&[
        ("a. Hund\nb. Katze", "Hund|Katze"),
        ("1.1 Hund\n1.2 Katze", "Hund|Katze"),
        ("1-Hund\n2-Katze", "Hund|Katze"),
        ("-Hund\n-Katze", "Hund|Katze"),
        (
            "z. B.\n3-D-Brille\nHund\n-heit",
            "z. B.|3-D-Brille|Hund|-heit",
        ),
    ]);
}

#[test]
fn a_dictionarys_notes_are_not_guessed() {
    check(&[
        (
            "der Hund, -e;dog\ndie Maus (¨-e);mouse",
            "[der] Hund=dog (-e)|[die] Maus=mouse (¨-e)",
        ),
        (
            "Hund, der;dog\nKatze (die);cat",
            "[der] Hund=dog|[die] Katze=cat",
        ),
        (
            "dog [dɒɡ];Hund\n(to) run;laufen",
            "dog=Hund [dɒɡ]|[to] run=laufen",
        ),
    ]);
}

#[test]
fn merged_cells_are_headings_and_instructions_are_a_cover() {
    for name in ["merged-cells.xlsx", "merged-cells.xls"] {
        let preview = read(fixture(name)).unwrap();
        assert_eq!(
            summary(&preview),
            "Hund=dog|Katze=cat|Maus|Apfel=apple|Birne=pear"
        );
        assert_eq!(preview.list.name, "Tiere");
    }
}

#[test]
fn kvtml_1_has_its_title_in_an_attribute() {
    let xml =
        "<!-- KHangMan --><kvtml title='Haus &amp; Hof'><e><o>Hund</o><t/><t>dog</t></e></kvtml>";
    let preview = read(xml).unwrap();
    assert_eq!(
        (&*preview.list.name, &*summary(&preview)),
        ("Haus & Hof", "Hund=dog")
    );
}
