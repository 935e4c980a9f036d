//! Results on their way to the teacher, by hand-in and by learning platform.

use std::io::{Cursor, read_to_string};

use denkpause::games::hangman::assignment::Assignment;
use denkpause::games::hangman::class_results::ClassResults;
use denkpause::games::hangman::hand_in::{HandIn, ROUTE};
use denkpause::games::hangman::link::LinkError;
use denkpause::games::hangman::practice::{Direction, Practice, Start};
use denkpause::games::hangman::scorm;
use denkpause::games::hangman::word_list::{export, read_shipped};
use denkpause::games::random::seeded;
use rand::RngExt;

use super::damage::damaged;
use super::pupil::{Pupil, numbered};

const ADDRESS: &str = "https://grundschule-am-stadtpark.example/spiele/denkpause/#/hangman/";

/// Has been through the list about twice, with luck that compresses badly.
fn busy_pupil(words: usize) -> Pupil {
    let (mut pupil, mut random) = (Pupil::new(numbered(words)), seeded(1));
    pupil.ask(&(0..words as u32).collect::<Vec<_>>());
    pupil.finish(|_| random.random_bool(0.4));
    for day in 0..words.min(500) as i32 / 10 {
        pupil.round(20_000 + day / 4, |_| random.random_bool(0.5));
    }
    pupil
}

fn link(hand_in: &HandIn) -> String {
    [ADDRESS, ROUTE, &hand_in.pack()].concat()
}

#[test]
fn a_hand_in_for_500_words_is_a_short_link_that_damage_never_changes() {
    let pupil = busy_pupil(500);
    let hand_in = HandIn::new(&pupil.practice, &"𠮷".repeat(99), u64::MAX);
    assert!(link(&hand_in).len() < 700, "{}", link(&hand_in).len());
    assert_eq!(HandIn::unpack(&hand_in.pack()).as_ref(), Ok(&hand_in));
    for word in 0..500 {
        let card = pupil.practice.progress().card(word, Direction::ToWord);
        assert_eq!(hand_in.standing(word), card.standing);
    }
    for bytes in damaged(hand_in.pack().as_bytes(), 500) {
        let read = HandIn::unpack(&String::from_utf8_lossy(&bytes));
        assert!(read.is_err() || read.as_ref() == Ok(&hand_in));
    }
}

#[test]
fn links_are_found_in_a_chat() {
    let practice = busy_pupil(20).practice;
    let [anna, ben] = ["Anna", "Ben"].map(|name| HandIn::new(&practice, name, 5));
    let (first, wrapped) = (link(&anna), link(&ben).replace('/', "%2F"));
    let cut = &first[..first.len() - 20];
    let chat = format!("[9:02] Anna: fertig ({first}).\nsee results/1\nBen: {wrapped}&x=1\n{cut}…");
    assert_eq!(
        HandIn::find_all(&chat),
        [Ok(anna), Ok(ben), Err(LinkError::Incomplete)]
    );
}

#[test]
fn the_later_hand_in_is_the_greater_whatever_the_clock() {
    let mut pupil = Pupil::new(numbered(20));
    let first = HandIn::new(&pupil.practice, "Ana", 9_000);
    let renamed = HandIn::new(&pupil.practice, "Anna", 9_500);
    pupil.round(0, |_| true);
    let last = HandIn::new(&pupil.practice, "Anna", 100);
    assert!(first < renamed && renamed < last);
}

