//! A list practised in rounds until its words are known. A save is the [`Progress`] and a
//! [`Bookmark`].
//!
//! ```
//! use denkpause::games::hangman::practice::{Action, Direction, Practice, Progress, Start};
//! use denkpause::games::hangman::word_list::read_shipped;
//! use denkpause::games::hangman::{Settings, assignment::Assignment};
//! use denkpause::games::{daily::Day, random::seeded};
//!
//! let entries = read_shipped("word,clue\nla fenêtre,das Fenster");
//! let assignment = Assignment::new(7, &entries);
//! let (settings, progress) = (Settings::default(), Progress::new(1));
//! let mut practice = Practice::new(Start { entries, settings, assignment, progress }).unwrap();
//! let begin = practice.next_round(Direction::ToWord, Day(0), &mut seeded(1));
//! practice.play(&begin, 0).unwrap();
//! practice.play(&Action::Answer("fenêtre".into()), 4_000).unwrap();
//! assert_eq!(practice.known(Direction::ToWord), (1, 1));
//! ```

mod bookmark;
mod play;
mod progress;
pub mod spelling;

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, WordId};
use super::letters::is_letter;
use super::puzzle::letters_of;
use super::word_list::{Entry, cell};
use super::{Game, Refusal, Settings};
use crate::games::daily::Day;
use crate::games::random::Random;
use spelling::Verdict;

pub use bookmark::Bookmark;
#[cfg(feature = "links")]
pub(super) use progress::LONGEST_REST;
pub use progress::{Card, Direction, Outcome, Progress, Standing};

/// Enough for the Russian alphabet in both cases.
const MAX_SPECIAL_LETTERS: usize = 66;

/// The list may have been edited since the progress was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub entries: Vec<Entry>,
    pub settings: Settings,
    pub assignment: Assignment,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// From [`Practice::next_round`]. It ends a round that is under way.
    Begin {
        direction: Direction,
        day: Day,
        words: Vec<WordId>,
    },
    Guess(char),
    /// The field "Whole word", with its accents composed.
    Answer(String),
    /// Shows the word.
    GiveUp,
    /// Hides the word that was being studied.
    Cover,
    Next,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticePhase {
    /// Before the first round, and after each.
    Resting,
    /// Takes letters and the whole word.
    Asking,
    /// The word was not known, and is shown as it is spelled.
    Studying,
    /// It is hidden again and is to be written once. A mistake shows it again.
    Writing,
    /// Waits for [`Action::Next`].
    Done,
}

/// Why an action changed nothing. None of these costs a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeRefusal {
    Letter(Refusal),
    EmptyAnswer,
    /// A second press of Enter must not cost a second life.
    SameAnswer,
    /// It does not belong to this phase, or names words that the list lacks.
    NotNow,
}

/// The word that is being asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub word: WordId,
    /// Has its clue shown. When the clue is what is asked for, word and clue have changed places.
    pub game: Game,
    /// Set once the asking is over.
    pub outcome: Option<Outcome>,
    /// The latest answer and its verdict, until a letter is guessed or the word is covered.
    pub answer: Option<(String, Verdict)>,
    /// How often the word has come back in this round.
    pub returns: u8,
    /// The pupil's actions since the word was asked.
    actions: Vec<Action>,
}

/// The list as it is asked in one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Side {
    /// Sorted by ID.
    ids: Vec<WordId>,
    entries: Vec<Entry>,
    list_letters: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    settings: Settings,
    assignment: Assignment,
    progress: Progress,
    sides: [Side; 2],
    direction: Direction,
    day: Day,
    phase: PracticePhase,
    question: Option<Question>,
    /// Each word with how often it has come back.
    waiting: VecDeque<(WordId, u8)>,
    round: Vec<WordId>,
    last_ms: Option<u64>,
}

