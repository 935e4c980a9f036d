//! Proofs by contradiction in words.

use super::phrases::{are_left, boxed, circled};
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
        false => Text("safe", "frei"),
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
            _ => say!("{others} and {last} safe", "{others} und {last} frei"),
        }
    };
    let parts: Vec<String> = runs.map(part).collect();
    parts.join(Text(", then ", ", dann ").get())
}

pub fn explain(proof: &Proof, mines_left: Option<usize>, too_many: bool) -> String {
    let count = mines_left.map_or_else(String::new, |left| are_left(left) + ". ");
    let (circled, boxed, forced) = (circled(proof), boxed(proof), consequences(proof));
    let count_forces = mines_left.is_some() && !proof.rivals.is_empty();
    let cause = match (proof.clues.is_empty(), count_forces) {
        (true, _) => say!("The mine count", "der Minenzahl"),
        (_, true) => say!(
            "The {circled} and the mine count",
            "der {circled} und der Minenzahl"
        ),
        (_, false) => say!("The {circled}", "der {circled}"),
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
        "{count}Suppose A were {supposed}. {cause} would make {forced}. That leaves {victim} with {amount} mines, so A is {truth}.",
        "{count}Angenommen, A wäre {supposed}. Wegen {cause} hieße das: {forced}. Damit hätte {victim} aber {amount} Minen. Also ist A {truth}."
    )
}
