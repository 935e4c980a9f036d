//! Sizes, random boards and typed moves.

use denkpause::games::minesweeper::*;
use denkpause::games::random::seeded;
use strum::VariantArray;

#[test]
fn the_levels_have_their_usual_sizes() {
    let sizes: Vec<_> = Level::VARIANTS
        .iter()
        .map(|level| level.spec().to_string())
        .collect();
    assert_eq!(sizes, ["9x9n10", "16x16n40", "30x16n99", "30x20n130"]);
    assert_eq!(
        "30x16n99".parse::<Spec>().unwrap().level(),
        Some(Level::Expert)
    );
}

#[test]
fn impossible_sizes_are_refused_with_the_range() {
    assert!(Spec::new(4, 4, 7).is_ok() && Spec::new(255, 255, 65_016).is_ok());
    for (text, error) in [
        ("3x9n1", SpecError::Width),
        ("256x9n1", SpecError::Width),
        ("9x3n1", SpecError::Height),
        ("9x256n1", SpecError::Height),
        ("4x4n0", SpecError::Mines { max: 7 }),
        ("4x4n8", SpecError::Mines { max: 7 }),
        ("9x9", SpecError::Syntax),
    ] {
        assert_eq!(text.parse::<Spec>(), Err(error));
    }
}

#[test]
fn seminar_boards_have_a_tenth_mines_rounded_half_up() {
    let mines = [4, 5, 7, 8, 15].map(|side| Spec::seminar(side).unwrap().mines());
    assert_eq!(mines, [2, 3, 5, 6, 23]);
    assert_eq!(Spec::seminar(usize::MAX), Err(SpecError::Width));
}

#[test]
fn random_boards_spare_the_free_cells_and_favour_no_other() {
    let mut hits = [0; 16];
    for seed in 0..4000 {
        let board = Board::random(
            Grid::new(4, 4).unwrap(),
            3,
            &[0, 1, 2, 3],
            &mut seeded(seed),
        );
        assert_eq!(board.mine_count(), 3);
        board.mines().for_each(|mine| hits[mine] += 1);
    }
    assert_eq!(hits[..4], [0; 4]);
    assert!(hits[4..].iter().all(|hits| (900..1100).contains(hits)));
}

fn typed(fields: [&str; 3], turned: bool) -> Result<Move, TypedError> {
    let grid = Grid::new(7, 5).unwrap();
    typed_move(fields, Orientation { grid, turned })
}

#[test]
fn typed_moves_open_mark_and_give_up() {
    assert_eq!(typed([" 7", "2 ", ""], false), Ok(Move::Open(13)));
    assert_eq!(typed(["2", "7", ""], true), Ok(Move::Open(13)));
    for action in ["b", "B"] {
        assert_eq!(
            typed(["1", "1", action], false),
            Ok(Move::Mark(0, Mark::Flag))
        );
    }
    for fields in [["x", "", ""], ["oops", "X", ""], ["1", "1", "x"]] {
        assert_eq!(typed(fields, false), Ok(Move::GiveUp));
    }
}

#[test]
fn anything_else_names_its_field() {
    let long = "0".repeat(10_000) + "1";
    for bad in [
        "", "a", "0", "8", "-1", "+1", "1.5", "1,0", "xx", "٣", &long,
    ] {
        assert_eq!(
            typed([bad, "1", ""], false),
            Err(TypedError::Column { max: 7 })
        );
        assert_eq!(
            typed(["1", bad, ""], false),
            Err(TypedError::Row { max: 5 })
        );
    }
    assert_eq!(
        typed(["6", "1", ""], true),
        Err(TypedError::Column { max: 5 })
    );
    assert_eq!(typed(["1", "1", "bb"], false), Err(TypedError::Action));
}

#[test]
fn classic_boards_spare_the_first_click_and_seminar_boards_do_not() {
    let spec = Spec::new(4, 4, 7).unwrap();
    let boards =
        |kind| (0..100).map(move |seed| Puzzle::draw(kind, spec, Some(5), &mut seeded(seed)).board);
    assert!(boards(Kind::ClassicOpening).all(|board| !board.is_mine(5) && board.clue(5) == 0));
    assert!(boards(Kind::ClassicSafe).all(|board| !board.is_mine(5)));
    assert!(boards(Kind::ClassicSafe).any(|board| board.clue(5) > 0));
    assert!(boards(Kind::Seminar).any(|board| board.is_mine(5)));
    assert_eq!(Spec::seminar(7), Ok(Spec::SEMINAR));
}
