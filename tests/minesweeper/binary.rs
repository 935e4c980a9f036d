//! One small game, written by hand in each binary format.

use denkpause::games::minesweeper::formats::{BinaryFormat, FormatError, binary};
use denkpause::games::minesweeper::{Game, Move, Status};

/// On 4×4 with mines in columns 1 and 3 of row 3: the event (1 to 4 for left down and up, right
/// down and up), hundredths of a second, column and row.
const EVENTS: [(usize, u8, u8, u8); 12] = [
    (1, 0, 0, 0),
    (2, 0, 0, 0),
    (3, 50, 0, 2),
    (1, 55, 0, 1),
    (2, 60, 0, 1),
    (4, 65, 0, 1),
    (3, 70, 2, 2),
    (4, 71, 2, 2),
    (1, 80, 3, 2),
    (2, 81, 3, 2),
    (1, 90, 2, 2),
    (2, 95, 0, 3),
];

fn pixel(index: u8) -> u8 {
    16 * index + 8
}

fn avf() -> Vec<u8> {
    let mut bytes = vec![0, 0, 0, 0, 0, 6, 3, 3, 0, 2, 3, 1, 3, 3];
    bytes.extend(b"            \x7f [3|W4H4M2|02.01.2027.12:00:00:0000|02.12:00:00:0950|B7T1.95]");
    for (event, time, column, row) in EVENTS {
        bytes.extend([
            [3, 5, 9, 17][event - 1],
            0,
            1,
            pixel(column),
            time,
            0,
            0,
            pixel(row),
        ]);
    }
    bytes.extend(b"\0\0\0\0\0\0\0\0Skin: 1\rPlayer\r");
    bytes
}

fn rmv() -> Vec<u8> {
    let mut bytes = b"*rmv\0\x01".to_vec();
    // The sizes of the sections, of which only that of the properties matters here.
    bytes.extend([0; 15].into_iter().chain([4]).chain([0; 6]));
    // No result, no player and no date.
    bytes.extend([0; 9]);
    bytes.extend([4, 4, 0, 2, 0, 2, 2, 2, 0, 0, 0, 3]);
    for (event, time, column, row) in &EVENTS[1..] {
        let [high, low] = (u16::from(*time) * 10).to_be_bytes();
        bytes.extend([
            *event as u8 + 1,
            0,
            high,
            low,
            0,
            0,
            pixel(*column) + 12,
            0,
            pixel(*row) + 56,
        ]);
    }
    bytes.push(17);
    bytes
}

fn evf() -> Vec<u8> {
    let mut bytes = vec![3, 0, 0, 4, 4, 0, 2, 16, 0, 0, 0, 7, 0, 3, 182];
    bytes.extend(b"Test\0\0\0\0\0\0\0\0\x00\xa0");
    for (index, (event, time, column, row)) in EVENTS.into_iter().enumerate() {
        // This format has a code of its own for the second button of a chord.
        let code = if index == 3 { 9 } else { event as u8 + 1 };
        let [high, low] = (u16::from(time) * 10).to_be_bytes();
        bytes.extend([code, 0, high, low, 0, pixel(column), 0, pixel(row)]);
    }
    bytes.push(255);
    bytes
}

#[test]
fn each_format_gives_the_same_game() {
    for (name, bytes) in [("a.avf", avf()), ("My.best.RMV", rmv()), ("a.evf", evf())] {
        let format = BinaryFormat::of_file(name).unwrap();
        let game = Game::replay(binary::read(format, bytes.clone()).expect(name)).unwrap();
        assert_eq!(crate::picture(&game), "0000/1211/F2F1/1...", "{name}");
        assert_eq!((game.status(), game.millis()), (Status::Playing, 950));
        assert_eq!(
            (game.log()[2].action, game.log()[2].millis),
            (Move::Chord(4), 600)
        );
        for length in [0, 1, bytes.len() / 2] {
            assert_eq!(
                binary::read(format, bytes[..length].to_vec()),
                Err(FormatError::Damaged(format))
            );
        }
    }
    assert_eq!(BinaryFormat::of_file("avf"), None);
}

#[test]
fn an_unknown_version_is_named() {
    for format in [BinaryFormat::Evf, BinaryFormat::Mvf] {
        assert_eq!(
            binary::read(format, vec![99; 200]),
            Err(FormatError::OtherVersion(format))
        );
    }
}
