use crate::{deal, in_mode, play, press_all};
use denkpause::bytes;
use denkpause::games::simon::training::first_length;
use denkpause::games::simon::*;
use denkpause::lifecycle::Playable;

fn started_at(length: usize) -> Game {
    let mut game = Game::new(Puzzle::own(in_mode(Mode::Training)));
    let first = game.deal_from(length, 1);
    play(&mut game, first).unwrap();
    game
}

fn answer(game: &mut Game, is_right: bool) -> Status {
    let steps = game.sequence().to_vec();
    let wrong = [Pad::Red, Pad::Blue][usize::from(steps[0] == Pad::Red)];
    press_all(game, &if is_right { steps } else { vec![wrong] })
}

#[test]
fn the_length_follows_the_player_until_the_third_miss() {
    let (mut game, mut lengths) = (started_at(4), vec![4]);
    for is_right in [true, true, false, false, true] {
        assert_eq!(answer(&mut game, is_right), Status::Dealing);
        assert_eq!(game.mistake().is_none(), is_right);
        assert_eq!(game.summary(&game.puzzle(), 0), None);
        deal(&mut game, lengths.len() as u64);
        lengths.push(game.shown().len());
    }
    assert_eq!(lengths, [4, 5, 6, 5, 4, 5]);
    assert!(matches!(answer(&mut game, false), Status::Lost(_)));
    assert_eq!(game.summary(&game.puzzle(), 0).unwrap().score, Some(5));
}

#[test]
fn only_a_training_starts_at_any_length_and_none_goes_below_one() {
    let mut game = started_at(1);
    answer(&mut game, false);
    let two = Action::Deal(vec![Pad::Red, Pad::Blue]);
    assert_eq!(play(&mut game, two.clone()), Err(Refusal::WrongLength));
    deal(&mut game, 2);
    assert_eq!(game.sequence().len(), 1);
    for (mode, first) in [(Mode::Training, Action::Deal(vec![])), (Mode::Fresh, two)] {
        let mut game = Game::new(Puzzle::own(in_mode(mode)));
        assert_eq!(play(&mut game, first), Err(Refusal::WrongLength));
    }
}

#[test]
fn a_training_starts_two_under_the_latest_five_games_like_it() {
    let start = |games: &[(Mode, u64, usize)]| {
        let record = |&(mode, at, span): &(Mode, u64, usize)| Record {
            sequence: vec![Pad::Red; span],
            ..Record::of(&Game::new(Puzzle::own(in_mode(mode))), at)
        };
        let played: Vec<_> = games.iter().map(record).collect();
        first_length(in_mode(Mode::Training), &played)
    };
    assert_eq!(start(&[]), 3);
    assert_eq!(start(&[(Mode::Grow, 1, 20)]), 3);
    assert_eq!(start(&[(Mode::Fresh, 1, 9)]), 7);
    assert_eq!(start(&[(Mode::Training, 1, 0)]), 1);
    let spans = [(4, 8), (1, 30), (6, 7), (2, 9), (5, 8), (3, 8)];
    assert_eq!(
        start(&spans.map(|(at, span)| (Mode::Training, at, span))),
        6
    );
}

#[test]
fn the_released_modes_keep_their_stored_numbers() {
    assert_eq!(bytes::of(&[Mode::FourPlayers, Mode::Training]), [6, 7]);
}
