use denkpause::games::minesweeper::course::Topic;
use denkpause::games::minesweeper::review::{Cost, pace, total_costs};
use denkpause::games::minesweeper::{Board, Game, Grid, Mark, Move, Rules, Stats};

/// `...../11211/00000`, with moves and their times.
fn played(moves: &[(Move, u32)]) -> Game {
    let mut game = Game::new(
        Board::new(Grid::new(5, 3).unwrap(), [1, 3]).unwrap(),
        Rules::Standard,
    );
    for &(action, millis) in moves {
        let _ = game.click(action, millis);
    }
    game
}

#[test]
fn a_planted_pause_is_found_with_its_pattern() {
    let flag = |cell| Move::Mark(cell, Mark::Flag);
    let game = played(&[
        (Move::Open(12), 0),
        (Move::Chord(7), 4000),
        (flag(1), 5000),
        (Move::Chord(6), 5300),
        (flag(4), 5500),
        (Move::Mark(4, Mark::None), 5700),
        (Move::Open(4), 6000),
    ]);
    let pace = pace(game.recording()).unwrap();
    let pauses: Vec<_> = pace
        .pauses
        .iter()
        .map(|pause| (pause.step, pause.millis))
        .collect();
    assert_eq!(pauses, [(1, 5000), (2, 300), (5, 300), (3, 200), (4, 200)]);
    let longest = &pace.pauses[0];
    assert!(longest.scene.flags.is_empty() && longest.scene.near == 12);
    assert!(!longest.steps.last().unwrap().safe.is_empty());
    let topic = longest.topic.unwrap();
    assert!([Topic::OneOne, Topic::OneTwoOne].contains(&topic));
    assert_eq!(pace.pauses[1].topic, Some(Topic::OneNumber));
    assert_eq!(
        pace.costs,
        [Cost {
            topic,
            millis: 4700,
            pauses: 1
        }]
    );
    assert_eq!((pace.wasted_clicks, &pace.idle_flags[..]), (2, &[4][..]));
    assert_eq!(
        [0, 52, 53, 60].map(|slice| pace.progress[slice]),
        [(0, 1), (5200, 1), (5300, 3), (6000, 4)]
    );
}

#[test]
fn a_loss_has_an_estimated_time() {
    let stats = Stats::of(&played(&[
        (Move::Open(12), 0),
        (Move::Open(2), 1000),
        (Move::Open(1), 3000),
    ]));
    assert_eq!(
        (
            stats.cleared_three_bv,
            stats.three_bv,
            stats.estimated_millis()
        ),
        (2, 4, Some(6000))
    );
    assert_eq!(
        Stats::of(&played(&[(Move::Open(1), 0)])).estimated_millis(),
        None
    );
    assert!(pace(played(&[]).recording()).unwrap().pauses.is_empty());
}

#[test]
fn costs_add_up_over_games() {
    let cost = |topic, millis, pauses| Cost {
        topic,
        millis,
        pauses,
    };
    let costs = [
        cost(Topic::Guess, 900, 1),
        cost(Topic::OneTwo, 500, 1),
        cost(Topic::OneTwo, 600, 2),
    ];
    assert_eq!(
        total_costs(costs),
        [cost(Topic::OneTwo, 1100, 3), cost(Topic::Guess, 900, 1)]
    );
}
