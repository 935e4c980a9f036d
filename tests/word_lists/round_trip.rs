//! What is exported or linked comes back the same.

use denkpause::games::hangman::assignment::PracticeOptions;
use denkpause::games::hangman::link::{Link, LinkKind, pack, unpack_assignment};
use denkpause::games::hangman::word_list::preview::{Choices, Source};
use denkpause::games::hangman::word_list::{Entry, SavedList, WordList, export, import};
use denkpause::games::hangman::{Drawing, Lives, Settings, Spelling, WordLanguage};
use denkpause::games::random::seeded;

use super::{awkward_text, read};

/// Lists of whatever the editor accepts.
fn lists() -> impl Iterator<Item = WordList> {
    (0..1500).filter_map(|seed| {
        let mut random = seeded(seed);
        let mut text = || awkward_text(&mut random);
        let typed = (0..=seed % 8).map(|_| Entry {
            word: text(),
            article: text(),
            category: text(),
            clue: text(),
        });
        let preview = import::read(&Source::Edited(typed.collect()), Choices::default());
        Some(preview.unwrap().list).filter(|list| !list.entries.is_empty())
    })
}

fn saved(list: WordList) -> SavedList {
    let settings = Settings {
        lives: Lives::Eight,
        drawing: Drawing::Flower,
        spelling: Spelling::AToZ,
        language: WordLanguage::German,
    };
    let name = "=Unit 3; Körper".into();
    SavedList {
        list: WordList { name, ..list },
        settings,
    }
}

#[test]
fn an_export_reads_back_the_same() {
    assert!(lists().count() > 1000);
    for saved in lists().map(saved) {
        for decimal_comma in [false, true] {
            let file = export::csv(&saved, None, decimal_comma);
            let preview = read(&file).expect(&file);
            assert_eq!(preview.list, saved.list, "{file}");
            assert_eq!(preview.settings, Some(saved.settings));
        }
    }
}

#[test]
fn an_export_carries_the_options_for_practice() {
    let saved = saved(lists().next().unwrap());
    let other = PracticeOptions {
        round_size: None,
        strict: false,
        both_directions: true,
        read_aloud: Some("fr".into()),
        original_case: true,
    };
    for options in [None, Some(PracticeOptions::default()), Some(other)] {
        let file = export::csv(&saved, options.as_ref(), true);
        assert_eq!(read(file).unwrap().options, options);
    }
}

#[test]
fn an_export_has_no_formula_under_either_separator() {
    for list in lists() {
        let file = export::csv(&saved(list), None, true);
        for cell in file.split([',', ';', '\n']) {
            assert!(
                !cell
                    .trim_start_matches('"')
                    .starts_with(['=', '+', '-', '@']),
                "{file}"
            );
        }
    }
}

#[test]
fn an_export_is_what_excel_expects() {
    let entries = vec![Entry::new("Fuß", "der", "", "=1+1").unwrap()];
    let list = WordList {
        entries,
        name: "Bein".into(),
    };
    let saved = SavedList {
        list,
        ..SavedList::default()
    };
    let file = "\u{feff}word;article;category;clue\r\nFuß;der;;'=1+1\r\n\
        ;;Bein;Denkpause: lives=Ten drawing=Gallows spelling=AsWritten keys=English\r\n";
    assert_eq!(export::csv(&saved, None, true), file);
    assert_eq!(export::csv(&saved, None, false), file.replace(';', ","));
}

#[test]
fn a_link_unpacks_to_the_same() {
    for list in lists() {
        let link = Link {
            kind: LinkKind::ClassList,
            settings: Settings::default(),
            list,
        };
        assert_eq!(unpack_assignment(&pack(&link)), Ok((link, None)));
    }
}