#[test]
fn the_class_table_keeps_namesakes_apart_and_outlives_a_corrected_typo() {
    let before = read_shipped("word,clue\nHunt,dog\nKatze,cat\nMaus,mouse");
    let assignment = Assignment::new(7, &before);
    let hand_in = |id, name, known: &str| {
        let mut pupil = Pupil::of(before.clone(), assignment.clone(), id);
        let early = HandIn::new(&pupil.practice, name, 1);
        pupil.round(0, |word| known.contains(word));
        [HandIn::new(&pupil.practice, name, 2), early]
    };
    let mut hand_ins = [
        hand_in(1, "anna", "Maus"),
        hand_in(2, "=1+1", "Maus Katze"),
        hand_in(3, "Anna", "Hunt Katze Maus"),
    ]
    .concat();
    let stranger = Pupil::of(before.clone(), Assignment::new(8, &before), 4);
    hand_ins.push(HandIn::new(&stranger.practice, "Zoe", 1));

    let after = read_shipped("word,clue\nKuh,cow\nMaus,mouse\nKatze,cat\nder Hund,dog");
    let results = ClassResults::new(&after, &assignment.edited(&before, &after), hand_ins);
    let hardest = results
        .hardest
        .iter()
        .map(|word| (&*word.entry.word, word.missed_by, word.tried_by));
    assert_eq!(
        hardest.collect::<Vec<_>>(),
        [("Hund", 2, 3), ("Katze", 1, 3)]
    );
    let rows = results.rows(["name", "when", "minutes", "known", "tried"], &|at_ms| {
        format!("t{at_ms}")
    });
    assert_eq!(
        export::rows_as_csv(&rows, true),
        "\u{feff}name;when;minutes;known;tried;Kuh;Maus;Katze;der Hund\r\n\
         '=1+1;t2;1;2;3;;1;1;0\r\nanna;t2;1;1;3;;1;0;0\r\nAnna (2);t2;1;3;3;;1;1;1\r\n"
    );
}

fn value(values: &[(String, String)], name: &str) -> String {
    values
        .iter()
        .find(|pair| pair.0 == name)
        .expect(name)
        .1
        .clone()
}

#[test]
fn a_platform_gets_the_share_of_known_words_and_each_outcome() {
    let mut pupil = Pupil::new(read_shipped("crème brûlée\nb\nc"));
    pupil.ask(&[0, 1, 2]);
    assert!(scorm::interaction(&pupil.practice, 4).is_empty());
    pupil.answer("crème brûlée");
    let values = scorm::interaction(&pupil.practice, 4);
    assert_eq!(
        value(&values, "cmi.interactions.4.id"),
        "word-0-CREMEBRULEE"
    );
    assert_eq!(value(&values, "cmi.interactions.4.result"), "correct");
    let core = |pupil: &Pupil| {
        let values = scorm::report(&pupil.practice, 3_725_000);
        ["score.raw", "lesson_status", "session_time", "exit"]
            .map(|name| value(&values, &format!("cmi.core.{name}")))
    };
    assert_eq!(core(&pupil), ["33", "incomplete", "0001:02:05", "suspend"]);
    pupil.round(0, |_| true);
    assert_eq!(core(&pupil)[..2], ["100", "completed"]);
}

#[test]
fn progress_comes_back_from_the_platform_however_long_the_list() {
    for words in [3, 500, 10_000] {
        let Pupil {
            start, practice, ..
        } = busy_pupil(words);
        let data = value(&scorm::report(&practice, 0), "cmi.suspend_data");
        assert!(data.len() <= 4_096);
        assert_eq!(
            scorm::resume(&data, &Assignment::new(8, &start.entries)),
            None
        );
        assert_eq!(scorm::resume("", &start.assignment), None);
        let progress = scorm::resume(&data, &start.assignment).unwrap();
        assert!(words > 3 || &progress == practice.progress());
        for word in 0..words as u32 {
            let [now, before] =
                [&progress, practice.progress()].map(|one| one.card(word, Direction::ToWord));
            assert_eq!(now.standing.known, before.standing.known);
            assert!(words > 500 || now.standing == before.standing);
        }
        let resumed = Practice::new(Start { progress, ..start }).unwrap();
        assert_eq!(
            resumed.known(Direction::ToWord),
            practice.known(Direction::ToWord)
        );
    }
}

#[test]
fn a_package_is_the_page_and_a_manifest_that_names_it() {
    let bytes = scorm::package("<Tiere> & \u{1}Co", 7, b"<!doctype html>");
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut text = |name| read_to_string(zip.by_name(name).unwrap()).unwrap();
    assert_eq!(text("index.html"), "<!doctype html>");
    let manifest = text("imsmanifest.xml");
    assert!(manifest.contains("<title>&lt;Tiere&gt; &amp; Co</title>"));
    assert!(manifest.contains(r#"adlcp:scormtype="sco" href="index.html""#));
}
