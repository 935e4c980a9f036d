//! The next word of the player's own game.

use super::options::Options;
use denkpause::games::hangman::deck::{Deck, select};
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Difficulty, Puzzle};
use denkpause::games::random::Random;
use denkpause::lifecycle::hangman::Word;

/// `None` for an empty list.
pub type Deal = fn(&[Entry], Options, &mut Deck, &mut Random) -> Option<Word>;

/// Whether [`any_word`] will do, so that a first visit need not download [`chosen_word`].
pub fn is_unrestricted(chosen: &Options) -> bool {
    !chosen.sly && chosen.category.is_empty() && chosen.difficulty == Difficulty::Mixed
}

pub fn any_word(
    list: &[Entry],
    chosen: Options,
    deck: &mut Deck,
    random: &mut Random,
) -> Option<Word> {
    let entry = deck.draw(&Vec::from_iter(list), random)?;
    Some(Word {
        puzzle: Puzzle::new(entry, list, chosen.settings),
        drawn_from: Some((chosen.category, chosen.difficulty)),
    })
}

pub fn chosen_word(
    list: &[Entry],
    chosen: Options,
    deck: &mut Deck,
    random: &mut Random,
) -> Option<Word> {
    let Options {
        settings,
        category,
        difficulty,
        sly,
    } = chosen;
    let entry = deck.draw(&select(list, &category, difficulty, settings), random)?;
    if sly {
        return Some(Puzzle::sly(entry, list, settings, random).into());
    }
    let puzzle = Puzzle::new(entry, list, settings);
    Some(Word {
        puzzle: match difficulty {
            Difficulty::Easy => puzzle.with_clue_shown(),
            _ => puzzle,
        },
        drawn_from: Some((category, difficulty)),
    })
}
