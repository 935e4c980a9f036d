//! Hangman: a word being played, and the options.

pub mod modes;
pub mod practice;

use crate::text::{Text, name_in};
use denkpause::games::hangman::letters::base_letter;
use denkpause::games::hangman::{
    Difficulty, Dodge, Drawing, Game, Lives, Refusal, Spelling, Status, WordLanguage,
};

pub const TITLE: Text = Text("Hangman", "Galgenmännchen");
pub const BLURB: Text = Text(
    "Find the word, letter by letter.",
    "Finde das Wort, Buchstabe für Buchstabe.",
);

pub const HOW_TO_PLAY: &[Text] = &[
    Text(
        "Guess the word one letter at a time: tap a key or just type. A right letter appears wherever it occurs. A wrong one costs a life.",
        "Errate das Wort Buchstabe für Buchstabe: Tippe auf eine Taste oder nimm deine Tastatur. Ein richtiger Buchstabe erscheint überall, wo er vorkommt. Ein falscher kostet ein Leben.",
    ),
    Text(
        "In German words, Ä, Ö, Ü and ß have keys of their own. Any other accented letter is found by its plain one: E finds É. The clue is free.",
        "In deutschen Wörtern haben Ä, Ö, Ü und ß eigene Tasten. Andere Buchstaben mit Akzent findest du über den Grundbuchstaben: E deckt auch É auf. Der Tipp kostet nichts.",
    ),
];

pub const NEW_WORD: Text = Text("New word", "Neues Wort");
pub const WORD_LISTS: Text = Text("Word lists", "Wortlisten");
pub const CLUE: Text = Text("Clue", "Tipp");
pub const LETTERS: Text = Text("Letters", "Buchstaben");
pub const GUESS_FIELD: Text = Text("Guess a letter", "Buchstabe raten");
pub const USED_LETTERS: Text = Text("Used letters", "Geratene Buchstaben");
pub const RIGHT: Text = Text("right", "richtig");
pub const WRONG: Text = Text("wrong", "falsch");
pub const WON: Text = Text("You won!", "Gewonnen!");
pub const LOST: Text = Text("Game over", "Spiel vorbei");
pub const LOADING: Text = Text("Fetching the words …", "Die Wörter werden geladen …");
pub const NO_WORDS: Text = Text(
    "The word list could not be loaded, or it has no words. Check your connection.",
    "Die Wortliste ließ sich nicht laden oder enthält keine Wörter. Prüfe deine Verbindung.",
);
pub const ONE_AT_A_TIME: Text = Text(
    "One letter at a time, please.",
    "Bitte immer nur einen Buchstaben.",
);

pub const START_ART: Text = Text(
    "A question mark above three blanks",
    "Ein Fragezeichen über drei Lücken",
);
pub const WON_ART: Text = Text("A trophy", "Ein Pokal");
pub const LOST_ART: Text = Text("A sad face", "Ein trauriges Gesicht");

