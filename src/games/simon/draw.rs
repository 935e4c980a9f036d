//! Drawing steps.

use super::{Pad, Variant};
use crate::games::random::Random;
use rand::seq::IndexedRandom;

/// A step to follow `sequence`, drawn evenly from the pads that may.
pub fn next_step(sequence: &[Pad], variant: Variant, random: &mut Random) -> Pad {
    let barred = dull_step(sequence).filter(|_| variant.never_dull);
    let mut allowed = variant.buttons.pads().to_vec();
    allowed.retain(|&pad| Some(pad) != barred);
    let Some(&pad) = allowed.choose(random) else {
        unreachable!("at most one of four pads is barred")
    };
    pad
}

/// The step that would complete AAA or ABABAB.
fn dull_step(sequence: &[Pad]) -> Option<Pad> {
    match *sequence {
        [.., a, b] if a == b => Some(a),
        [.., a, b, c, d, e] if [a, b, a] == [c, d, e] => Some(b),
        _ => None,
    }
}
