//! Input that is too large, or damaged.

use std::io::{Cursor, Write, read_to_string};

use denkpause::games::hangman::word_list::preview::{Choices, Refusal, Separator, Shape};
use denkpause::games::hangman::word_list::{Entry, MAX_FILE_BYTES, MAX_WORDS, read_shipped};
use denkpause::games::random::seeded;
use rand::seq::IndexedRandom;
use strum::VariantArray;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::damage::damaged;
use super::files::FILES;
use super::{awkward_text, fixture, read, read_with, summary};

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(
            *name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:spreadsheet><table:table table:name='A'>{rows}</table:table></office:spreadsheet>"
    );
    zip(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_row(down: u32, across: u32, text: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{down}'><table:table-cell office:value-type='string' \
         table:number-columns-repeated='{across}'><text:p>{text}</text:p></table:table-cell></table:table-row>"
    )
}

#[test]
fn the_limits_on_words_and_bytes_are_exact() {
    let words = |count: usize| (0..count).map(|n| format!("w{n}\n")).collect::<String>();
    assert_eq!(
        read(words(MAX_WORDS)).unwrap().list.entries.len(),
        MAX_WORDS
    );
    assert_eq!(read(words(MAX_WORDS + 1)), Err(Refusal::TooManyWords));
    let padded = |length: usize| format!("Hund{}", " ".repeat(length - 4));
    assert_eq!(summary(&read(padded(MAX_FILE_BYTES)).unwrap()), "Hund");
    assert_eq!(read(padded(MAX_FILE_BYTES + 1)), Err(Refusal::FileTooLarge));
    assert_eq!(read("a".repeat(61)), Err(Refusal::WordsTooLong));
}

#[test]
fn a_zip_bomb_is_refused_even_if_it_lies_about_its_size() {
    let size: u32 = 101 << 20;
    let mut bomb = zip(&[("xl/workbook.xml", &vec![b' '; size as usize])]);
    assert_eq!(read(&bomb), Err(Refusal::UnpacksTooLarge));
    while let Some(at) = bomb
        .windows(4)
        .position(|bytes| bytes == size.to_le_bytes())
    {
        bomb[at + 3] = 0;
    }
    assert!(matches!(
        read(&bomb),
        Err(Refusal::UnpacksTooLarge | Refusal::Damaged)
    ));
}

#[test]
fn small_files_that_describe_giant_sheets_are_refused() {
    assert_eq!(summary(&read(ods(&ods_row(2, 1, "Hund"))).unwrap()), "Hund");
    for file in [
        fixture("far-corner.xls"),
        ods(&ods_row(1_000_000, 99, "a")),
        ods(&ods_row(100_000, 1, &"a".repeat(2000))),
        ods(&ods_row(1, 1, "a<text:s text:c='2000000000'/>")),
        zip(&[
            ("xl/workbook.xml", b""),
            (
                "xl/sharedStrings.xml",
                b"<sst uniqueCount='4000000000'></sst>",
            ),
        ]),
    ] {
        assert_eq!(read(file), Err(Refusal::UnpacksTooLarge));
    }
}

#[test]
fn a_giant_sheet_is_refused_however_it_is_written() {
    let strings = |name, xml: &str| zip(&[("xl/workbook.xml", b""), (name, xml.as_bytes())]);
    let claim = "<sst uniqueCount='4000000000'/>";
    for file in [
        ods(&ods_row(999_999, 99, "a").replace("'999", "'&#57;99")),
        ods(&ods_row(100_000, 1, &format!("a{}", " ".repeat(2000)))),
        ods(&ods_row(100_000, 1, &"&amp;".repeat(2000))),
        strings("xl/sharedStrings.xml", &format!("<a>{claim}</a>")),
        strings("XL/SharedStrings.xml", claim),
    ] {
        assert_eq!(read(file), Err(Refusal::UnpacksTooLarge));
    }
    let nested = ods_row(1, 99, "a<table:table/>") + &ods_row(500_000, 1, "a");
    assert_eq!(read(ods(&nested)), Err(Refusal::Damaged));
}

#[test]
fn empty_cells_count_unless_they_end_their_row() {
    let sheet = |runs: [u32; 2]| {
        let run = |cells| format!("<table:table-cell table:number-columns-repeated='{cells}'/>");
        let row = [
            "<table:table-row>",
            &runs.map(run).concat(),
            "</table:table-row>",
        ]
        .concat();
        read(ods(&(ods_row(1, 1, "Hund") + &row.repeat(1000)))).map(|preview| summary(&preview))
    };
    assert_eq!(sheet([1024, 15_360]), Ok("Hund".into()));
    assert_eq!(sheet([15_360, 1024]), Err(Refusal::UnpacksTooLarge));
}

