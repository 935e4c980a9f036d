//! The results, best scores and dailies of format 1, which all become outcomes.

use super::{Upgrade, first_key};
use crate::bytes;
use crate::games::daily::Day;
use crate::games::{hangman as word, minesweeper as mines, simon as tones};
use crate::lifecycle::{Playable, Summary, hangman, minesweeper, results, simon};
use crate::store::keys;
use crate::store::values::Outcome;

impl Upgrade<'_> {
    /// Format 1 did not tell a loss from an abandoned game. Unless something shows that the game
    /// was finished, it is taken as abandoned, so that its finish elsewhere outranks it.
    pub(super) fn result(&mut self, game: &str, id: u64, key: &str) -> Option<()> {
        let mut recording = None;
        let (summary, rank, is_finished) = match game {
            "minesweeper" => {
                let record: mines::Record = self.value(key)?;
                recording = self.value::<mines::Recording>(&key.replacen("result", "replay", 1));
                let replayed = recording
                    .clone()
                    .and_then(|whole| mines::Game::replay(whole).ok());
                let is_finished = record.won || replayed.is_some_and(|game| game.is_over());
                (
                    minesweeper::summary(&record),
                    record.finished_at,
                    is_finished,
                )
            }
            "simon" => {
                let record: tones::Record = self.value(key)?;
                (
                    simon::summary(&record),
                    record.finished_at,
                    record.outcome == tones::Outcome::Won,
                )
            }
            "hangman" => {
                let record: word::Record = self.value(key)?;
                let is_finished = record.won || record.misses >= record.lives.count();
                (hangman::summary(&record), record.finished_at, is_finished)
            }
            _ => return None,
        };
        let ending = self.endings.get(&id).copied().flatten();
        let outcome = Outcome {
            is_finished: is_finished || ending.is_some(),
            rank,
            tip: ending.unwrap_or(0),
            has_replay: recording.is_some(),
            is_amended: false,
            summary,
        };
        results::put(
            &mut self.store,
            game,
            id,
            &outcome,
            recording.as_ref().map(bytes::of),
        );
        Some(())
    }

    /// Simon's best scores were copies of results, but not every one still has its result.
    pub(super) fn best(&mut self, id: u64, key: &str) -> Option<()> {
        let record: tones::Record = self.value(key)?;
        let is_copy = |other: &&str| self.entries[other] == self.entries[key];
        if !self.keys_in("result/simon/").iter().any(is_copy) {
            let (rank, summary) = (record.finished_at, simon::summary(&record));
            let outcome = Outcome {
                rank,
                summary,
                ..Outcome::default()
            };
            self.store
                .put(&keys::highlights(tones::Game::NAME).key(id), &outcome);
        }
        Some(())
    }

    /// Hangman had a streak in each language, and now has one for both.
    pub(super) fn daily(&mut self, puzzle: &str, (day, has_star): (Day, bool)) -> Option<()> {
        let game = puzzle.split('-').next()?;
        let first = self
            .value::<tones::Record>(&first_key(day))
            .filter(|_| game == "simon");
        let record = first.as_ref().map(bytes::of).unwrap_or_default();
        let summary = Summary {
            has_star,
            record,
            ..Summary::default()
        };
        let outcome = Outcome {
            is_finished: true,
            summary,
            ..Outcome::default()
        };
        self.store
            .put(&keys::dailies(game).key(day.0 as u64), &outcome);
        Some(())
    }
}
