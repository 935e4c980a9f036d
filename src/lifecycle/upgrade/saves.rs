//! The saved games of format 1, whose logs become chunks.

use super::{RETIRED_SETTINGS, Upgrade, first_key};
use crate::bytes;
use crate::games::daily::Day;
use crate::games::hangman::old_lesson::{OldLesson, Plan};
use crate::games::{hangman as word, minesweeper as mines, simon as tones};
use crate::lifecycle::hangman::Word;
use crate::lifecycle::{Clock, Phase, Playable, Slot, Source, log, minesweeper, results};
use crate::store::keys;
use crate::store::values::{Chunk, Outcome};
use serde::Deserialize;

/// The value of `game/<slot>/<id>`.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Head {
    id: u64,
    rank: u64,
    is_unfinished: bool,
}

/// A saved game: the name of its slot, its head, and its log without the version.
type OldGame<'a> = (&'a str, Head, &'a [u8]);

impl Upgrade<'_> {
    pub(super) fn game(&mut self, slot: &str, head: Head) -> Option<()> {
        let rows = self.keys_in(&format!("log/{slot}/{}/", keys::hex(head.id)));
        let log: Vec<u8> = rows
            .iter()
            .flat_map(|key| self.entries[key])
            .copied()
            .collect();
        let log = log.strip_prefix(&[1])?;
        let old = |moves| (slot, head, moves);
        let own_or_daily = |day: Option<Day>| day.map_or(Source::Own, Source::Daily);
        if slot.starts_with("minesweeper") {
            let (puzzle, moves): (mines::Puzzle, _) = bytes::take(log)?;
            let source = match puzzle.kind {
                mines::Kind::Daily(day) => Source::Daily(day),
                mines::Kind::Given => minesweeper::shared(&puzzle.board),
                _ => Source::Own,
            };
            // A daily board that was played again began as assisted.
            let first = bytes::take::<mines::Entry>(moves).map(|(first, _)| first.action);
            let is_repeat = source != Source::Own && first == Some(mines::Move::Assist);
            return self.log::<mines::Game>(old(moves), source, puzzle, is_repeat);
        }
        if slot.starts_with("simon") {
            let (puzzle, moves): (tones::Puzzle, _) = bytes::take(log)?;
            let result = self
                .entries
                .get(&*["result/simon/", &keys::hex(head.id)].concat());
            let first = puzzle
                .day
                .and_then(|day| self.entries.get(&*first_key(day)));
            let is_repeat = first.is_some() && first != result;
            return self.log::<tones::Game>(
                old(moves),
                own_or_daily(puzzle.day),
                puzzle,
                is_repeat,
            );
        }
        let link = slot
            .strip_prefix("hangman-link-")
            .and_then(keys::parse_hex)
            .map(Source::Shared);
        // A link's slot does not tell whether it holds a list or one word.
        let lesson = link.zip(bytes::take::<Plan>(log));
        lesson
            .and_then(|(source, (plan, steps))| {
                self.log::<OldLesson>(old(steps), source, plan, false)
            })
            .or_else(|| {
                let ((puzzle, day), moves): ((word::Puzzle, _), _) = bytes::take(log)?;
                let friend = (slot == "hangman-two-players").then_some(Source::Friend);
                let source = link.or(friend).unwrap_or(own_or_daily(day));
                self.log::<word::Game>(old(moves), source, Word::from(puzzle), false)
            })
    }

    fn log<G: Playable>(
        &mut self,
        (old_slot, head, mut rest): OldGame,
        source: Source,
        puzzle: G::Puzzle,
        is_repeat: bool,
    ) -> Option<()> {
        let mut game = G::set_up(&puzzle)?;
        let mut moves = Vec::new();
        while !rest.is_empty() {
            let (played, after) = bytes::take(rest).filter(|(played, _)| game.redo(played))?;
            moves.push((bytes::of(&played), game.is_over()));
            rest = after;
        }
        let slot = Slot::new(G::NAME, source);
        let was_given_up = !game.is_over() && self.has_attempt(old_slot, source);
        let mut chunk = Chunk {
            game: head.id,
            counts: matches!(source, Source::Own | Source::Daily(_)) && !is_repeat && !was_given_up,
            reached: head.rank,
            bytes: bytes::of(&puzzle),
            ..Chunk::default()
        };
        let (mut tip, mut ending) = (head.id, None);
        self.store.put(&slot.chunks().key(tip), &chunk);
        chunk.bytes.clear();
        for (bytes, is_over) in moves {
            tip = log::append(
                &mut self.store,
                slot,
                tip,
                Chunk {
                    bytes,
                    ..chunk.clone()
                },
            );
            ending = ending.or(is_over.then_some(tip));
        }
        let mut chunk = self.store.get(&slot.chunks().key(tip))?;
        if game.is_over() {
            chunk.phase = Phase::Over;
        } else if head.is_unfinished {
            chunk.phase = Phase::UnderWay;
            chunk.clock = self.clock(head.id);
            if self.is_way_back(old_slot, head, source) {
                chunk.left = head.rank.saturating_add(1);
            }
        }
        self.store.put(&slot.chunks().key(tip), &chunk);
        if matches!(source, Source::Daily(_) | Source::Shared(_)) {
            self.store
                .raise(&slot.visits().key(slot.number()), head.rank);
        }
        if let Some(tip) = ending {
            // A placeholder. Of two finishes the lower rank stands, so the game's real result
            // replaces this one if there is any.
            let outcome = Outcome {
                is_finished: true,
                rank: u64::MAX,
                tip,
                ..Outcome::default()
            };
            results::put(&mut self.store, G::NAME, head.id, &outcome, None);
        }
        self.endings.insert(head.id, ending);
        Some(())
    }

    /// Whether it is the unfinished game that the slot's current one replaced.
    fn is_way_back(&self, old_slot: &str, head: Head, source: Source) -> bool {
        let heads = self.keys_in(&format!("game/{old_slot}/")).into_iter();
        let later = heads
            .filter_map(|key| self.value::<Head>(key))
            .filter(|other| other.rank > head.rank);
        // Each day and each shared board has a slot of its own now, where nothing has replaced it.
        let is_alone = match source {
            Source::Daily(_) => !self.has_attempt(old_slot, source),
            _ => old_slot == "minesweeper-link",
        };
        later.count() == 1 && !is_alone
    }

    /// Whether this is a day whose attempt had ended.
    fn has_attempt(&self, old_slot: &str, source: Source) -> bool {
        let key = |day: Day| {
            format!(
                "daily/{}/{}",
                old_slot.replace("-daily", ""),
                keys::hex(day.0 as u64)
            )
        };
        matches!(source, Source::Daily(day) if self.entries.contains_key(&*key(day)))
    }

    fn clock(&self, id: u64) -> Clock {
        let clocks = self
            .settings
            .iter()
            .filter(|(name, _)| RETIRED_SETTINGS.contains(&&**name));
        let noted =
            clocks.filter_map(|(_, note)| note.strip_prefix(&format!("{id} "))?.parse().ok());
        Clock {
            millis: noted.max().unwrap_or(0),
            switches: 0,
        }
    }
}
