//! The parts that proofs are worded from. Counts are spelled out, so that they are not taken for
//! numbers on the board.

use crate::text::Text;
use denkpause::games::minesweeper::hint::{Clue, Proof};

/// A longer list of figures is no help.
const LONGEST_LIST: usize = 5;

const NOTHING: Text = Text("", "");
const COUNTS: [Text; 10] = [
    Text("no", "keine"),
    Text("one", "eine"),
    Text("two", "zwei"),
    Text("three", "drei"),
    Text("four", "vier"),
    Text("five", "fünf"),
    Text("six", "sechs"),
    Text("seven", "sieben"),
    Text("eight", "acht"),
    Text("nine", "neun"),
];

pub fn count(count: usize) -> String {
    COUNTS
        .get(count)
        .map_or_else(|| count.to_string(), Text::to_string)
}

pub fn by_count(count: usize, one: Text, several: Text) -> Text {
    if count == 1 { one } else { several }
}

pub fn mines(mines: usize) -> String {
    let noun = by_count(mines, Text("mine", "Mine"), Text("mines", "Minen"));
    format!("{} {noun}", count(mines))
}

pub fn are_left(left: usize) -> String {
    match left {
        1 => say!("Only one mine is left", "Es ist nur noch eine Mine übrig"),
        _ => say!("There are {} left", "Es sind noch {} übrig", mines(left)),
    }
}

/// One side of an argument, without its article.
fn name(clues: &[Clue], shape: Text) -> String {
    match clues {
        [clue] => say!("{shape}\u{a0}{}", "{}\u{a0}{shape}", clue.number),
        _ => say!("{shape} numbers", "Zahlen {shape}"),
    }
}

pub fn circled(proof: &Proof) -> String {
    name(&proof.clues, Text("circled", "im Kreis"))
}

pub fn boxed(proof: &Proof) -> String {
    name(&proof.rivals, Text("boxed", "im Rahmen"))
}

fn need_verb(clues: &[Clue]) -> Text {
    by_count(
        clues.len(),
        Text("needs", "braucht"),
        Text("need", "brauchen"),
    )
}

fn has_mines(clues: &[Clue]) -> bool {
    clues.iter().any(|clue| clue.needs < clue.number)
}

/// A figure of each clue, in brackets, unless there is one clue or too many.
pub fn listed(clues: &[Clue], figure: fn(&Clue) -> u8, joint: &str) -> String {
    let figures: Vec<_> = clues.iter().map(|clue| figure(clue).to_string()).collect();
    match clues.len() {
        2..=LONGEST_LIST => [" (", &figures.join(joint), ")"].concat(),
        _ => String::new(),
    }
}

pub fn sum(clues: &[Clue]) -> String {
    listed(clues, |clue| clue.needs, "\u{a0}+\u{a0}")
}

fn in_all(clues: &[Clue]) -> Text {
    by_count(clues.len(), NOTHING, Text(" in all", "zusammen "))
}

/// "still needs two mines", or "need three mines in all (1 + 2)".
pub fn need(clues: &[Clue]) -> String {
    let (verb, in_all, sum) = (need_verb(clues), in_all(clues), sum(clues));
    let still = if has_mines(clues) {
        Text("still ", "noch ")
    } else {
        NOTHING
    };
    let amount = mines(Clue::needed(clues));
    say!(
        "{still}{verb} {amount}{in_all}{sum}",
        "{verb} {in_all}{still}{amount}{sum}"
    )
}

/// "needs only one more".
pub fn need_only(clues: &[Clue]) -> String {
    let (verb, in_all, sum) = (need_verb(clues), in_all(clues), sum(clues));
    let more = if has_mines(clues) {
        Text(" more", "noch ")
    } else {
        NOTHING
    };
    let amount = count(Clue::needed(clues));
    say!(
        "{verb} only {amount}{more}{in_all}{sum}",
        "{verb} {in_all}nur {more}{amount}{sum}"
    )
}
