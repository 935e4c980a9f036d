use crate::brute::small_position;
use denkpause::games::minesweeper::formats::position::{PositionError, read, write};
use denkpause::games::minesweeper::solver::Solver;
use denkpause::games::random::seeded;
use rand::RngExt;
use rand::seq::IndexedRandom;

#[test]
fn a_written_position_reads_back() {
    for position in (0..200).map(small_position) {
        assert_eq!(read(&write(&position)), Ok(position));
    }
}

#[test]
fn typed_forms_read_like_the_clean_one() {
    for text in [
        "\u{feff}3X2N2\t121/...\r\n",
        " 3×2n2\r\n121\r\n\r\n...",
        "3x2n2 121 / .../",
    ] {
        assert_eq!(write(&read(text).unwrap()), "3x2n2 121/...");
    }
}

#[test]
fn errors_name_their_cause() {
    use PositionError::*;
    let cases = [
        ("", Header),
        ("3x2 121/...", Header),
        ("256x1n1 .", Size),
        ("1x1n2 .", TooManyMines),
        (
            "3x2n2 121",
            RowCount {
                expected: 2,
                found: 1,
            },
        ),
        (
            "3x2n2 121/..",
            RowLength {
                row: 2,
                expected: 3,
                found: 2,
            },
        ),
        (
            "3x2n2 129/...",
            Symbol {
                row: 1,
                column: 3,
                found: '9',
            },
        ),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn damaged_positions_are_refused_or_solved() {
    let symbols: Vec<char> = "0123456789..../ xnä\0".chars().collect();
    let (mut refused, mut solved) = (0, 0);
    for seed in 0..3000 {
        let mut random = seeded(seed);
        let mut text: Vec<char> = write(&small_position(seed)).chars().collect();
        let at = random.random_range(0..text.len());
        match seed % 4 {
            0 => text.truncate(at),
            1 => text.insert(at, *symbols.choose(&mut random).unwrap()),
            _ => text[at] = *symbols.choose(&mut random).unwrap(),
        }
        let position = read(&String::from_iter(text)).ok();
        match position.and_then(|position| Solver::new(&position).ok()) {
            Some(solver) => solved += usize::from(solver.easiest(None).is_ok()),
            None => refused += 1,
        }
    }
    assert_eq!(refused + solved, 3000);
    assert!(refused > 1000 && solved > 100);
}