pub const WORD_LANGUAGE: Text = Text("Word language", "Sprache der Wörter");
pub const WORD_LANGUAGES: &[(WordLanguage, Text)] = &[
    (WordLanguage::German, Text("German", "Deutsch")),
    (WordLanguage::English, Text("English", "Englisch")),
];
pub const CATEGORY: Text = Text("Category", "Kategorie");
pub const ALL_CATEGORIES: Text = Text("All", "Alle");
pub const DIFFICULTY: Text = Text("Difficulty", "Stufe");
pub const DIFFICULTIES: &[(Difficulty, Text)] = &[
    (Difficulty::Mixed, Text("Mixed", "Gemischt")),
    (Difficulty::Easy, Text("Easy", "Leicht")),
    (Difficulty::Medium, Text("Medium", "Mittel")),
    (Difficulty::Hard, Text("Hard", "Schwer")),
];
pub const LIVES: Text = Text("Lives", "Leben");
pub const LIVES_OPTIONS: &[(Lives, Text)] = &[
    (Lives::Six, Text("6", "6")),
    (Lives::Seven, Text("7", "7")),
    (Lives::Eight, Text("8", "8")),
    (Lives::Nine, Text("9", "9")),
    (Lives::Ten, Text("10", "10")),
    (Lives::Eleven, Text("11", "11")),
    (Lives::Twelve, Text("12", "12")),
];
pub const DRAWING: Text = Text("Drawing", "Zeichnung");
pub const DRAWINGS: &[(Drawing, Text)] = &[
    (Drawing::Gallows, Text("Gallows", "Galgen")),
    (Drawing::Flower, Text("Flower", "Blume")),
];
pub const SPELLING: Text = Text("Umlauts and ß", "Umlaute und ß");
pub const SPELLINGS: &[(Spelling, Text)] = &[
    (Spelling::AsWritten, Text("Ä Ö Ü ß", "Ä Ö Ü ß")),
    (Spelling::AToZ, Text("AE OE UE SS", "AE OE UE SS")),
];
pub const SLY: Text = Text("Sly mode", "Schlitzohr-Modus");
pub const SLY_SHORT: Text = Text("Sly mode", "Schlitzohr");
pub const ALL_WORDS: Text = Text("All words", "Alle Wörter");
pub const SLY_EXPLAINED: Text = Text(
    "The computer keeps changing its word to dodge your guesses, but it never lies.",
    "Der Computer wechselt sein Wort, um dir auszuweichen. Aber er lügt nie.",
);
pub const HOW_IT_DODGED: Text = Text("How the computer dodged", "So ist der Computer ausgewichen");

pub fn lives(count: usize) -> String {
    match count {
        1 => say!("1 life", "1 Leben"),
        _ => say!("{count} lives", "{count} Leben"),
    }
}

pub fn misses(count: usize) -> String {
    match count {
        0 => say!("no wrong letter", "kein Fehler"),
        1 => say!("1 wrong letter", "1 Fehler"),
        _ => say!("{count} wrong letters", "{count} Fehler"),
    }
}

pub fn known((known, words): (usize, usize)) -> String {
    say!("{known} of {words} known", "{known} von {words} gelernt")
}

/// How close a finished game was.
pub fn meant(game: &Game) -> String {
    let letters = || game.slots().iter().filter(|slot| slot.key.is_some());
    let found = letters().filter(|slot| game.is_uncovered(slot)).count();
    let (all, left) = (letters().count(), game.lives_left());
    match (game.misses(), left) {
        (_, 0) => say!(
            "You found {found} of {all} letters.",
            "Du hattest {found} von {all} Buchstaben."
        ),
        (0, _) => say!("Not one wrong letter.", "Ohne einen einzigen Fehler."),
        (_, 1) => say!("With your very last life.", "Mit dem allerletzten Leben."),
        _ => say!(
            "With {left} lives to spare.",
            "Du hattest noch {left} Leben."
        ),
    }
}

pub fn quoted(word: &str) -> String {
    say!("“{word}”", "„{word}“")
}

/// The greeting, the result of the last guess, or the end.
pub fn status(game: &Game) -> String {
    let word = quoted(&game.entry().with_article());
    let lives = lives(game.lives_left());
    let result = match (game.status(), game.guesses().last()) {
        (Status::Won, _) => {
            return say!(
                "You won! The word is {word}.",
                "Gewonnen! Das Wort ist {word}."
            );
        }
        (Status::Lost, _) => {
            return say!(
                "Game over. The word was {word}.",
                "Spiel vorbei. Das Wort war {word}."
            );
        }
        (_, None) => return greeting(game, &lives),
        (_, Some(guess)) => match (guess.key, guess.found) {
            (key, 0) => say!(
                "Wrong, there is no {key}.",
                "Falsch, {key} kommt nicht vor."
            ),
            (key, 1) => say!(
                "Right, {key} occurs once.",
                "Richtig, {key} kommt einmal vor."
            ),
            (key, 2) => say!(
                "Right, {key} occurs twice.",
                "Richtig, {key} kommt zweimal vor."
            ),
            (key, times) => say!(
                "Right, {key} occurs {times} times.",
                "Richtig, {key} kommt {times}-mal vor."
            ),
        },
    };
    say!(
        "{result} {lives} left. Next letter?",
        "{result} Noch {lives}. Nächster Buchstabe?"
    )
}

