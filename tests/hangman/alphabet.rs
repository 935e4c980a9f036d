use denkpause::games::hangman::letters::{base_letter, capital};
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{
    Game, Move, Puzzle, Settings, Spelling, Status, WordLanguage, capitals,
};
use denkpause::games::random::seeded;
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use crate::{game, german, guess, shown};

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn keys(words: &str, settings: Settings) -> String {
    game(words, settings).alphabet().keys().iter().collect()
}

#[test]
fn one_letter_stays_one_letter_in_capitals() {
    assert_eq!(capitals("Maße, ﬁx, λόγος"), "MAẞE, ﬁX, ΛΌΓΟΣ");
}

#[test]
fn german_letters_have_their_own_keys_in_german_only() {
    assert_eq!(keys("Hund", german()), format!("{A_TO_Z}ÄÖÜẞ"));
    assert_eq!(keys("über", Settings::default()), A_TO_Z);
    let mut game = game("Ausmaßbär", german());
    guess(&mut game, "as");
    assert_eq!(shown(&game), "A_S_A____");
    guess(&mut game, "äß");
    assert_eq!(shown(&game), "A_S_Aẞ_Ä_");
}

#[test]
fn the_a_to_z_spelling_writes_german_letters_out() {
    let settings = Settings {
        spelling: Spelling::AToZ,
        ..german()
    };
    assert_eq!(keys("Größe,Tür", settings), A_TO_Z);
    let mut game = game("Größe", settings);
    guess(&mut game, "groes");
    assert_eq!(
        (shown(&game).as_str(), game.status()),
        ("GROESSE", Status::Won)
    );
}

#[test]
fn an_accented_letter_is_found_by_its_base_and_stands_for_it_when_typed() {
    for typed in ["e", "é"] {
        let mut game = game("élève", german());
        guess(&mut game, typed);
        assert_eq!(shown(&game), "É_È_E");
    }
}

#[test]
fn base_letters_agree_with_unicode() {
    let letters = ('À'..'\u{2000}').filter(|letter| letter.is_alphabetic());
    for letter in letters.flat_map(|letter| letter.nfc()) {
        let base = capital(letter.nfd().next().unwrap());
        let accented = letter.nfd().count() > 1;
        if accented && (base.is_ascii() || ('Α'..='Ω').contains(&base)) {
            assert_eq!(base_letter(capital(letter)), base, "{letter}");
        }
    }
}

#[test]
fn what_is_no_letter_shows_from_the_start() {
    assert_eq!(shown(&game("R2-D2's 1º job!", german())), "_2-_2'_ 1º ___!");
}

#[test]
fn a_stress_mark_stays_with_its_letter() {
    let mut game = game("вода\u{301}", Settings::default());
    assert_eq!(shown(&game), "____");
    guess(&mut game, "а");
    assert_eq!(shown(&game), "___А\u{301}");
}

#[test]
fn the_keyboard_follows_the_list_and_not_the_word() {
    let settings = Settings::default();
    assert_eq!(keys("кот", german()), "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
    assert_eq!(
        keys("мама,кіт", settings),
        "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"
    );
    assert_eq!(keys("γάτα,cat", settings), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
    assert_eq!(keys("chat,cœur,γάτα", settings), format!("{A_TO_Z}Œ"));
    assert_eq!(keys("cœur,Æsop", settings), keys("Æsop,cœur", settings));
    assert!(game("שלום", settings).alphabet().is_right_to_left());
}

#[test]
fn thousands_of_characters_give_a_keyboard_of_usable_size() {
    let words: Vec<String> = ('一'..).take(3000).map(String::from).collect();
    let keys = keys(&format!("猫,{}", words.join(",")), Settings::default());
    assert!(keys.contains('猫'));
    assert_eq!(keys.chars().count(), 48);
}

#[test]
fn a_class_gets_the_flower_and_the_keys_its_words_need() {
    assert_eq!(
        Settings::for_class(["Hund", "Fuß"]).language,
        WordLanguage::German
    );
    let settings = Settings::for_class(["dog", "café"]);
    assert_eq!(settings.language, WordLanguage::English);
    assert_eq!(settings.drawing, denkpause::games::hangman::Drawing::Flower);
}

#[test]
fn every_accepted_word_can_be_won_on_its_keyboard() {
    let mut accepted = 0;
    let every_character = ('\0'..'\u{3100}').map(String::from);
    let mixtures = (0..5000).map(|seed| {
        let mut random = seeded(seed);
        let limit = *['\u{80}', '\u{250}', '\u{700}', '\u{2200}', char::MAX]
            .choose(&mut random)
            .unwrap();
        (0..random.random_range(1..=60))
            .map(|_| random.random_range(' '..limit))
            .collect()
    });
    for word in every_character.chain(mixtures) {
        let Ok(entry) = Entry::new(&word, "", "", "") else {
            continue;
        };
        accepted += 1;
        for &language in WordLanguage::VARIANTS {
            for &spelling in Spelling::VARIANTS {
                let settings = Settings {
                    language,
                    spelling,
                    ..Settings::default()
                };
                let puzzle = Puzzle::new(&entry, std::slice::from_ref(&entry), settings);
                let mut game = Game::new(puzzle).unwrap_or_else(|| panic!("{word:?}"));
                for key in game.alphabet().keys().to_vec() {
                    if game.slots().iter().any(|slot| slot.key == Some(key)) {
                        assert_eq!(game.play(Move::Guess(key)), Ok(()), "{word:?}");
                    }
                }
                assert_eq!((game.status(), game.misses()), (Status::Won, 0), "{word:?}");
            }
        }
    }
    assert!(accepted > 10_000);
}
