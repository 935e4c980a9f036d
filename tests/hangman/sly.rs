use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Game, Lives, Move, Puzzle, Refusal, Settings, Status};
use denkpause::games::random::seeded;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{german, guess, list, shown};

fn sly(list: &[Entry], settings: Settings) -> Game {
    Game::new(Puzzle::sly(&list[0], list, settings, &mut seeded(1))).unwrap()
}

#[test]
fn the_computer_dodges_and_tells_how() {
    let mut game = sly(&list("cat,dog,fog,horse,a-b"), Settings::default());
    assert_eq!(game.words_at_start(), 3);
    guess(&mut game, "aod");
    assert_eq!((shown(&game).as_str(), game.misses()), ("_O_", 2));
    let story: Vec<_> = game.dodges().collect();
    assert_eq!(
        (story[0].before.word.as_str(), story[0].guess.words_left),
        ("cat", 2)
    );
    assert_eq!(story[1].before, story[1].after);
    assert_eq!(
        (story[2].after.word.as_str(), story[2].guess.words_left),
        ("fog", 1)
    );
}

#[test]
fn it_takes_the_last_life_whenever_it_can() {
    let settings = Settings {
        lives: Lives::Six,
        ..Settings::default()
    };
    let mut game = sly(&list("dog,fog,log,cat"), settings);
    guess(&mut game, "zyxwvo");
    assert_eq!(
        (game.status(), game.entry().word.as_str()),
        (Status::Lost, "cat")
    );
}

#[test]
fn it_gives_neither_article_nor_clue() {
    let mut game = sly(
        &[Entry::new("Hund", "der", "Tiere", "Bellt").unwrap()],
        german(),
    );
    assert_eq!(game.hints(), None);
    assert_eq!(game.play(Move::AskForClue), Err(Refusal::NoClue));
}

#[test]
fn it_never_contradicts_itself() {
    let letters: Vec<char> = "aäbeéèlnoßst-".chars().collect();
    let mut ends = Vec::new();
    for seed in 0..300 {
        let mut random = seeded(seed);
        let mut word = |_| {
            let length = random.random_range(3..6);
            let word: String = (0..length)
                .map(|_| letters.choose(&mut random).unwrap())
                .collect();
            Entry::new(&word, "", "", "").ok()
        };
        let words: Vec<Entry> = (0..200).filter_map(&mut word).collect();
        let mut game = sly(&words, german());
        let mut keys: Vec<char> = "AÄBELNOẞSTXYZ".chars().collect();
        keys.shuffle(&mut random);
        let mut seen = vec![(shown(&game), game.lives_left())];
        for &key in &keys {
            if game.play(Move::Guess(key)).is_ok() {
                seen.push((shown(&game), game.lives_left()));
            }
        }
        ends.push(game.status());

        // An honest game for any word it held must have looked the same up to then.
        for (index, dodge) in game.dodges().enumerate() {
            assert!(words.contains(dodge.after));
            let mut honest = Game::new(Puzzle::new(dodge.after, &words, german())).unwrap();
            assert_eq!(shown(&honest), seen[0].0);
            for (&key, expected) in keys.iter().zip(&seen[1..]).take(index + 1) {
                honest.play(Move::Guess(key)).unwrap();
                assert_eq!(
                    &(shown(&honest), honest.lives_left()),
                    expected,
                    "seed {seed}"
                );
            }
        }
        assert_eq!(game.dodges().last().unwrap().after, game.entry());
    }
    assert!(ends.contains(&Status::Won) && ends.contains(&Status::Lost));
}
