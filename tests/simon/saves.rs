use crate::in_mode;
use denkpause::bytes;
use denkpause::games::random::seeded;
use denkpause::games::simon::*;
use rand::RngExt;
use strum::VariantArray;

/// Mostly right moves, until the game ends.
fn played(mode: Mode, seed: u64) -> (Game, Vec<u8>) {
    let mut random = seeded(seed);
    let mut game = Game::new(Puzzle::own(Variant {
        goal: Goal::Eight,
        ..in_mode(mode)
    }));
    let mut log = bytes::of(&game.puzzle());
    while !game.is_over() {
        let (steps, entered) = (game.sequence(), game.entered());
        let action = match game.status() {
            Status::Dealing => game.deal(random.random()),
            Status::Adding => Action::Press(Pad::Green),
            _ if random.random_ratio(1, 30) => Action::Press(Pad::Red),
            _ if random.random_ratio(1, 30) => Action::ShowAgain,
            _ if mode == Mode::Backwards => Action::Press(steps[steps.len() - 1 - entered]),
            _ => Action::Press(steps[entered]),
        };
        let next = Move {
            at_ms: game.elapsed_ms() + 300,
            action,
        };
        game.play(&next).unwrap();
        log.extend(bytes::of(&next));
    }
    (game, log)
}

fn load(log: &[u8]) -> Option<Game> {
    let (puzzle, mut rest) = bytes::take(log)?;
    let mut game = Game::new(puzzle);
    while !rest.is_empty() {
        let (played, after) = bytes::take(rest)?;
        game.play(&played).ok()?;
        rest = after;
    }
    Some(game)
}

#[test]
fn a_save_replays_to_the_same_game() {
    for &mode in Mode::VARIANTS {
        for seed in 0..50 {
            let (game, log) = played(mode, seed);
            assert_eq!(load(&log), Some(game));
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_a_game_that_can_go_on() {
    let mut random = seeded(2);
    for &mode in Mode::VARIANTS {
        for seed in 0..2000 {
            let (_, mut log) = played(mode, seed);
            log.truncate(random.random_range(1..=log.len()));
            let index = random.random_range(0..log.len());
            log[index] = random.random::<u8>() >> random.random_range(0..8);
            if let Some(mut game) = load(&log) {
                let pads = game.variant().buttons.pads();
                assert!(game.shown().iter().all(|pad| pads.contains(pad)));
                assert!(game.sequence().len() <= log.len());
                let action = match game.status() {
                    Status::Dealing => game.deal(seed),
                    _ => Action::Press(Pad::Red),
                };
                assert_eq!(game.is_over(), crate::play(&mut game, action).is_err());
            }
        }
    }
}

#[test]
fn a_save_of_format_one_still_opens() {
    let puzzle = [1, 2, 3, 1, 2, 1, 1, 0];
    let moves = [0, 0, 1, 5, 9, 3, 20, 1, 5, 30, 0, 1, 0, 40, 2];
    let game = load(&[&puzzle[..], &moves].concat()).unwrap();
    let variant = Variant {
        speed: Level::Normal,
        time_limit: Level::Hard,
        cue: Cue::Pictures,
        buttons: Buttons::Six,
        goal: Goal::Eight,
        ..in_mode(Mode::Backwards)
    };
    assert_eq!(game.variant(), variant);
    assert_eq!(game.sequence(), [Pad::Purple, Pad::Red]);
    let record = [7, 1, 2, 3, 1, 2, 1, 1, 0, 1, 40, 1, 5];
    assert_eq!(bytes::read(&record), Some(Record::of(&game, 7)));
}
