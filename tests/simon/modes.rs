use crate::{after_rounds, deal, in_mode, play, press_all};
use denkpause::games::simon::Pad::{Blue, Green, Orange, Red, Yellow};
use denkpause::games::simon::*;

/// A game whose last round is dealt, and whose earlier ones were repeated as `mode` asks.
fn dealt(variant: Variant, steps: &[Pad]) -> Game {
    let mut game = Game::new(Puzzle::own(variant));
    for &step in steps {
        let mut answer = game.sequence().to_vec();
        if variant.mode == Mode::Backwards {
            answer.reverse();
        }
        press_all(&mut game, &answer);
        play(&mut game, Action::Deal(vec![step])).unwrap();
    }
    game
}

fn lost(pressed: Option<Pad>, right: Pad) -> Status {
    Status::Lost(Mistake { pressed, right })
}

#[test]
fn the_sequence_starts_at_one_step_and_grows_by_one() {
    let mut game = Game::new(Puzzle::own(Variant::CLASSIC));
    for length in 1..=40 {
        let before = game.sequence().to_vec();
        deal(&mut game, length as u64);
        let shown = game.shown().to_vec();
        assert!(shown.len() == length && shown.starts_with(&before));
        assert_eq!(press_all(&mut game, &shown), Status::Dealing);
        assert_eq!(game.reached(), length);
    }
}

#[test]
fn the_first_mistake_ends_the_game() {
    let mut game = dealt(Variant::CLASSIC, &[Red, Blue, Green]);
    assert_eq!(press_all(&mut game, &[Red, Green]), lost(Some(Green), Blue));
    assert_eq!(game.confirmed(), [Red, Blue]);
    for action in [Action::Press(Blue), Action::ShowAgain, game.deal(0)] {
        assert_eq!(play(&mut game, action), Err(Refusal::OutOfTurn));
    }
}

#[test]
fn a_fresh_sequence_is_one_longer_and_unrelated() {
    let mut same_starts = 0;
    for seed in 0..400 {
        let mut game = after_rounds(Puzzle::own(in_mode(Mode::Fresh)), 3, seed);
        deal(&mut game, seed * 1000 + 3);
        assert_eq!((game.shown().len(), game.reached()), (4, 3));
        same_starts += usize::from(game.shown()[0] == game.confirmed()[0]);
    }
    assert!((70..130).contains(&same_starts), "{same_starts}");
}

#[test]
fn backwards_is_shown_forwards_and_repeated_from_the_end() {
    let game = dealt(in_mode(Mode::Backwards), &[Red, Blue, Green]);
    assert_eq!(game.shown(), [Red, Blue, Green]);
    assert_eq!(press_all(&mut game.clone(), &[Red]), lost(Some(Red), Green));
    assert_eq!(
        press_all(&mut game.clone(), &[Green, Blue, Red]),
        Status::Dealing
    );
}

#[test]
fn only_the_newest_step_is_shown_even_after_a_pause() {
    let mut game = dealt(in_mode(Mode::NewestOnly), &[Red, Blue, Green]);
    assert_eq!(game.shown(), [Green]);
    play(&mut game, Action::ShowAgain).unwrap();
    assert_eq!(game.shown(), [Green]);
    assert_eq!(press_all(&mut game, &[Red, Blue, Green]), Status::Dealing);
    play(&mut game, Action::Deal(vec![Yellow])).unwrap();
    assert_eq!(game.shown(), [Yellow]);
}

#[test]
fn seeing_all_steps_makes_it_a_growing_game() {
    let mut game = dealt(in_mode(Mode::NewestOnly), &[Red, Blue, Green]);
    play(&mut game, Action::ShowAll).unwrap();
    assert_eq!(game.shown(), [Red, Blue, Green]);
    assert_eq!(Record::of(&game, 0).variant, Variant::CLASSIC);
    let mut backwards = dealt(in_mode(Mode::Backwards), &[Red]);
    assert_eq!(
        play(&mut backwards, Action::ShowAll),
        Err(Refusal::OutOfTurn)
    );
}

