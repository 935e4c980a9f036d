//! A list practised in rounds.

use std::collections::BTreeSet;

use denkpause::bytes;
use denkpause::games::daily::Day;
use denkpause::games::hangman::assignment::{Assignment, PracticeOptions};
use denkpause::games::hangman::practice::spelling::{Typed, Verdict, judge};
use denkpause::games::hangman::practice::{
    Action, Direction, Outcome, Practice, PracticePhase, PracticeRefusal, Start,
};
use denkpause::games::hangman::word_list::{Entry, read_shipped};
use denkpause::games::random::seeded;
use rand::seq::IndexedRandom;

use crate::pupil::{Pupil, numbered};
use crate::{list, shown};

const FRENCH: &str =
    "word,clue\nla fenêtre,das Fenster\nl'escalier,die Treppe (m.)\nle cœur,das Herz";

fn with_options(entries: Vec<Entry>, change: fn(&mut PracticeOptions)) -> Pupil {
    let mut assignment = Assignment::new(7, &entries);
    change(&mut assignment.options);
    Pupil::of(entries, assignment, 1)
}

#[test]
fn a_word_written_from_its_clue_is_known() {
    let mut pupil = Pupil::new(read_shipped(FRENCH));
    pupil.ask(&[0]);
    assert_eq!(pupil.game().clue(), Some("das Fenster"));
    pupil.answer("la fenêtre");
    assert_eq!(
        (pupil.practice.phase(), &*shown(pupil.game())),
        (PracticePhase::Done, "FENÊTRE")
    );
    assert_eq!(pupil.practice.known(Direction::ToWord), (1, 3));
    assert_eq!(
        pupil.practice.special_letters(Direction::ToWord),
        ['ê', 'œ']
    );
}

#[test]
fn a_wrong_answer_costs_one_life_however_often_it_is_sent() {
    let mut pupil = Pupil::new(read_shipped(FRENCH));
    pupil.ask(&[0]);
    pupil.answer("porte");
    for (answer, refusal) in [
        ("porte", PracticeRefusal::SameAnswer),
        (" ", PracticeRefusal::EmptyAnswer),
    ] {
        assert_eq!(
            pupil.practice.play(&Action::Answer(answer.into()), 0),
            Err(refusal)
        );
    }
    assert_eq!(pupil.game().lives_left(), 9);
    (0..9).for_each(|number| pupil.answer(&number.to_string()));
    assert_eq!(
        pupil.practice.question().unwrap().outcome,
        Some(Outcome::Lost)
    );
}

#[test]
fn a_word_found_by_letters_is_studied_written_and_asked_again() {
    let mut pupil = Pupil::new(read_shipped(FRENCH));
    pupil.ask(&[0, 1]);
    "fentr"
        .chars()
        .for_each(|letter| pupil.play(Action::Guess(letter)));
    assert_eq!(pupil.practice.phase(), PracticePhase::Studying);
    assert_eq!(
        pupil.practice.play(&Action::Next, 0),
        Err(PracticeRefusal::NotNow)
    );
    for (answer, phase) in [
        ("fenetre", PracticePhase::Studying),
        ("fenêtre", PracticePhase::Done),
    ] {
        pupil.play(Action::Cover);
        pupil.answer(answer);
        assert_eq!(pupil.practice.phase(), phase);
    }
    assert_eq!(pupil.practice.known(Direction::ToWord).0, 0);
    pupil.play(Action::Next);
    assert_eq!(pupil.finish(|_| true), ["escalier", "fenêtre"]);
    assert_eq!(pupil.practice.known(Direction::ToWord).0, 2);
}

#[test]
fn a_fixed_order_of_letters_makes_no_word_known() {
    let mut pupil = Pupil::new(read_shipped(include_str!("../../words/en.csv"))[..120].to_vec());
    let mut found = 0;
    for day in 0..30 {
        pupil.begin(day);
        while pupil.practice.phase() == PracticePhase::Asking {
            for letter in "etaoinshrdlcumwfgypbvkjxqz".chars() {
                if pupil.practice.phase() == PracticePhase::Asking {
                    pupil.play(Action::Guess(letter));
                }
            }
            found +=
                usize::from(pupil.practice.question().unwrap().outcome == Some(Outcome::Found));
            pupil.copy();
        }
    }
    assert!(found > 100);
    assert_eq!(pupil.practice.known(Direction::ToWord), (0, 120));
}

