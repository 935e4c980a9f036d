//! What each action of a pupil does to the round.

use super::spelling::{Verdict, judge};
use super::{Action, Outcome, Practice, PracticePhase, PracticeRefusal, Question};
use crate::games::hangman::{Game, Move, Puzzle, Secret, Spelling, Status};

/// A longer gap between two actions is a break, and counts as this much.
const LONGEST_THOUGHT_MS: u64 = 60_000;
/// How often a word comes back within a round. The limit lets a round end even for a pupil who
/// knows none of its words.
const MAX_RETURNS: u8 = 2;

impl Practice {
    pub fn play(&mut self, action: &Action, at_ms: u64) -> Result<(), PracticeRefusal> {
        let was_resting = self.phase == PracticePhase::Resting;
        match (action, self.phase, &mut self.question) {
            (
                Action::Begin {
                    direction,
                    day,
                    words,
                },
                ..,
            ) => {
                let ids = &self.sides[*direction as usize].ids;
                if words.is_empty() || !words.iter().all(|word| ids.binary_search(word).is_ok()) {
                    return Err(PracticeRefusal::NotNow);
                }
                (self.direction, self.day, self.round) = (*direction, *day, words.clone());
                self.waiting = words.iter().map(|&word| (word, 0)).collect();
                self.ask_next();
            }
            (Action::Guess(letter), PracticePhase::Asking, Some(question)) => {
                question
                    .game
                    .play(Move::Guess(*letter))
                    .map_err(PracticeRefusal::Letter)?;
                question.answer = None;
            }
            (
                Action::Answer(answer),
                PracticePhase::Asking | PracticePhase::Writing,
                Some(question),
            ) => {
                if answer.trim().is_empty() {
                    return Err(PracticeRefusal::EmptyAnswer);
                } else if question
                    .answer
                    .as_ref()
                    .is_some_and(|last| last.0 == *answer)
                {
                    return Err(PracticeRefusal::SameAnswer);
                }
                let a_to_z = self.settings.spelling == Spelling::AToZ;
                let verdict = judge(
                    question.game.entry(),
                    answer,
                    self.assignment.options.strict,
                    a_to_z,
                );
                match (self.phase, verdict == Verdict::Right) {
                    (PracticePhase::Asking, is_right) => question.game.answer(is_right),
                    (_, true) => self.phase = PracticePhase::Done,
                    (_, false) => self.phase = PracticePhase::Studying,
                }
                question.answer = Some((answer.clone(), verdict));
            }
            (Action::GiveUp, PracticePhase::Asking, Some(question)) => question.game.give_up(),
            (Action::GiveUp, PracticePhase::Writing, _) => self.phase = PracticePhase::Studying,
            (Action::Cover, PracticePhase::Studying, Some(question)) => {
                (question.answer, self.phase) = (None, PracticePhase::Writing)
            }
            (Action::Next, PracticePhase::Done, _) => self.ask_next(),
            (Action::Stop, _, Some(_)) => {
                self.waiting.clear();
                self.ask_next();
            }
            _ => return Err(PracticeRefusal::NotNow),
        }
        if let Some(question) = &mut self.question
            && !matches!(action, Action::Begin { .. } | Action::Next)
        {
            question.actions.push(action.clone());
        }
        self.settle();
        if let Some(last_ms) = self.last_ms.replace(at_ms).filter(|_| !was_resting) {
            let spent = at_ms.saturating_sub(last_ms).min(LONGEST_THOUGHT_MS);
            self.progress.practised_ms = self.progress.practised_ms.saturating_add(spent);
        }
        Ok(())
    }

    pub(super) fn ask_next(&mut self) {
        self.question = self.waiting.pop_front().and_then(|(word, returns)| {
            let puzzle = Puzzle {
                secret: Secret::Clued(self.entry(word)?.clone()),
                list_letters: self.side().list_letters.clone(),
                settings: self.settings,
            };
            let game = Game::with_case(puzzle, self.assignment.options.original_case)?;
            Some(Question {
                word,
                game,
                outcome: None,
                answer: None,
                returns,
                actions: Vec::new(),
            })
        });
        self.phase = if self.question.is_some() {
            PracticePhase::Asking
        } else {
            PracticePhase::Resting
        };
    }

    /// Takes note of an asking that has just ended, and lets the word come back if need be.
    fn settle(&mut self) {
        let Some(question) = self
            .question
            .as_mut()
            .filter(|asked| asked.outcome.is_none())
        else {
            return;
        };
        // The gap is how many other words are asked before this one comes back.
        let (outcome, gap) = match question.game.status() {
            Status::Playing => return,
            Status::Won if question.game.guesses().is_empty() => (Outcome::Known, None),
            Status::Won => (Outcome::Found, Some(4)),
            Status::Lost => (Outcome::Lost, Some(2)),
        };
        question.outcome = Some(outcome);
        let is_written = matches!(question.answer, Some((_, Verdict::Right)));
        self.phase = if is_written {
            PracticePhase::Done
        } else {
            PracticePhase::Studying
        };
        self.progress.note(
            question.word,
            self.direction,
            outcome,
            question.game.misses(),
            self.day,
        );
        // The last word of a round does not come back: the pupil would only copy it.
        if let Some(gap) =
            gap.filter(|_| question.returns < MAX_RETURNS && !self.waiting.is_empty())
        {
            self.waiting.insert(
                self.waiting.len().min(gap),
                (question.word, question.returns + 1),
            );
        }
    }
}
