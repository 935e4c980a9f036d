//! Proofs by contradiction in words.

use super::phrases::{are_left, boxed, circled, mines};
use crate::text::Text;
use denkpause::games::minesweeper::Cell;
use denkpause::games::minesweeper::hint::{LONGEST_CHAIN, Proof};

/// The names of the supposed cells, on the board and in the sentence.
const LETTERS: [&str; LONGEST_CHAIN] = ["A", "B", "C", "D", "E", "F", "G", "H"];

/// For the board, where the first is also what is proved.
pub fn names(proof: &Proof) -> impl Iterator<Item = Text> {
    let first = match proof.safe.is_empty() {
        true => Text("A, certainly a mine", "A, sicher eine Mine"),
        false => Text("A, certainly safe", "A, sicher"),
    };
    let others = LETTERS[1..].iter().map(|&letter| Text(letter, letter));
    [first].into_iter().chain(others)
}

fn state(is_mine: bool) -> Text {
    match is_mine {
        true => Text("a mine", "eine Mine"),
        false => Text("safe", "sicher"),
    }
}

/// "B and C safe, then D a mine".
fn consequences(proof: &Proof) -> String {
    let mut letters = &LETTERS[1..];
    let runs = proof.supposed[1..].chunk_by(|one, next| one.1 == next.1);
    let part = |run: &[(Cell, bool)]| {
        let (others, last) = (letters[..run.len() - 1].join(", "), letters[run.len() - 1]);
        letters = &letters[run.len()..];
        match run {
            &[(_, is_mine)] => format!("{last}\u{a0}{}", state(is_mine)),
            [(_, true), ..] => say!("{others} and {last} mines", "{others} und {last} Minen"),
            _ => say!("{others} and {last} safe", "{others} und {last} sicher"),
        }
    };
    let parts: Vec<String> = runs.map(part).collect();
    parts.join(Text(", then ", ", dann ").get())
}

pub fn explain(
    proof: &Proof,
    mines_left: Option<usize>,
    too_many: bool,
    bound: Option<usize>,
) -> String {
    let count = mines_left.map_or_else(String::new, |left| are_left(left) + ". ");
    let (circled, boxed, forced) = (circled(proof), boxed(proof), consequences(proof));
    let count_forces = mines_left.is_some() && !proof.rivals.is_empty();
    let cause = match (proof.clues.is_empty(), count_forces) {
        (true, _) => say!("mine count", "der Minenzahl"),
        (_, true) => say!(
            "{circled} and the mine count",
            "der {circled} und der Minenzahl"
        ),
        (_, false) => say!("{circled}", "der {circled}"),
    };
    let held = |bound| match (too_many, bound) {
        (true, _) => say!("at least {}", "mindestens {}", mines(bound)),
        (false, 0) => say!("no mine", "keine Mine"),
        (false, _) => say!("at most {}", "höchstens {}", mines(bound)),
    };
    let follows = match bound.map(held) {
        None => say!(
            "The {cause} would make {forced}.",
            "Wegen {cause} hieße das: {forced}."
        ),
        Some(held) if forced.is_empty() => say!(
            "The {cause} would then put {held} in the striped cells.",
            "Wegen {cause} enthielten die gestreiften Felder dann {held}."
        ),
        Some(held) => say!(
            "The {cause} would make {forced}, and then put {held} in the striped cells.",
            "Wegen {cause} hieße das: {forced}. Die gestreiften Felder enthielten dann {held}."
        ),
    };
    let victim = match proof.rivals.is_empty() {
        true => say!("the board", "das Brett"),
        false => say!("the {boxed}", "die {boxed}"),
    };
    let amount = match too_many {
        true => Text("too many", "zu viele"),
        false => Text("too few", "zu wenige"),
    };
    let is_mine = proof.safe.is_empty();
    let (supposed, truth) = (state(!is_mine), state(is_mine));
    say!(
        "{count}Suppose A were {supposed}. {follows} That leaves {victim} with {amount} mines, so A is {truth}.",
        "{count}Angenommen, A wäre {supposed}. {follows} Damit hätte {victim} aber {amount} Minen. Also ist A {truth}."
    )
}
