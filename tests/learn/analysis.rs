use crate::scene;
use denkpause::games::minesweeper::analysis::{self, Flaw, MAX_TEXT_BYTES, PasteError};
use denkpause::games::minesweeper::formats::position::PositionError;
use denkpause::games::minesweeper::hint;
use denkpause::games::random::seeded;
use rand::RngExt;

const CLEAN: &str = "4x3n2\n01F.\n012.\n001.";

#[test]
fn other_programs_notations_read_alike() {
    assert_eq!(analysis::write(&scene(CLEAN)), CLEAN);
    for text in [
        "4x3n2 01F./012./001.",
        "4x3x2\n01FH\n012H\n001H\n",
        "\u{feff}4X3/2\r\n\r\n01f?\r\n012?\r\n001?\r\n",
        "01*#\n012#\n001#",
        "0.0,1.0,F,x\n0.0,1.0,2.0,x\n0.0,0.0,1.0,x",
        "Where do I go next?\n\n```\n4x3n2\n01F.\n012.\n001.\n```\nThanks!",
        "\"4x3n2\";;;\n0;1;F;.\n0;1;2;.\n0;0;1;.",
        "0\u{a0}1\u{a0}F\u{a0}.\n0\u{a0}1\u{a0}2\u{a0}.\n0\u{a0}0\u{a0}1\u{a0}.",
        "0\u{2009}1\u{3000}F\u{202f}.\n012.\n001.",
        "01F.\u{b}012.\u{2028}001.",
        ".1F#\n.12#\n..1#",
        " 1ð▓\n 12▓\n  1▓",
        "0 1 F .\n0 1 2 .\n0 0 1 .",
        "0\t1\tM\tx\r0\t1\t2\tx\r0\t0\t1\tx",
        "0;1;🚩;-\n0;1;2;-\n0;0;1;-\n;;;",
        "[0,1,\"F\",\"?\"],\n[0,1,2,\"?\"],\n[0,0,1,\"?\"]",
    ] {
        assert_eq!(analysis::read(text, Some(2)), Ok(scene(CLEAN)), "{text}");
    }
}

#[test]
fn a_row_that_looks_like_a_header_stays_a_row() {
    let read = analysis::read("1x2x1\nxxxxx", Some(2)).unwrap();
    assert_eq!(analysis::write(&read), "5x2n2\n1.2.1\n.....");
}

#[test]
fn white_space_of_any_kind_moves_no_flag() {
    for gap in ["\u{c}", "\u{85}", "\u{2003}"] {
        let text = format!("2x2n1\n11\n{}1F", gap.repeat(9));
        assert_eq!(scene(&text).flags, [3], "{text:?}");
    }
}

#[test]
fn a_stated_width_tells_an_empty_column_from_an_indent() {
    assert_eq!(scene("3x2n1\n 1#\n 1#"), scene("3x2n1 01./01."));
    assert_eq!(scene("2x2n1\n 1#\n 1#"), scene("2x2n1 1./1."));
}

#[test]
fn resizing_keeps_the_cells_that_fit() {
    let resized = |width, height, mines| analysis::resized(&scene(CLEAN), width, height, mines);
    assert_eq!(resized(3, 4, Some(5)), Ok(scene("3x4n5 01F/012/001/...")));
    assert_eq!(resized(3, 4, None), Err(PasteError::NoMineCount));
    assert!(resized(0, 4, Some(1)).is_err() && resized(2, 2, Some(5)).is_err());
}

#[test]
fn refusals_name_the_cause() {
    let refusal = |text: &str, mines| analysis::read(text, mines).unwrap_err();
    assert_eq!(refusal(" \n", Some(1)), PasteError::Empty);
    assert_eq!(refusal("1.\n..", None), PasteError::NoMineCount);
    assert_eq!(
        refusal(&".".repeat(MAX_TEXT_BYTES + 1), None),
        PasteError::TooLong
    );
    assert!(analysis::read("about 1,x\n1,x", Some(1)).is_err());
    let (row, column, expected) = (2, 1, 2);
    for (text, error) in [
        (
            "1.\n...",
            PositionError::RowLength {
                row,
                expected,
                found: 3,
            },
        ),
        (
            "1.\n9.",
            PositionError::Symbol {
                row,
                column,
                found: '9',
            },
        ),
        ("2x2n1\n1.", PositionError::RowCount { expected, found: 1 }),
        (&".".repeat(256), PositionError::Size),
    ] {
        assert_eq!(refusal(text, Some(1)), PasteError::Position(error));
    }
}

#[test]
fn an_impossible_position_gets_its_reason() {
    for (text, flaw) in [
        ("3x2n2 121/...", None),
        ("3x2n2 131/.1.", Some(Flaw::NoRoom(1))),
        ("2x2n1 12/..", Some(Flaw::Clues)),
        ("3x2n1 121/...", Some(Flaw::MineCount)),
        ("3x2n3 121/...", Some(Flaw::MineCount)),
        ("4x2n1 1..1/....", Some(Flaw::MineCount)),
    ] {
        assert_eq!(analysis::flaw(&scene(text).position), flaw, "{text}");
    }
}

#[test]
fn mangled_text_gives_an_error_or_a_position_that_can_be_examined() {
    let signs: Vec<char> = "0123456789xnF.# /\n\r,ð".chars().collect();
    let mut accepted = 0;
    for seed in 0..5000 {
        let mut random = seeded(seed);
        let mut text: Vec<char> = CLEAN.chars().skip(6 * (seed as usize % 2)).collect();
        for _ in 0..random.random_range(0..4) {
            let place = random.random_range(0..text.len());
            text[place] = signs[random.random_range(0..signs.len())];
        }
        if random.random_bool(0.3) {
            text.truncate(random.random_range(0..text.len()));
        }
        if let Ok(scene) = analysis::read(&String::from_iter(text), Some(2)) {
            assert_eq!(
                analysis::read(&analysis::write(&scene), None).as_ref(),
                Ok(&scene)
            );
            assert_eq!(
                hint::next(&scene).is_err(),
                analysis::flaw(&scene.position).is_some()
            );
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn a_spreadsheet_keeps_its_empty_cells() {
    for (text, clean) in [
        ("0\t1\tF\t\r\n0\t1\t2\t\r\n0\t0\t1\t\r\n", CLEAN),
        (",1,F,#\n,1,2,#\n,,1,#", CLEAN),
        ("4x3n2;;;;\n;1;F;.;\n;1;2;.;\n;;1;.;\n;;;;", CLEAN),
        ("\t\t\n1\t2\t1", "3x2n2 .../121"),
        ("3x2n2,,\n,,\n1,2,1", "3x2n2 .../121"),
        ("1\t\t1\n1\t2", "3x2n2 1.1/12."),
        ("[1,\"?\"],\n[1,\"?\"]", "2x2n2 1./1."),
    ] {
        assert_eq!(analysis::read(text, Some(2)), Ok(scene(clean)), "{text}");
    }
}
