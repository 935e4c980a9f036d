use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Game, Lives, Move, Puzzle, Record, Refusal, Settings, Status};
use strum::VariantArray;

use crate::{game, guess, shown};

#[test]
fn a_game_starts_with_ten_lives_and_one_blank_per_letter() {
    let game = game("banana", Settings::default());
    assert_eq!((game.lives_left(), game.status()), (10, Status::Playing));
    assert_eq!(shown(&game), "______");
}

#[test]
fn a_right_letter_of_either_case_appears_everywhere_and_a_wrong_one_costs_a_life() {
    let mut game = game("Banana", Settings::default());
    guess(&mut game, "aXN");
    assert_eq!((shown(&game).as_str(), game.lives_left()), ("_ANANA", 9));
    let used: Vec<_> = game.guesses().iter().map(|g| (g.key, g.found)).collect();
    assert_eq!(used, [('A', 3), ('X', 0), ('N', 2)]);
}

#[test]
fn each_bad_guess_has_its_own_refusal_and_changes_nothing() {
    let mut game = game("banana", Settings::default());
    guess(&mut game, "ax");
    let before = game.clone();
    for (typed, refusal) in [
        ('7', Refusal::Digit('7')),
        ('?', Refusal::Symbol('?')),
        (' ', Refusal::Symbol(' ')),
        ('ä', Refusal::NotInAlphabet('Ä')),
        ('ж', Refusal::NotInAlphabet('Ж')),
        ('a', Refusal::AlreadyUsed('A')),
        ('X', Refusal::AlreadyUsed('X')),
    ] {
        assert_eq!(game.play(Move::Guess(typed)), Err(refusal));
        assert_eq!(game, before);
    }
}

#[test]
fn the_last_life_can_win_or_lose_and_then_nothing_moves() {
    for &lives in Lives::VARIANTS {
        let mut won = game(
            "zoo",
            Settings {
                lives,
                ..Settings::default()
            },
        );
        guess(&mut won, &"ABCDEFGHIJK"[..lives.count() - 1]);
        let mut lost = won.clone();
        guess(&mut won, "zo");
        guess(&mut lost, "zy");
        assert_eq!((won.status(), lost.status()), (Status::Won, Status::Lost));
        assert_eq!(won.play(Move::Guess('x')), Err(Refusal::GameOver));
        assert_eq!(lost.play(Move::Guess('o')), Err(Refusal::GameOver));
    }
    assert_eq!((Lives::Six.count(), Lives::Twelve.count()), (6, 12));
}

#[test]
fn the_article_is_not_guessed_and_the_clue_comes_free_on_request() {
    let entry = Entry::new("Fuß", "der", "", "Steckt im Schuh").unwrap();
    let mut game = Game::new(Puzzle::new(&entry, &[], crate::german())).unwrap();
    assert_eq!((shown(&game).as_str(), game.clue()), ("___", None));
    game.play(Move::AskForClue).unwrap();
    assert_eq!(
        (game.clue(), game.lives_left()),
        (Some("Steckt im Schuh"), 10)
    );
    guess(&mut game, "fuß");
    assert_eq!(shown(&game), "FUẞ");
    assert_eq!(game.entry().with_article(), "der Fuß");
}

#[test]
fn a_word_without_a_clue_refuses_the_request() {
    let mut game = game("zoo", Settings::default());
    assert_eq!(game.play(Move::AskForClue), Err(Refusal::NoClue));
}

#[test]
fn an_abandoned_game_is_recorded_as_lost() {
    let mut game = game("der Fuß", crate::german());
    guess(&mut game, "fxu");
    let record = Record::of(&game, 7);
    assert_eq!(
        (record.won, record.misses, record.word.as_str()),
        (false, 1, "der Fuß")
    );
    guess(&mut game, "ß");
    assert!(Record::of(&game, 8).won);
}
