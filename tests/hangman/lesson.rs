use std::collections::BTreeSet;

use denkpause::games::hangman::lesson::{Lesson, Plan, Step, StepRefusal};
use denkpause::games::hangman::{Move, Settings};
use denkpause::games::random::seeded;

use crate::list;

fn lesson(words: &str, seed: u64) -> Lesson {
    Lesson::new(Plan::new(
        &list(words),
        Settings::default(),
        &mut seeded(seed),
    ))
    .unwrap()
}

/// Plays to the summary, missing the given words. Returns the words in the order played.
fn play_through(lesson: &mut Lesson, missed: &[&str]) -> Vec<String> {
    while let Some(game) = lesson.game() {
        let word = game.entry().word.clone();
        let letters = if missed.contains(&word.as_str()) {
            "qrstuvwxyz"
        } else {
            &word
        };
        assert_eq!(lesson.play(Step::Next), Err(StepRefusal::WordUnfinished));
        for letter in letters.chars() {
            lesson.play(Step::Play(Move::Guess(letter))).unwrap();
        }
        lesson.play(Step::Next).unwrap();
    }
    lesson
        .results()
        .map(|(entry, _)| entry.word.clone())
        .collect()
}

#[test]
fn every_word_comes_once_in_a_shuffled_order() {
    let orders: BTreeSet<_> = (0..60)
        .map(|seed| play_through(&mut lesson("ab,cd,ef", seed), &[]))
        .collect();
    assert_eq!(orders.len(), 6);
    assert!(
        orders
            .iter()
            .all(|order| order.iter().collect::<BTreeSet<_>>().len() == 3)
    );
}

#[test]
fn the_summary_leads_to_a_lesson_of_the_missed_words_on_the_same_keyboard() {
    let mut first = lesson("ab,cd,œf", 1);
    play_through(&mut first, &["ab", "cd"]);
    assert_eq!(first.play(Step::Next), Err(StepRefusal::LessonOver));
    for (entry, mark) in first.results() {
        let expected = if entry.word == "œf" {
            (true, 0)
        } else {
            (false, 10)
        };
        assert_eq!((mark.solved, mark.misses), expected);
    }

    let mut second = Lesson::new(first.practice(&mut seeded(2)).unwrap()).unwrap();
    assert!(second.game().unwrap().alphabet().keys().contains(&'Œ'));
    let mut practised = play_through(&mut second, &[]);
    practised.sort();
    assert_eq!(practised, ["ab", "cd"]);
    assert_eq!(second.practice(&mut seeded(3)), None);
}

#[test]
fn an_empty_list_is_no_lesson() {
    assert_eq!(
        Lesson::new(Plan::new(&[], Settings::default(), &mut seeded(1))),
        None
    );
}

#[test]
fn stopping_early_sums_up_the_finished_words_only() {
    for (letters, finished) in [("x", 0), ("ab", 1)] {
        let mut lesson = lesson("ab,ba,aba", 1);
        for letter in letters.chars() {
            lesson.play(Step::Play(Move::Guess(letter))).unwrap();
        }
        lesson.play(Step::Stop).unwrap();
        assert_eq!((lesson.game(), lesson.results().len()), (None, finished));
    }
}