#[test]
fn rounds_have_the_teachers_size_and_go_through_the_list() {
    let mut pupil = Pupil::new(numbered(25));
    let rounds = [(); 4].map(|()| pupil.round(0, |_| true));
    assert_eq!(rounds.each_ref().map(Vec::len), [10, 10, 5, 10]);
    assert_eq!(
        rounds[..3].concat().iter().collect::<BTreeSet<_>>().len(),
        25
    );
    let mut whole = with_options(numbered(25), |options| options.round_size = None);
    assert_eq!(whole.round(0, |_| true).len(), 25);
}

#[test]
fn the_worse_a_word_went_the_sooner_it_returns() {
    let mut pupil = Pupil::new(numbered(100));
    pupil.ask(&[0]);
    pupil.play(Action::GiveUp);
    pupil.ask(&[1]);
    pupil.play(Action::Guess('x'));
    pupil.answer("w1");
    pupil.ask(&[2]);
    pupil.answer("oops");
    pupil.answer("w2");
    pupil.ask(&[3]);
    pupil.answer("w3");
    for (day, expected) in [
        (0, &[0][..]),
        (1, &[0, 1]),
        (4, &[0, 1, 2]),
        (8, &[0, 1, 2, 3]),
    ] {
        let Action::Begin { mut words, .. } =
            pupil
                .practice
                .next_round(Direction::ToWord, Day(day), &mut seeded(1))
        else {
            panic!("no round");
        };
        assert_eq!(words.len(), 10);
        words.retain(|&word| word < 4);
        words.sort();
        assert_eq!(words, expected, "day {day}");
    }
}

#[test]
fn translations_are_asked_in_both_directions() {
    assert_eq!(
        Pupil::new(read_shipped(FRENCH))
            .practice
            .known(Direction::ToClue),
        (0, 0)
    );
    let mut pupil = with_options(read_shipped(FRENCH), |options| {
        options.both_directions = true
    });
    pupil.play(Action::Begin {
        direction: Direction::ToClue,
        day: Day(0),
        words: vec![1],
    });
    assert_eq!(
        pupil.game().hints().unwrap().fields(),
        ["Treppe", "die", "", "l'escalier (m.)"]
    );
    pupil.answer("Treppe");
    let known = [Direction::ToWord, Direction::ToClue].map(|way| pupil.practice.known(way));
    assert_eq!(known, [(0, 3), (1, 3)]);
}

#[test]
fn young_children_hear_the_word_and_see_its_own_case() {
    let mut pupil = with_options(list("der Fuß,Hand"), |options| {
        (options.original_case, options.read_aloud) = (true, Some("de".into()));
    });
    pupil.ask(&[0]);
    assert_eq!(pupil.practice.spoken(), Some(("der Fuß".into(), "de")));
    "fuß"
        .chars()
        .for_each(|letter| pupil.play(Action::Guess(letter)));
    assert_eq!(shown(pupil.game()), "Fuß");
}

#[test]
fn accents_and_capitals_count_unless_that_is_turned_off() {
    let marks = |word: &str, answer, strict| match judge(&list(word)[0], answer, strict, false) {
        Verdict::Right => "right".into(),
        Verdict::Wrong => "wrong".into(),
        Verdict::Near(places) => {
            let mark = |place| match place {
                Typed::Right(letter) => letter,
                Typed::WrongCase(_) => '^',
                Typed::WrongAccent(_) => '´',
                Typed::Wrong(_) => '*',
                Typed::Extra(_) => '+',
                Typed::Missing => '_',
            };
            places.into_iter().map(mark).collect::<String>()
        }
    };
    for (word, answer, strict, lenient) in [
        ("élève", "Élévè", "^l´v´", "right"),
        ("l'escalier", " l’escalier ", "right", "right"),
        ("la fenêtre", "le fenêtre", "l* fenêtre", "l* fenêtre"),
        ("Rhythmus", "rytmus", "^_yt_mus", "r_yt_mus"),
        ("Hund", "Hundt", "Hund+", "Hund+"),
        ("Größe", "Groesse", "wrong", "right"),
        ("Wie geht’s?", "Wie geht's", "right", "right"),
        ("HUND", "Hund", "right", "right"),
        ("كَتَبَ", "كتب", "right", "right"),
        ("Hund", "Katze", "wrong", "wrong"),
    ] {
        assert_eq!(
            [marks(word, answer, true), marks(word, answer, false)],
            [strict, lenient]
        );
    }
}