#[test]
fn whole_lines_in_one_column_of_a_sheet_are_split() {
    let sheet = |cells: [&str; 2]| {
        summary(&read(ods(&cells.map(|cell| ods_row(1, 1, cell)).concat())).unwrap())
    };
    assert_eq!(sheet(["Hund;dog", "Katze;cat"]), "Hund=dog|Katze=cat");
    assert_eq!(sheet(["Hund - dog", "Katze - cat"]), "Hund=dog|Katze=cat");
    assert_eq!(sheet(["Ja, bitte", "Nein, danke"]), "Ja, bitte|Nein, danke");
    assert_eq!(sheet(["Rot - Grün", "Blau"]), "Rot - Grün|Blau");
}

#[test]
fn other_programs_packages_are_named() {
    for (part, refusal) in [
        ("ppt/presentation.xml", Refusal::Document),
        ("Index/Document.iwa", Refusal::Document),
        ("collection.anki21b", Refusal::AnkiPackage),
        ("photo.jpg", Refusal::NotAWordList),
    ] {
        assert_eq!(read(zip(&[(part, b"Hund")])), Err(refusal));
    }
    let text = zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.text"),
        ("content.xml", b""),
    ]);
    assert_eq!(read(text), Err(Refusal::Document));
    for (stream, refusal) in [
        ("WordDocument", Refusal::Document),
        ("EncryptedPackage", Refusal::Password),
    ] {
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream(stream).unwrap();
        assert_eq!(read(file.into_inner().into_inner()), Err(refusal));
    }
}

fn assert_valid(entries: &[Entry]) {
    for entry in entries {
        let [word, article, category, clue] = entry.fields();
        assert_eq!(
            Entry::new(word, article, category, clue).as_ref(),
            Ok(entry)
        );
    }
}

#[test]
fn damaged_files_give_a_refusal_or_valid_entries() {
    for (name, _) in FILES {
        for bytes in damaged(&fixture(name), 300) {
            assert_valid(&read(&bytes).unwrap_or_default().list.entries);
            assert_valid(&read_shipped(&format!(
                "word,\n{}",
                String::from_utf8_lossy(&bytes)
            )));
        }
    }
}

/// Damage to the packed bytes stops at the checksum, and never reaches the XML.
#[test]
fn damage_inside_a_spreadsheet_gives_a_refusal_or_valid_entries() {
    for name in ["three-sheets.xlsx", "three-sheets.ods"] {
        let mut file = ZipArchive::new(Cursor::new(fixture(name))).unwrap();
        let parts: Vec<(String, String)> = (0..file.len())
            .map(|index| {
                let part = file.by_index(index).unwrap();
                (
                    String::from_utf8_lossy(part.name_raw()).into(),
                    read_to_string(part).unwrap(),
                )
            })
            .collect();
        for (index, (_, xml)) in parts.iter().enumerate() {
            for changed in damaged(xml.as_bytes(), 800 / parts.len() as u64) {
                let mut parts: Vec<_> = parts
                    .iter()
                    .map(|(name, xml)| (&**name, xml.as_bytes()))
                    .collect();
                parts[index].1 = &changed;
                assert_valid(&read(zip(&parts)).unwrap_or_default().list.entries);
            }
        }
    }
}

#[test]
fn any_text_with_any_choices_gives_a_refusal_or_valid_entries() {
    let random = &mut seeded(7);
    for round in 0..5000 {
        let text: String = (0..round % 12)
            .map(|_| awkward_text(random) + "\n")
            .collect();
        let choices = Choices {
            separator: [Separator::None, Separator::Run(' '), Separator::Run('ä')]
                .into_iter()
                .chain("\t;,-= ä".chars().map(Separator::Mark))
                .collect::<Vec<_>>()
                .choose(random)
                .copied()
                .filter(|_| round % 2 == 0),
            shape: Shape::VARIANTS
                .choose(random)
                .copied()
                .filter(|_| round % 3 == 0),
            top_rows: (round % 5 == 0).then_some(round % 4),
            ..Choices::default()
        };
        assert_valid(&read_with(text, choices).unwrap_or_default().list.entries);
    }
}
