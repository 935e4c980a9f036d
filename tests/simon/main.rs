//! Simon's rules.

mod drawing;
mod holds;
mod modes;
mod saves;
mod timing;
mod training;

use denkpause::games::simon::{Action, Game, Mode, Move, Pad, Puzzle, Refusal, Status, Variant};

fn in_mode(mode: Mode) -> Variant {
    Variant {
        mode,
        ..Variant::CLASSIC
    }
}

fn play(game: &mut Game, action: Action) -> Result<Status, Refusal> {
    let at_ms = game.elapsed_ms() + 100;
    game.play(&Move { at_ms, action })?;
    Ok(game.status())
}

fn deal(game: &mut Game, seed: u64) {
    assert_eq!(play(game, game.deal(seed)), Ok(Status::Repeating));
}

fn press_all(game: &mut Game, pads: &[Pad]) -> Status {
    for &pad in pads {
        play(game, Action::Press(pad)).unwrap();
    }
    game.status()
}

/// A game after `rounds` faultless rounds, repeated forwards.
fn after_rounds(puzzle: Puzzle, rounds: u64, seed: u64) -> Game {
    let mut game = Game::new(puzzle);
    for round in 0..rounds {
        deal(&mut game, seed * 1000 + round);
        let sequence = game.sequence().to_vec();
        press_all(&mut game, &sequence);
    }
    game
}