#[test]
fn players_take_turns_and_may_add_dull_steps() {
    for mode in [Mode::TwoPlayers, Mode::ThreePlayers, Mode::FourPlayers] {
        let mut game = dealt(in_mode(mode), &[Red]);
        let turns = (1..=mode.players().unwrap()).cycle();
        for (length, player) in (1..10).zip(turns) {
            assert_eq!(game.player(), Some(player));
            assert_eq!(press_all(&mut game, &vec![Red; length]), Status::Adding);
            assert_eq!(game.player(), Some(player));
            let deal = game.deal(0);
            assert_eq!(play(&mut game, deal), Err(Refusal::OutOfTurn));
            assert_eq!(press_all(&mut game, &[Red]), Status::Repeating);
        }
        assert_eq!(press_all(&mut game, &[Blue]), lost(Some(Blue), Red));
    }
}

#[test]
fn a_goal_is_won_at_its_length_and_no_sooner() {
    let goals = [Goal::Eight, Goal::Fourteen, Goal::Twenty, Goal::ThirtyOne];
    for (goal, steps) in goals.into_iter().zip([8, 14, 20, 31]) {
        let puzzle = Puzzle::own(Variant {
            goal,
            ..Variant::CLASSIC
        });
        assert_eq!(after_rounds(puzzle, steps - 1, 1).status(), Status::Dealing);
        assert_eq!(after_rounds(puzzle, steps, 1).status(), Status::Won);
    }
}

#[test]
fn time_runs_out_only_under_a_limit() {
    let limited = |time_limit| Variant {
        time_limit,
        ..Variant::CLASSIC
    };
    let levels = [Level::Easy, Level::Normal, Level::Hard];
    assert_eq!(
        levels.map(|level| limited(level).ms_per_press()),
        [None, Some(5000), Some(3000)]
    );
    let time_up = |level| play(&mut dealt(limited(level), &[Red]), Action::TimeUp);
    assert_eq!(time_up(Level::Easy), Err(Refusal::NoTimeLimit));
    assert_eq!(time_up(Level::Hard), Ok(lost(None, Red)));
}

#[test]
fn difficulty_steps_round_and_from_a_mix_to_easy() {
    use Level::{Easy, Hard, Normal};
    let next = |(speed, time_limit)| {
        Variant {
            speed,
            time_limit,
            ..Variant::CLASSIC
        }
        .next_difficulty()
    };
    let from = [(Easy, Easy), (Normal, Normal), (Hard, Hard), (Easy, Hard)];
    assert_eq!(from.map(next), [Normal, Hard, Easy, Easy]);
}

#[test]
fn showing_again_restarts_the_round() {
    let mut game = dealt(Variant::CLASSIC, &[Red, Blue]);
    press_all(&mut game, &[Red]);
    play(&mut game, Action::ShowAgain).unwrap();
    assert_eq!(press_all(&mut game, &[Red, Blue]), Status::Dealing);
}

#[test]
fn a_refused_move_changes_nothing() {
    let fresh = Game::new(Puzzle::own(Variant::CLASSIC));
    for (before, action, refusal) in [
        (&fresh, Action::Press(Red), Refusal::OutOfTurn),
        (&fresh, Action::Deal(vec![]), Refusal::WrongLength),
        (&fresh, Action::Deal(vec![Red, Red]), Refusal::WrongLength),
        (&fresh, Action::Deal(vec![Orange]), Refusal::NoSuchPad),
        (
            &dealt(Variant::CLASSIC, &[Red]),
            Action::Press(Orange),
            Refusal::NoSuchPad,
        ),
    ] {
        let mut game = before.clone();
        assert_eq!(play(&mut game, action), Err(refusal));
        assert_eq!(&game, before);
    }
}
