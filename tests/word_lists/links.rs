use denkpause::games::hangman::assignment::{Assignment, PracticeOptions};
use denkpause::games::hangman::link::{
    Link, LinkError, LinkKind, pack, pack_assignment, unpack_assignment,
};
use denkpause::games::hangman::word_list::share::share;
use denkpause::games::hangman::word_list::{
    Entry, MAX_UNPACKED_BYTES, MAX_WORDS, WordList, read_shipped,
};
use denkpause::games::hangman::{Drawing, Lives, Settings, Spelling, WordLanguage};

use super::damage::damaged;

fn unpack(packed: &str) -> Result<Link, LinkError> {
    Ok(unpack_assignment(packed)?.0)
}

const ADDRESS: &str = "https://grundschule-am-stadtpark.example/spiele/denkpause/#/hangman/";

fn class_link(entries: Vec<Entry>) -> Link {
    Link {
        kind: LinkKind::ClassList,
        settings: Settings {
            lives: Lives::Eight,
            drawing: Drawing::Flower,
            spelling: Spelling::AToZ,
            language: WordLanguage::German,
        },
        list: WordList {
            name: "Körper".into(),
            entries,
        },
    }
}

fn small_link() -> Link {
    class_link(read_shipped(
        "word,article,category,clue\nFuß,der,Bein,hat fünf Zehen\nniesen",
    ))
}

fn german_words(count: usize) -> Link {
    let all = read_shipped(&std::fs::read_to_string("words/de.csv").unwrap());
    class_link(
        all.iter()
            .step_by(all.len() / count)
            .take(count)
            .cloned()
            .collect(),
    )
}

/// Links are printed on worksheets, so this one must open for good.
#[test]
fn a_link_of_version_1_still_opens() {
    let printed = "1PDNGGYDCMRSPAPV4VWUCBNMIZOW7J4D4Z2KNIISOU7KMYPGORTCBFBNUYN57FUQUUJJDGUXTXDZDEU4LKPZQBDSPCE4QAAAA";
    assert_eq!(unpack_assignment(printed), Ok((small_link(), None)));
}

#[test]
fn a_link_of_version_2_carries_its_assignment_in_few_characters() {
    let (before, mut link) = (german_words(500), german_words(500));
    link.list.entries.swap(3, 400);
    link.list.entries.remove(9);
    let mut assignment = Assignment::new(u64::MAX, &before.list.entries)
        .edited(&before.list.entries, &link.list.entries);
    assignment.options = PracticeOptions {
        round_size: None,
        strict: false,
        both_directions: true,
        read_aloud: Some("de-AT".into()),
        original_case: true,
    };
    let packed = pack_assignment(&link, &assignment);
    assert!(packed.starts_with('2') && packed.len() < pack(&link).len() + 150);
    assert_eq!(
        unpack(&pack_assignment(&before, &assignment)),
        Err(LinkError::Damaged)
    );
    assert_eq!(unpack_assignment(&packed), Ok((link, Some(assignment))));
}

#[test]
fn a_link_cut_anywhere_is_incomplete() {
    let packed = pack(&german_words(10));
    for length in 1..packed.len() {
        assert_eq!(
            unpack(&packed[..length]),
            Err(LinkError::Incomplete),
            "{length}"
        );
        assert_eq!(
            unpack(&format!("{}…", &packed[..length])),
            Err(LinkError::Incomplete)
        );
    }
}

#[test]
fn letter_case_and_trailing_punctuation_do_no_harm() {
    assert_eq!(
        unpack(&(pack(&small_link()).to_lowercase() + ").")),
        Ok(small_link())
    );
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(unpack("3ABCDEFGH"), Err(LinkError::Newer));
    assert_eq!(unpack("hello"), Err(LinkError::Damaged));
    assert_eq!(
        unpack(&pack(&class_link(Vec::new()))),
        Err(LinkError::Damaged)
    );
}

#[test]
fn a_changed_link_never_gives_another_list() {
    let link = small_link();
    let packed = pack(&link);
    for changed in damaged(packed.as_bytes(), 3000) {
        if let Ok(found) = unpack(&String::from_utf8_lossy(&changed)) {
            assert_eq!(found, link);
        }
    }
}

#[test]
fn a_link_past_the_limits_is_refused() {
    let entry = Entry::new("a", "", "", "").unwrap();
    assert!(unpack(&pack(&class_link(vec![entry.clone(); MAX_WORDS]))).is_ok());
    let many = class_link(vec![entry.clone(); MAX_WORDS + 1]);
    assert_eq!(unpack(&pack(&many)), Err(LinkError::TooLarge));
    let huge = class_link(vec![Entry {
        clue: "a".repeat(MAX_UNPACKED_BYTES),
        ..entry
    }]);
    assert_eq!(unpack(&pack(&huge)), Err(LinkError::TooLarge));
}

#[test]
fn a_qr_code_takes_forty_words_with_clues_and_more_without() {
    let forty = share(german_words(40), ADDRESS);
    assert!(forty.qr.is_some() && forty.qr_without_clues.is_none());
    assert!(!share(german_words(20), ADDRESS).is_long());
    let url = forty.url.unwrap();
    assert_eq!(
        unpack(url.strip_prefix(ADDRESS).unwrap()),
        Ok(german_words(40))
    );

    let more = share(german_words(150), ADDRESS);
    assert!(more.qr.is_none() && more.qr_without_clues.is_some() && more.is_long());
    let most = share(german_words(1000), ADDRESS);
    assert!(most.qr.is_none() && most.qr_without_clues.is_none() && most.url.is_some());
}
