//! Nothing that a player sees gives the word away.

use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Game, Move, Puzzle, Settings, Status};

use crate::{game, guess, shown};

fn alone(entry: Entry) -> Puzzle {
    Puzzle::new(&entry, std::slice::from_ref(&entry), Settings::default())
}

#[test]
fn a_clue_and_a_category_never_hold_the_word() {
    for (word, text, category, clue) in [
        ("rosa", "Rose (rosae f.)", "", "Rose (…e f.)"),
        ("hôtel", "das Hotel", "", "das …"),
        ("Taxi", "TAXI", "", ""),
        ("Ei", "ein Ei legen", "", "ein … legen"),
        ("Ei", "ein Stein", "ein Stein", "ein Stein"),
    ] {
        let mut game = Game::new(alone(Entry::new(word, "", text, text).unwrap())).unwrap();
        game.play(Move::AskForClue).unwrap();
        assert_eq!(game.clue().unwrap_or(""), clue);
        assert_eq!(game.hints().unwrap().fields()[2..], [category, clue]);
    }
}

#[test]
fn a_secret_is_wholly_hidden_and_has_no_key_of_its_own() {
    let start = |word| Game::new(alone(Entry::new(word, "", "", "").unwrap())).unwrap();
    assert_eq!(shown(&start("Die Hard")), "___ ____");
    for (word, letters) in [("Fuß", "fus"), ("cœur", "cour")] {
        let mut game = start(word);
        assert_eq!(game.alphabet().keys(), start("cat").alphabet().keys());
        guess(&mut game, letters);
        assert_eq!(game.status(), Status::Won);
    }
    assert_eq!(
        start("مدرسة").alphabet().keys(),
        start("باب").alphabet().keys()
    );
}

#[test]
fn vowel_marks_come_with_their_letter() {
    let mut arabic = game("كَتَبَ", Settings::default());
    guess(&mut arabic, "ت");
    assert_eq!(shown(&arabic), "_تَ_");
    let mut hebrew = game("שָׁלוֹם", Settings::default());
    guess(&mut hebrew, "שלום");
    assert_eq!(hebrew.status(), Status::Won);
}

/// The first release gave ẞ and each vowel mark a key, and named them in the puzzle.
#[test]
fn a_saved_game_keeps_the_keys_that_it_was_played_on() {
    for (word, list_letters, moves) in [("Fuß", "ẞ", "sfuß"), ("بَ", "بَ", "بَ")] {
        let mut game = Game::new(Puzzle {
            list_letters: list_letters.into(),
            ..alone(Entry::new(word, "", "", "").unwrap())
        })
        .unwrap();
        guess(&mut game, moves);
        assert_eq!(game.status(), Status::Won);
    }
}
