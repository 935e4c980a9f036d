use crate::damage::damaged;
use denkpause::games::minesweeper::formats::{FormatError::*, Header, rawvf};
use denkpause::games::minesweeper::{Board, Game, Grid, Mark, Move, Rules, Stats, Status};
use denkpause::games::random::seeded;
use rand::RngExt;

const WON: &str = include_str!("won.rawvf");

fn outcome(text: &str) -> (Status, u32, usize) {
    let game = Game::replay(rawvf::read(text).unwrap()).unwrap();
    (game.status(), game.millis(), Stats::of(&game).clicks)
}

#[test]
fn a_replay_plays_to_its_end() {
    assert_eq!(outcome(WON), (Status::Won, 3250, 7));
}

#[test]
fn spelling_and_line_ends_do_not_matter() {
    for text in [
        WON.replace('\n', "\r\n"),
        WON.replace('\n', "\r"),
        WON.replace('\n', " \n\n"),
        WON.replace(' ', "\t"),
        WON.replace('.', ","),
        WON.to_uppercase(),
        WON.replace("Events:\n", ""),
        WON.replace("Board:\n", ""),
        WON.replace("-0.120 lc 1 1 (8 8)\n", ""),
        WON.replace("RawVF_Version: Rev6\n", "\u{feff}"),
        format!("My best game\n{WON}"),
    ] {
        assert_eq!(rawvf::read(&text), rawvf::read(WON), "{text}");
    }
}

#[test]
fn the_header_sets_question_marks_and_the_square_size() {
    let twice = WON.replace(
        "1.500 rc",
        "1.4 rc (40 40)\n1.4 rr (40 40)\n1.4 rc (40 40)\n1.500 rc",
    );
    assert_eq!(outcome(&twice).0, Status::Won);
    assert_eq!(outcome(&twice.replace("Off", "On")).0, Status::Playing);
    assert_eq!(
        outcome(&WON.replace("Marks: Off", "SquareSize: 99")).0,
        Status::Playing
    );
}

#[test]
fn an_unfinished_replay_lasts_until_its_last_button() {
    let cut = WON.split_once("3.250").unwrap().0;
    assert_eq!(outcome(cut), (Status::Playing, 3000, 6));
}

#[test]
fn a_bad_replay_names_its_fault() {
    for (old, new, error) in [
        (WON, "a shopping list", UnknownFile),
        ("Height: 4\n", "", Missing(Header::Height)),
        ("Board:\n0000\n0000\n*0*0\n0000", "", Missing(Header::Board)),
        ("Width: 4", "Width: 256", Size),
        ("Width: 4", "Width: four", BadLine(2)),
        ("Marks: Off", "SquareSize: 0", BadLine(5)),
        (
            "Mines: 2",
            "Mines: 3",
            MineCount {
                stated: 3,
                found: 2,
            },
        ),
        ("*0*0", "*0*", BoardRow(9)),
        ("Height: 4", "Height: 3", BoardRow(10)),
        ("(8 40)", "(8", BadLine(16)),
        ("0.500", "soon", BadLine(16)),
        (WON.split_once("Events:").unwrap().1, "", NoMoves),
    ] {
        assert_eq!(rawvf::read(&WON.replace(old, new)), Err(error), "{new}");
    }
}

#[test]
fn a_damaged_replay_is_refused_or_playable() {
    for bytes in damaged(WON.as_bytes(), 5000) {
        if let Ok(recording) = rawvf::read(&String::from_utf8_lossy(&bytes)) {
            assert!(Game::replay(recording).is_ok());
        }
    }
}

#[test]
fn a_super_click_chords_and_marks_switch_in_play() {
    for (text, millis) in [
        (include_str!("marks-toggle.rawvf"), 4100),
        (include_str!("no-board-line.rawvf"), 4100),
        (include_str!("super-click.rawvf"), 2000),
    ] {
        let (status, time, _) = outcome(text);
        assert_eq!((status, time), (Status::Won, millis), "{text}");
    }
}

#[test]
fn a_written_replay_reads_as_the_same_game() {
    for seed in 0..600 {
        let mut random = seeded(seed);
        let board = Board::random(Grid::new(6, 5).unwrap(), 4, &[0], &mut random);
        let mut game = Game::new(board, [Rules::Standard, Rules::Seminar][seed as usize % 2]);
        game.play(Move::Open(0), 0).unwrap();
        let is_plain = seed % 3 > 0;
        for turn in 1..40 {
            let cell = random.random_range(game.grid().cells());
            let action = match random.random_range(0..8) {
                0 if !is_plain && game.log().len() > 1 && game.rules() == Rules::Standard => {
                    Move::Undo
                }
                1 if !is_plain => Move::Mark(cell, Mark::Question),
                2 if game.rules() == Rules::Standard => Move::Mark(cell, Mark::None),
                3 | 4 => Move::Mark(cell, Mark::Flag),
                5 => Move::Open(cell),
                _ => Move::Chord(cell),
            };
            let _ = game.click(action, turn * 1007);
        }
        let read = Game::replay(rawvf::read(&rawvf::write(&game.recording())).unwrap()).unwrap();
        assert_eq!(crate::picture(&read), crate::picture(&game), "{seed}");
        if is_plain {
            assert_eq!(read.log()[..game.log().len()], *game.log(), "{seed}");
        }
    }
}

#[test]
fn an_undo_after_a_slip_takes_back_the_move_before_it() {
    use Move::*;
    let mut game = crate::game("..*../.....", Rules::Standard);
    for action in [Open(0), Open(3), Slip(7), Undo] {
        game.play(action, 0).unwrap();
    }
    let read = Game::replay(rawvf::read(&rawvf::write(&game.recording())).unwrap()).unwrap();
    assert_eq!(crate::picture(&read), "01.../01...");
}
