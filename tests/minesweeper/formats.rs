use crate::board;
use crate::damage::damaged;
use denkpause::games::minesweeper::formats::{FormatError::*, game_id::GameId, mbf};
use denkpause::games::minesweeper::{Board, Grid};
use denkpause::games::random::seeded;

#[test]
fn ids_agree_with_those_of_sgt_mines() {
    for line in include_str!("game-ids.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let id: GameId = fields[0].parse().unwrap();
        assert_eq!(fields[1].parse().as_ref(), Ok(&id));
        let (mines, three_bv) = (id.board.mine_count(), id.board.three_bv());
        assert_eq!(
            line,
            format!("{}\t{}\t{mines}\t{three_bv}", id.masked(), id.plain())
        );
    }
}

#[test]
fn an_id_may_be_spelled_in_several_ways() {
    let expected = GameId {
        board: board("*.../..../..../*.*."),
        start: None,
    };
    for text in ["4x4:u800a", "4x4:800a", "4x4n3:800a", " 4X4:U800A\n"] {
        assert_eq!(text.parse().as_ref(), Ok(&expected));
    }
}

#[test]
fn a_bad_id_names_its_fault() {
    for (text, error) in [
        ("hello", NotAnId),
        ("9x9n10#12345", SeedId),
        ("9x9:r10,u,4f2a", UnplayedId),
        ("256x4:u0", Size),
        ("4x4:u80g0", NotHex),
        ("4x4:u80ä0", NotHex),
        (
            "4x4:u800",
            DigitCount {
                expected: 4,
                found: 3,
            },
        ),
        (
            "4x4n2:u8000",
            MineCount {
                stated: 2,
                found: 1,
            },
        ),
        ("4x4:4,0,u8000", StartOffBoard),
        ("4x4:0,0,u8000", StartOnMine),
        ("4x4:uffff", NoSafeCell),
    ] {
        assert_eq!(text.parse::<GameId>(), Err(error), "{text}");
    }
}

#[test]
fn boards_of_any_size_survive_both_formats() {
    for (width, height) in [(1, 2), (3, 3), (7, 5), (255, 1), (255, 255)] {
        let grid = Grid::new(width, height).unwrap();
        let board = Board::random(grid, grid.area() / 2, &[0], &mut seeded(1));
        assert_eq!(mbf::read(&mbf::write(&board)).as_ref(), Ok(&board));
        let id = GameId {
            board,
            start: Some(0),
        };
        assert_eq!(id.masked().parse(), Ok(id));
    }
}

#[test]
fn a_bad_mbf_names_its_fault() {
    assert_eq!(mbf::read(&[3, 2, 0, 1, 2, 0]), Ok(board("..*/...")));
    for (bytes, error) in [
        (&[3, 2][..], CutShort),
        (&[3, 2, 0, 2, 2, 0], CutShort),
        (&[0, 2, 0, 0], Size),
        (
            &[3, 2, 0, 0, 2, 0],
            MineCount {
                stated: 0,
                found: 1,
            },
        ),
        (&[3, 2, 0, 1, 0, 2], MineOffBoard),
        (&[3, 2, 0, 2, 1, 1, 1, 1], MineTwice),
    ] {
        assert_eq!(mbf::read(bytes), Err(error));
    }
}

#[test]
fn damaged_ids_and_boards_are_refused_or_valid() {
    let text = "9x9n10:7,8,mc0d6254bc6da9d1f40490";
    for bytes in damaged(text.as_bytes(), 5000) {
        if let Ok(id) = String::from_utf8_lossy(&bytes).parse::<GameId>() {
            assert_eq!(id.plain().parse(), Ok(id));
        }
    }
    for bytes in damaged(&mbf::write(&text.parse::<GameId>().unwrap().board), 5000) {
        if let Ok(board) = mbf::read(&bytes) {
            assert_eq!(mbf::write(&board).len(), bytes.len());
        }
    }
}
