//! Where a training starts, and when it ends.

use super::{Record, Variant};
use crate::games::history::mean;

/// This many misses end it.
pub const MISSES: usize = 3;
const BEGINNERS_LENGTH: usize = 3;
const RECENT_GAMES: usize = 5;
/// The rounds that lead up to the player's level.
const WARM_UP: usize = 2;

/// A little under the mean of the latest games like this one. `played` is in any order.
///
/// Growing sequences do not count: they are learnt round by round, so they get much longer.
pub fn first_length(variant: Variant, played: &[Record]) -> usize {
    let is_alike = |other: Variant| {
        other.mode.is_fresh() && (other.cue, other.buttons) == (variant.cue, variant.buttons)
    };
    let mut recent = Vec::new();
    for game in played.iter().filter(|game| is_alike(game.variant)) {
        let place = recent.partition_point(|&(at, _)| at > game.finished_at);
        recent.insert(place, (game.finished_at, game.reached() as u64));
        recent.truncate(RECENT_GAMES);
    }
    let spans: Vec<u64> = recent.into_iter().map(|(_, span)| span).collect();
    mean(&spans).map_or(BEGINNERS_LENGTH, |level| {
        (level as usize).saturating_sub(WARM_UP).max(1)
    })
}
