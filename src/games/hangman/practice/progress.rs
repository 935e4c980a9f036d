//! What one pupil knows of one list, and which words are due.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::games::daily::Day;
use crate::games::hangman::assignment::WordId;
use crate::games::random::Random;

/// The days until a word returns that was known at once.
pub(in crate::games::hangman) const LONGEST_REST: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// The clue is shown and the word is asked for. This is what scores and results count.
    ToWord,
    ToClue,
}

/// How one asking of a word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Written rightly, with no letter guessed.
    Known,
    /// Found with the help of letters.
    Found,
    Lost,
}

/// How a word stands. The default is a word that was never asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Standing {
    /// By its latest asking.
    pub known: bool,
    /// Up to 7: one for each asking that needed letters or a second try, and two for each lost.
    pub trouble: u8,
}

impl Standing {
    pub fn is_tried(self) -> bool {
        self != Self::default()
    }

    /// The four bits that hand-ins and learning platforms keep.
    pub fn bits(self) -> u8 {
        u8::from(self.known) << 3 | self.trouble.min(7)
    }

    pub fn from_bits(bits: u8) -> Self {
        Self {
            known: bits & 8 != 0,
            trouble: bits & 7,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub standing: Standing,
    /// When a tried word should come back.
    pub due: Day,
}

impl Card {
    pub const NEW: Self = Self {
        standing: Standing {
            known: false,
            trouble: 0,
        },
        due: Day(0),
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Random, so that two pupils with one name stay apart.
    pub pupil: u64,
    /// Time spent practising, without the breaks.
    pub practised_ms: u64,
    /// For each [`Direction`], by [`WordId`]. Words past the end are new.
    pub(in crate::games::hangman) cards: [Vec<Card>; 2],
}

impl Progress {
    pub fn new(pupil: u64) -> Self {
        Self {
            pupil,
            practised_ms: 0,
            cards: Default::default(),
        }
    }

    pub fn card(&self, word: WordId, direction: Direction) -> Card {
        let cards = &self.cards[direction as usize];
        cards.get(word as usize).copied().unwrap_or(Card::NEW)
    }

    pub fn set_card(&mut self, word: WordId, direction: Direction, card: Card) {
        let cards = &mut self.cards[direction as usize];
        cards.resize(cards.len().max(word as usize + 1), Card::NEW);
        cards[word as usize] = card;
    }

    pub(super) fn note(
        &mut self,
        word: WordId,
        direction: Direction,
        outcome: Outcome,
        misses: usize,
        today: Day,
    ) {
        let before = self.card(word, direction).standing;
        let added = match outcome {
            Outcome::Known => u8::from(misses > 0),
            Outcome::Found => 1,
            Outcome::Lost => 2,
        };
        let trouble = before.trouble.saturating_add(added).min(7);
        let rest = match outcome {
            Outcome::Lost => 0,
            Outcome::Found => 1,
            Outcome::Known if before.known && added == 0 => LONGEST_REST,
            Outcome::Known => (LONGEST_REST >> trouble).max(1),
        };
        let card = Card {
            standing: Standing {
                known: outcome == Outcome::Known,
                trouble,
            },
            due: Day(today.0.saturating_add(rest)),
        };
        self.set_card(word, direction, card);
    }

    /// Due words take up to half a round, so that new ones come too. Then follow the other words
    /// that are not known, and last the known ones. Within each kind the worst go first.
    pub(super) fn choose(
        &self,
        mut words: Vec<WordId>,
        size: usize,
        direction: Direction,
        today: Day,
        random: &mut Random,
    ) -> Vec<WordId> {
        let card = |word: &WordId| self.card(*word, direction);
        words.shuffle(random);
        words.sort_by_key(|word| {
            let Card { standing, due } = card(word);
            (
                standing.known,
                standing.is_tried(),
                due,
                Reverse(standing.trouble),
            )
        });
        let is_due = |word: &WordId| card(word).standing.is_tried() && card(word).due <= today;
        let mut round: Vec<WordId> = words
            .iter()
            .copied()
            .filter(is_due)
            .take(size / 2)
            .collect();
        let mut taken = round.clone();
        taken.sort_unstable();
        words.retain(|word| taken.binary_search(word).is_err());
        // A known word that is not due fills a round only when all are known.
        let is_open = |word: &WordId| !card(word).standing.known || is_due(word);
        if !round.is_empty() || words.iter().any(is_open) {
            words.retain(is_open);
        }
        round.extend(words.into_iter().take(size - taken.len()));
        round.shuffle(random);
        round
    }
}