impl Practice {
    /// `None` for a start that cannot be played, such as one from a damaged save.
    pub fn new(
        Start {
            entries,
            settings,
            assignment,
            progress,
        }: Start,
    ) -> Option<Self> {
        let is_playable = |entry: &Entry| {
            Entry::new(&entry.word, "", "", "").is_ok_and(|tidy| tidy.word == entry.word)
        };
        if !assignment.fits(&entries) || !entries.iter().all(is_playable) {
            return None;
        }
        let mut words: Vec<(WordId, Entry)> =
            assignment.word_ids().iter().copied().zip(entries).collect();
        words.sort_by_key(|word| word.0);
        let turn = |(id, entry): &(WordId, Entry)| {
            let turned = cell::entry([&entry.clue, "", &entry.category, &entry.with_article()]);
            Some((*id, turned.ok()?))
        };
        let turnable = words.iter().filter(|_| assignment.options.both_directions);
        let turned = turnable.filter_map(turn).collect();
        let sides = [words, turned].map(|words| {
            let (ids, entries): (Vec<_>, Vec<_>) = words.into_iter().unzip();
            Side {
                list_letters: letters_of(&entries),
                ids,
                entries,
            }
        });
        Some(Self {
            settings,
            assignment,
            progress,
            sides,
            direction: Direction::ToWord,
            day: Day(0),
            phase: PracticePhase::Resting,
            question: None,
            waiting: VecDeque::new(),
            round: Vec::new(),
            last_ms: None,
        })
    }

    /// The action that begins a round. It names the words, so a save replays whatever chose them.
    pub fn next_round(&self, direction: Direction, day: Day, random: &mut Random) -> Action {
        let ids = self.sides[direction as usize].ids.clone();
        let size = self
            .assignment
            .options
            .round_size
            .map_or(ids.len(), usize::from);
        let words = self
            .progress
            .choose(ids, size.max(1), direction, day, random);
        Action::Begin {
            direction,
            day,
            words,
        }
    }

    fn side(&self) -> &Side {
        &self.sides[self.direction as usize]
    }

    fn entry(&self, word: WordId) -> Option<&Entry> {
        self.side()
            .entries
            .get(self.side().ids.binary_search(&word).ok()?)
    }

    pub fn phase(&self) -> PracticePhase {
        self.phase
    }

    /// `None` while resting.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The direction of the latest round.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// How many of the round's words have been asked, of how many.
    pub fn place(&self) -> (usize, usize) {
        let unasked = self.waiting.iter().filter(|(_, returns)| *returns == 0);
        let words = self.round.len();
        (words.saturating_sub(unasked.count()), words)
    }

    /// The words of the latest round, as they stand now.
    pub fn round(&self) -> impl Iterator<Item = (&Entry, Standing)> {
        let standing = |word| self.progress.card(word, self.direction).standing;
        self.round
            .iter()
            .filter_map(move |&word| Some((self.entry(word)?, standing(word))))
    }

    /// How many words are known, of how many. A direction that is not on offer has none.
    pub fn known(&self, direction: Direction) -> (usize, usize) {
        let ids = &self.sides[direction as usize].ids;
        let is_known = |&&word: &&WordId| self.progress.card(word, direction).standing.known;
        (ids.iter().filter(is_known).count(), ids.len())
    }

    /// The word to read aloud as its clue, and its language.
    pub fn spoken(&self) -> Option<(String, &str)> {
        let language = self.assignment.options.read_aloud.as_deref()?;
        let question = self
            .question()
            .filter(|_| self.direction == Direction::ToWord)?;
        Some((question.game.entry().with_article(), language))
    }

    /// The letters beyond A to Z in the whole list, so that they tell nothing about one word.
    pub fn special_letters(&self, direction: Direction) -> Vec<char> {
        let entries = self.sides[direction as usize].entries.iter();
        let letters = entries.flat_map(|entry| entry.word.chars());
        let special: BTreeSet<char> = letters.filter(|&c| !c.is_ascii() && is_letter(c)).collect();
        special.into_iter().take(MAX_SPECIAL_LETTERS).collect()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }
}
