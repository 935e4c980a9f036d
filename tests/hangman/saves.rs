//! A save is read back from storage that anything may have damaged.

use denkpause::games::hangman::old_lesson::{OldLesson, Step};
use denkpause::games::hangman::{Game, Move, Puzzle};
use denkpause::games::random::seeded;

use crate::damage::damaged;
use crate::{german, list};

const WORDS: &str = "Bär,Fuß,Hut,Eis,кот,a-b";

#[test]
fn a_damaged_puzzle_is_refused_or_plays_to_an_end() {
    let list = list(WORDS);
    let puzzle = Puzzle::sly(&list[0], &list, german(), &mut seeded(1));
    let games = damaged(&postcard::to_allocvec(&puzzle).unwrap(), 6000)
        .filter_map(|bytes| Game::new(postcard::from_bytes(&bytes).ok()?));
    let mut played = 0;
    for mut game in games {
        for key in game.alphabet().keys().to_vec() {
            let _ = game.play(Move::Guess(key));
        }
        assert_ne!(game.status(), denkpause::games::hangman::Status::Playing);
        played += 1;
    }
    assert!(played > 100);
}

#[test]
fn a_damaged_lesson_is_refused_or_plays_to_its_summary() {
    let plan = (list(WORDS), "ÄẞКОТ", german());
    let lessons = damaged(&postcard::to_allocvec(&plan).unwrap(), 6000)
        .filter_map(|bytes| OldLesson::new(postcard::from_bytes(&bytes).ok()?));
    let mut played = 0;
    for mut lesson in lessons {
        while let Some(game) = lesson.game() {
            for key in game.alphabet().keys().to_vec() {
                let _ = lesson.play(Step::Play(Move::Guess(key)));
            }
            lesson.play(Step::Next).unwrap();
        }
        assert_eq!(lesson.marks().len(), lesson.entries().len());
        played += 1;
    }
    assert!(played > 100);
}