fn greeting(game: &Game, lives: &str) -> String {
    let letters = match game
        .slots()
        .iter()
        .filter(|slot| slot.key.is_some())
        .count()
    {
        1 => say!("1 letter", "1 Buchstaben"),
        count => say!("{count} letters", "{count} Buchstaben"),
    };
    say!(
        "Welcome! You have {lives} and {letters} to find.",
        "Los geht’s! Du hast {lives} und suchst {letters}."
    )
}

pub fn refusal(refusal: Refusal, game: &Game) -> String {
    let why = match refusal {
        Refusal::Digit(digit) => say!(
            "{digit} is a digit, not a letter.",
            "{digit} ist eine Ziffer, kein Buchstabe."
        ),
        Refusal::Symbol(symbol) => say!(
            "“{symbol}” is a symbol, not a letter.",
            "„{symbol}“ ist ein Zeichen, kein Buchstabe."
        ),
        Refusal::AlreadyUsed(key) => {
            say!("You have already tried {key}.", "{key} hattest du schon.")
        }
        Refusal::NotInAlphabet(letter) => match game.alphabet().key_for(base_letter(letter)) {
            Some(key) => say!(
                "{letter} is not in this game’s alphabet, but {key} is.",
                "{letter} ist hier nicht im Alphabet, {key} schon."
            ),
            None => say!(
                "{letter} is not in this game’s alphabet.",
                "{letter} ist hier nicht im Alphabet."
            ),
        },
        Refusal::NoClue | Refusal::GameOver => return status(game),
    };
    say!("{why} Next letter?", "{why} Nächster Buchstabe?")
}

/// The word for screen readers: "Word: G, blank, blank".
pub fn spelled(game: &Game) -> String {
    let mut spoken: Vec<&str> = Vec::new();
    spoken.extend(
        game.hints()
            .map(|entry| entry.article.as_str())
            .filter(|article| !article.is_empty()),
    );
    let is_over = game.status() != Status::Playing;
    spoken.extend(game.slots().iter().map(|slot| match slot.text.as_str() {
        " " => Text("space", "Leerzeichen").get(),
        "-" => Text("hyphen", "Bindestrich").get(),
        "'" | "’" => Text("apostrophe", "Apostroph").get(),
        text if is_over || game.is_uncovered(slot) => text,
        _ => Text("blank", "Lücke").get(),
    }));
    say!("Word: {}", "Wort: {}", spoken.join(", "))
}

pub fn drawing(drawing: Drawing, game: &Game) -> String {
    let (all, misses, left) = (
        game.settings().lives.count(),
        game.misses(),
        game.lives_left(),
    );
    match drawing {
        Drawing::Gallows => say!(
            "Gallows: {misses} of {all} strokes drawn",
            "Galgen: {misses} von {all} Strichen gezeichnet"
        ),
        Drawing::Flower => say!(
            "Flower: {left} of {all} petals left",
            "Blume: noch {left} von {all} Blütenblättern"
        ),
    }
}

pub fn sly_start(words: usize) -> String {
    say!(
        "Words that fitted the blanks: {words}.",
        "Wörter, die in die Lücken passten: {words}."
    )
}

pub fn dodge(
    Dodge {
        guess,
        before,
        after,
    }: Dodge,
) -> String {
    let (old, new, left) = (quoted(&before.word), quoted(&after.word), guess.words_left);
    if before == after {
        say!(
            "kept {new} ({left} left)",
            "blieb bei {new} (noch\u{a0}{left})"
        )
    } else {
        say!(
            "swapped {old} for {new} ({left} left)",
            "tauschte {old} gegen {new} (noch\u{a0}{left})"
        )
    }
}

pub const WORDS_MISSED: Text = Text("Words missed lately", "Zuletzt nicht erraten");

pub fn variant_name(language: WordLanguage, lives: Lives, sly: bool) -> String {
    let (language, lives) = (name_in(WORD_LANGUAGES, language), lives.count());
    let name = say!("{language} · {lives} lives", "{language} · {lives} Leben");
    match sly {
        true => format!("{name} · {}", SLY),
        false => name,
    }
}
