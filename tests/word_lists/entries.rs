use denkpause::games::hangman::word_list::{Entry, Skip, read_shipped};

fn entry(word: &str) -> Result<Entry, Skip> {
    Entry::new(word, "", "", "")
}

#[test]
fn an_article_stands_before_its_word_as_in_a_dictionary() {
    let joined = |word, article| Entry::new(word, article, "", "").unwrap().with_article();
    assert_eq!(
        [joined("Fuß", "der"), joined("eau", "l’")],
        ["der Fuß", "l’eau"]
    );
}

#[test]
fn words_that_cannot_be_played_are_skipped_with_a_reason() {
    assert_eq!(entry(" \u{200b} "), Err(Skip::NoWord));
    assert_eq!(entry("2024!"), Err(Skip::NoLetter));
    assert_eq!(entry(&"ä".repeat(61)), Err(Skip::TooLong));
    assert!(entry(&"ä".repeat(60)).is_ok());
}

#[test]
fn a_shipped_list_has_four_columns() {
    for text in [
        "word,article,category,clue\nFuß,der,Körper,\"fünf Zehen, ein \"\"Ballen\"\"\"\n",
        "\u{feff}word;article;category;clue\r\n\r\nFuß;der;Körper;\"fünf Zehen, ein \"\"Ballen\"\"\"",
    ] {
        let expected = Entry::new("Fuß", "der", "Körper", "fünf Zehen, ein \"Ballen\"");
        assert_eq!(read_shipped(text), [expected.unwrap()]);
    }
}

#[test]
fn a_shipped_lists_columns_go_by_their_names() {
    let expected = Entry::new("Fuß", "", "", "hat Zehen").unwrap();
    assert_eq!(read_shipped("\"word\",\"clue\"\nFuß,hat Zehen"), [expected]);
    assert_eq!(read_shipped("word,"), []);
}

#[test]
fn a_host_may_ship_one_word_a_line() {
    for text in [
        "word\nBrücke\nJa, bitte",
        "word\rBrücke\rJa, bitte",
        "\u{feff}word\r\n\r\n die Brücke \r\n42\r\nJa, bitte\r\n",
    ] {
        let words: Vec<_> = read_shipped(text).into_iter().map(|e| e.word).collect();
        assert_eq!(words, ["word", "Brücke", "Ja, bitte"]);
    }
}
