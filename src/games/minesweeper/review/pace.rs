//! Where a game's time and clicks went.

use super::Playback;
use crate::games::minesweeper::course::Topic;
use crate::games::minesweeper::hint::{Proof, Scene, Tutor};
use crate::games::minesweeper::solver::SolveError;
use crate::games::minesweeper::{Cell, CellView, Game, Mark, Move, Recording};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The parts into which the playing time is cut for the curve of progress.
const SLICES: u32 = 60;
const LISTED_PAUSES: usize = 5;
/// Each pause that is looked into costs a search of the whole board.
const COSTED_PAUSES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// The playing time and the 3BV solved by then, at even intervals from the start to the end.
    pub progress: Vec<(u32, usize)>,
    /// The median time between two moves.
    pub usual_millis: u32,
    /// The five longest, longest first.
    pub pauses: Vec<Pause>,
    /// Clicks that changed nothing, took a mark off or set a question mark.
    pub wasted_clicks: usize,
    /// Flags that served no chord, once for each time that they were set.
    pub idle_flags: Vec<Cell>,
    /// Costliest first.
    pub costs: Vec<Cost>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    /// The step of the [`Playback`] after which the player paused.
    pub step: usize,
    pub millis: u32,
    /// The board during the pause. `near` is the last click.
    pub scene: Scene,
    /// What there was to see: the steps to the easiest safe cell near the last click. Empty if no
    /// cell was sure to be safe.
    pub steps: Vec<Proof>,
    /// That of the hardest step, or else [`Topic::Guess`]. `None` if the board was too complex.
    pub topic: Option<Topic>,
}

/// The time beyond the usual, in pauses of more than twice the usual, that went to one topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub topic: Topic,
    pub millis: u32,
    pub pauses: usize,
}

/// `None` if the rules refuse a move.
pub fn pace(recording: Recording) -> Option<Pace> {
    let mut playback = Playback::new(recording)?;
    let game = &playback.game().clone();
    let steps = 1..=playback.last_step();
    let times: Vec<u32> = steps.map(|step| playback.millis(step)).collect();
    let gaps = (1..).zip(times.windows(2).map(|pair| pair[1] - pair[0]));
    let mut gaps: Vec<(usize, u32)> = gaps.filter(|&(_, millis)| millis > 0).collect();
    gaps.sort_by_key(|&(_, millis)| Reverse(millis));
    let usual_millis = gaps.get(gaps.len() / 2).map_or(0, |&(_, millis)| millis);
    let is_long = |millis: u32| millis > usual_millis.saturating_mul(2);
    let long = gaps
        .iter()
        .take_while(|&&(_, millis)| is_long(millis))
        .count();
    gaps.truncate(long.clamp(LISTED_PAUSES, COSTED_PAUSES));
    let look_into = |(step, millis)| {
        playback.seek(step);
        pause(step, millis, playback.scene())
    };
    let mut pauses: Vec<Pause> = gaps.into_iter().map(look_into).collect();
    let cost = |pause: &Pause| {
        let topic = pause.topic.filter(|_| is_long(pause.millis))?;
        Some(Cost {
            topic,
            millis: pause.millis - usual_millis,
            pauses: 1,
        })
    };
    let costs = total_costs(pauses.iter().filter_map(cost));
    pauses.truncate(LISTED_PAUSES);
    let solved = |slice: u32| {
        let millis = (u64::from(game.millis()) * u64::from(slice) / u64::from(SLICES)) as u32;
        playback.seek(times.partition_point(|&time| time <= millis));
        (
            millis,
            game.board()
                .cleared_three_bv(|cell| matches!(playback.view(cell), CellView::Open(_))),
        )
    };
    let is_wasted = |action| {
        matches!(
            action,
            Move::Miss | Move::Mark(_, Mark::None | Mark::Question)
        )
    };
    Some(Pace {
        progress: (0..=SLICES).map(solved).collect(),
        usual_millis,
        pauses,
        wasted_clicks: game
            .log()
            .iter()
            .filter(|entry| is_wasted(entry.action))
            .count(),
        idle_flags: idle_flags(game),
        costs,
    })
}

/// Adds up costs by topic, such as those of several games. Costliest first.
pub fn total_costs(costs: impl IntoIterator<Item = Cost>) -> Vec<Cost> {
    let mut totals: Vec<Cost> = Vec::new();
    for cost in costs {
        match totals.iter_mut().find(|total| total.topic == cost.topic) {
            Some(total) => {
                total.millis = total.millis.saturating_add(cost.millis);
                total.pauses += cost.pauses;
            }
            None => totals.push(cost),
        }
    }
    totals.sort_by_key(|total| Reverse(total.millis));
    totals
}

fn pause(step: usize, millis: u32, scene: Scene) -> Pause {
    let steps: Result<_, SolveError> =
        Tutor::new(&scene).and_then(|mut tutor| tutor.steps_to_nearby_safety());
    let hardest = |steps: &Vec<Proof>| steps.iter().map(Topic::of).max().unwrap_or(Topic::Guess);
    Pause {
        step,
        millis,
        topic: steps.as_ref().ok().map(hardest),
        steps: steps.unwrap_or_default(),
        scene,
    }
}

fn idle_flags(game: &Game) -> Vec<Cell> {
    let mut replayed = Game::new(game.board().clone(), game.rules());
    let mut waiting = vec![false; game.grid().area()];
    let mut idle = Vec::new();
    for entry in game.log() {
        match entry.action {
            Move::Mark(cell, Mark::Flag) => {
                idle.extend(std::mem::replace(&mut waiting[cell], true).then_some(cell))
            }
            Move::Chord(cell) => {
                for next in game.grid().neighbours(cell) {
                    waiting[next] &= replayed.view(next) != CellView::Flag;
                }
            }
            _ => {}
        }
        // The rules have accepted these moves before.
        let _ = replayed.play(entry.action, entry.millis);
    }
    idle.extend(game.grid().cells().filter(|&cell| waiting[cell]));
    idle
}
