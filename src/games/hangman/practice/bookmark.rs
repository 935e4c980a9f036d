//! Where a pupil is in a round. It holds the actions of the current word only, so it stays small.

use serde::{Deserialize, Serialize};

use super::{Action, Direction, Outcome, Practice};
use crate::games::daily::Day;
use crate::games::hangman::assignment::WordId;
use crate::games::hangman::old_lesson::OldLesson;
use crate::games::hangman::word_list::Entry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    direction: Direction,
    day: Day,
    round: Vec<WordId>,
    /// The word being asked, and then those that wait, each with how often it has come back.
    words: Vec<(WordId, u8)>,
    /// The pupil's actions since the word was asked.
    actions: Vec<Action>,
}

impl Practice {
    pub fn bookmark(&self) -> Bookmark {
        let asked = self.question.iter().map(|one| (one.word, one.returns));
        Bookmark {
            direction: self.direction,
            day: self.day,
            round: self.round.clone(),
            words: asked.chain(self.waiting.iter().copied()).collect(),
            actions: (self.question.as_ref()).map_or(Vec::new(), |one| one.actions.clone()),
        }
    }

    /// Leaves the progress as it is, and passes over words that the list no longer has.
    pub fn go_to(&mut self, mut bookmark: Bookmark) {
        (self.direction, self.day) = (bookmark.direction, bookmark.day);
        let is_gone = |word: &WordId| self.entry(*word).is_none();
        if bookmark
            .words
            .first()
            .is_some_and(|(word, _)| is_gone(word))
        {
            bookmark.actions.clear();
        }
        bookmark.words.retain(|(word, _)| !is_gone(word));
        bookmark.round.retain(|word| !is_gone(word));
        (self.round, self.waiting) = (bookmark.round, bookmark.words.into());
        self.ask_next();
        // The saved progress and queue already include these actions, so both are put back after
        // the actions are replayed.
        let (progress, waiting) = (self.progress.clone(), self.waiting.clone());
        for action in &bookmark.actions {
            // A word that was corrected meanwhile may refuse some.
            let _ = self.play(action, 0);
        }
        (self.progress, self.waiting, self.last_ms) = (progress, waiting, None);
    }

    /// Goes on with a lesson that the first release saved, as one round.
    pub fn take_over(&mut self, lesson: &OldLesson, today: Day) -> Option<()> {
        let side = &self.sides[Direction::ToWord as usize];
        let id = |entry: &Entry| Some(side.ids[side.entries.iter().position(|own| own == entry)?]);
        let round: Vec<WordId> = lesson.entries().iter().map(id).collect::<Option<_>>()?;
        let (direction, guesses) = (Direction::ToWord, lesson.game()?.guesses().iter());
        for (&word, mark) in round.iter().zip(lesson.marks()) {
            let outcome = match mark.solved {
                true => Outcome::Found,
                false => Outcome::Lost,
            };
            self.progress
                .note(word, direction, outcome, mark.misses, today);
        }
        let rest = round.iter().skip(lesson.marks().len());
        self.go_to(Bookmark {
            direction,
            day: today,
            words: rest.map(|&word| (word, 0)).collect(),
            actions: guesses.map(|guess| Action::Guess(guess.key)).collect(),
            round,
        });
        Some(())
    }
}