#[test]
fn any_actions_replay_from_their_bytes_and_a_refused_one_changes_nothing() {
    for seed in 0..100 {
        let random = &mut seeded(seed);
        let mut pupil = with_options(read_shipped(FRENCH), |options| {
            options.both_directions = true
        });
        let mut log = Vec::new();
        for at_ms in 0..200 {
            let word = pupil
                .practice
                .question()
                .map_or("", |asked| &asked.game.entry().word);
            let direction = *[Direction::ToWord, Direction::ToClue]
                .choose(random)
                .unwrap();
            let actions = [
                pupil
                    .practice
                    .next_round(direction, Day(at_ms as i32 / 20), random),
                Action::Begin {
                    direction,
                    day: Day(i32::MAX),
                    words: vec![at_ms as u32 % 5],
                },
                Action::Guess(*['e', 'r', 'x', '1'].choose(random).unwrap()),
                Action::Answer(word.into()),
                Action::Answer(word.chars().skip(1).collect()),
                Action::GiveUp,
                Action::Cover,
                Action::Next,
                Action::Stop,
            ];
            let (action, before) = (actions.choose(random).unwrap(), pupil.practice.clone());
            match pupil.practice.play(action, at_ms) {
                Ok(()) => log.push((action.clone(), at_ms)),
                Err(_) => assert_eq!(pupil.practice, before),
            }
        }
        let log: Vec<(Action, u64)> = bytes::read(&bytes::of(&log)).unwrap();
        let mut replayed = Practice::new(pupil.start).unwrap();
        log.iter()
            .for_each(|(action, at_ms)| replayed.play(action, *at_ms).unwrap());
        assert_eq!(replayed, pupil.practice);
    }
}

#[test]
fn the_state_does_not_grow_with_the_words_played() {
    let mut pupil = Pupil::new(numbered(100));
    let mut size_after = |rounds| {
        (0..rounds).for_each(|_| drop(pupil.round(0, |_| true)));
        format!("{:?}", pupil.practice).len()
    };
    let (after_100_words, after_1000) = (size_after(10), size_after(90));
    assert!(
        after_1000 < after_100_words + 50,
        "{after_100_words} {after_1000}"
    );
}

#[test]
fn breaks_do_not_count_as_practice() {
    let mut pupil = Pupil::new(numbered(3));
    pupil.ask(&[0, 1]);
    pupil.answer("w0");
    pupil.now_ms += 86_400_000;
    pupil.play(Action::Next);
    assert_eq!(pupil.practice.progress().practised_ms, 1_000 + 60_000);
}

#[test]
fn a_forged_count_of_ids_does_not_wrap_around_to_those_in_use() {
    let forged = (7_u64, PracticeOptions::default(), vec![0_u32], u32::MAX);
    let assignment: Assignment = bytes::read(&bytes::of(&forged)).unwrap();
    let (before, after) = (read_shipped("Hund"), read_shipped("Hund\nKatze\nPferd"));
    let edited = assignment.edited(&before, &after);
    assert_eq!(edited.word_ids(), [0, u32::MAX, u32::MAX]);
    assert!(!edited.fits(&after));
}

#[test]
fn words_keep_their_ids_through_an_edit() {
    let rows = |rows: &str| read_shipped(&format!("word,clue\n{}", rows.replace(' ', "\n")));
    let before = rows("Hunt,dog Katze,cat Haus,house Bank,bench Bank,bank Rythmus, Kuh,cow");
    let after = rows("Bank,bank Maus,mouse Rhythmus, Katze,puss Hund,dog Bank,bench");
    let assignment = Assignment::new(7, &before).edited(&before, &after);
    assert_eq!(
        (assignment.id, assignment.word_ids()),
        (7, &[4, 7, 5, 1, 0, 3][..])
    );
    assert!(assignment.fits(&after) && !assignment.fits(&before));
    let last = rows("Esel,donkey");
    assert_eq!(assignment.edited(&after, &last).word_ids(), [8]);

    let mut pupil = Pupil::new(before);
    pupil.ask(&[0]);
    pupil.answer("Hunt");
    let progress = pupil.practice.progress().clone();
    let goes_on = Practice::new(Start {
        entries: after,
        assignment,
        progress,
        ..pupil.start
    });
    assert_eq!(goes_on.unwrap().known(Direction::ToWord), (1, 6));
}
