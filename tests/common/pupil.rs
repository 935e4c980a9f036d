//! A pupil at a practice, who takes a second for each action.

use denkpause::games::daily::Day;
use denkpause::games::hangman::assignment::{Assignment, WordId};
use denkpause::games::hangman::practice::{
    Action, Direction, Practice, PracticePhase, Progress, Start,
};
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Game, Settings};
use denkpause::games::random::seeded;

/// "w0", "w1" and so on.
pub fn numbered(count: usize) -> Vec<Entry> {
    let entry = |number| Entry::new(&format!("w{number}"), "", "", &format!("clue {number}"));
    (0..count).flat_map(entry).collect()
}

pub struct Pupil {
    pub start: Start,
    pub practice: Practice,
    pub now_ms: u64,
}

impl Pupil {
    pub fn new(entries: Vec<Entry>) -> Self {
        let assignment = Assignment::new(7, &entries);
        Self::of(entries, assignment, 1)
    }

    pub fn of(entries: Vec<Entry>, assignment: Assignment, id: u64) -> Self {
        let start = Start {
            entries,
            settings: Settings::default(),
            assignment,
            progress: Progress::new(id),
        };
        Self {
            practice: Practice::new(start.clone()).unwrap(),
            start,
            now_ms: 0,
        }
    }

    #[track_caller]
    pub fn play(&mut self, action: Action) {
        self.now_ms += 1_000;
        self.practice.play(&action, self.now_ms).unwrap();
    }

    pub fn game(&self) -> &Game {
        &self.practice.question().unwrap().game
    }

    pub fn ask(&mut self, words: &[WordId]) {
        self.play(Action::Begin {
            direction: Direction::ToWord,
            day: Day(0),
            words: words.into(),
        });
    }

    pub fn begin(&mut self, day: i32) {
        self.play(
            self.practice
                .next_round(Direction::ToWord, Day(day), &mut seeded(self.now_ms)),
        );
    }

    #[track_caller]
    pub fn answer(&mut self, answer: &str) {
        self.play(Action::Answer(answer.into()));
    }

    /// Writes the word that is shown, and goes on.
    pub fn copy(&mut self) {
        self.play(Action::Cover);
        self.answer(&self.game().entry().word.clone());
        self.play(Action::Next);
    }

    /// Plays the rest of the round, and gives the words as they were asked.
    pub fn finish(&mut self, mut knows: impl FnMut(&str) -> bool) -> Vec<String> {
        let mut asked = Vec::new();
        while self.practice.phase() == PracticePhase::Asking {
            let word = self.game().entry().word.clone();
            if knows(&word) {
                self.answer(&word);
                self.play(Action::Next);
            } else {
                self.play(Action::GiveUp);
                self.copy();
            }
            asked.push(word);
        }
        asked
    }

    pub fn round(&mut self, day: i32, knows: impl FnMut(&str) -> bool) -> Vec<String> {
        self.begin(day);
        self.finish(knows)
    }
}
