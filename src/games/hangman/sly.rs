//! Sly mode: of all truthful answers to a guess, give the one that leaves the most words.

use super::alphabet::Slot;

/// The most words that the computer dodges between.
pub const MAX_WORDS: usize = 500;

/// Whether two words look alike where `key` uncovers them or, without a key, from the start.
pub(super) fn agree(one: &[Slot], other: &[Slot], key: Option<char>) -> bool {
    let alike = |(a, b): (&Slot, &Slot)| (a.key != key && b.key != key) || a == b;
    one.len() == other.len() && one.iter().zip(other).all(alike)
}

/// Which of the `possible` words are left after the answer to `key`. Their order is kept.
pub(super) fn dodge(
    words: &[Vec<Slot>],
    possible: &[usize],
    key: char,
    last_life: bool,
) -> Vec<usize> {
    let mut answers: Vec<Vec<usize>> = Vec::new();
    for &word in possible {
        let same = |answer: &&mut Vec<usize>| agree(&words[answer[0]], &words[word], Some(key));
        match answers.iter_mut().find(same) {
            Some(answer) => answer.push(word),
            None => answers.push(vec![word]),
        }
    }
    let merit = |answer: &Vec<usize>| {
        let miss = words[answer[0]].iter().all(|slot| slot.key != Some(key));
        (miss && last_life, answer.len(), miss)
    };
    // Reversed, because `max_by_key` takes the last of equals, and a tie should keep the word held.
    let best = answers.into_iter().rev().max_by_key(merit);
    best.unwrap_or_default()
}
