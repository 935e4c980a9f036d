//! Reads what the release with format 1 stored, in a profile or a backup.
//!
//! The result depends on nothing but the input. So an upgrade that was interrupted can be done
//! again, and an old backup merges with an upgraded profile like any other.

use super::hangman::{self, Word};
use super::lists::{self, Draft, Version};
use super::{Clock, Phase, Playable, Slot, Source, Summary, log, minesweeper, results, simon};
use crate::bytes;
use crate::games::daily::Day;
use crate::games::hangman::old_lesson::{OldLesson, Plan};
use crate::games::hangman::word_list::SavedList;
use crate::games::{hangman as word, minesweeper as mines, simon as tones};
use crate::store::backup::{Backup, Refusal};
use crate::store::values::{Chunk, Outcome, Ranked};
use crate::store::{FORMAT, Row, Store, keys};
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::ops::Bound;

/// Settings of format 1 that are part of the saves now.
pub const RETIRED_SETTINGS: [&str; 4] = [
    "minesweeper.clock",
    "minesweeper.daily-clock",
    "minesweeper.link-clock",
    "device.endings",
];

/// A backup file of any released format, in the current one.
pub fn read_backup(file: &[u8]) -> Result<Backup, Refusal> {
    let (version, mut backup) = Backup::from_file(file)?;
    if version < FORMAT {
        backup.rows = from_format_1(&backup).rows();
        backup
            .settings
            .retain(|(name, _)| !RETIRED_SETTINGS.contains(&&**name));
    }
    Ok(backup)
}

/// What cannot be read is set aside.
pub fn from_format_1(old: &Backup) -> Store {
    let mut upgrade = Upgrade {
        settings: &old.settings,
        entries: old
            .rows
            .iter()
            .map(|row| (&*row.name, &*row.bytes))
            .collect(),
        store: Store::new(),
        endings: BTreeMap::new(),
    };
    // Results need to know how their logs ended.
    let (games, others): (Vec<&Row>, _) = old
        .rows
        .iter()
        .partition(|row| row.name.starts_with("game/"));
    for row in games.into_iter().chain(others) {
        if upgrade.entry(&row.name).is_none() {
            upgrade.store.set_aside(bytes::of(row));
        }
    }
    for game in [mines::Game::NAME, tones::Game::NAME, word::Game::NAME] {
        results::tidy(&mut upgrade.store, game);
    }
    upgrade.store
}

/// The value of `game/<slot>/<id>`.
#[derive(Clone, Copy, Deserialize)]
struct Head {
    id: u64,
    rank: u64,
    is_unfinished: bool,
}

/// A saved game: the name of its slot, its head, and its log without the version.
type OldGame<'a> = (&'a str, Head, &'a [u8]);

struct Upgrade<'a> {
    settings: &'a [(String, String)],
    entries: BTreeMap<&'a str, &'a [u8]>,
    store: Store,
    /// For each game that was read, the chunk at which it first ended.
    endings: BTreeMap<u64, Option<u64>>,
}

impl<'a> Upgrade<'a> {
    fn value<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        bytes::read(self.entries.get(key)?.strip_prefix(&[1])?)
    }

    fn keys_in(&self, folder: &str) -> Vec<&'a str> {
        let onwards = self
            .entries
            .range::<str, _>((Bound::Included(folder), Bound::Unbounded));
        let onwards = onwards.map(|(key, _)| *key);
        onwards.take_while(|key| key.starts_with(folder)).collect()
    }

    fn entry(&mut self, key: &str) -> Option<()> {
        let path: Vec<&str> = key.split('/').collect();
        let id = path.last().and_then(|last| keys::parse_hex(last));
        match path[..] {
            ["game", slot, _] => self.game(slot, self.value(key)?),
            ["log", _, game, _] => self.endings.get(&keys::parse_hex(game)?).map(drop),
            ["result", game, _] => self.result(game, id?, key),
            ["best", "simon", _] => self.best(id?, key),
            ["daily", puzzle, _] => self.daily(puzzle, self.value(key)?),
            // These go with their result or their day.
            ["replay" | "replayable" | "first", ..] => Some(()),
            ["list", _] => self.list(id?, key),
            ["draft", "list", address] => self.draft(id?, &["list/", address].concat(), key),
            ["deck", "hangman", code] => {
                let language = [
                    ("de", word::WordLanguage::German),
                    ("en", word::WordLanguage::English),
                ];
                let (_, language) = language.into_iter().find(|(known, _)| *known == code)?;
                let deck = self.value(key)?;
                hangman::keep_deck(&mut self.store, language, &deck);
                Some(())
            }
            _ => None,
        }
    }

    fn game(&mut self, slot: &str, head: Head) -> Option<()> {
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
            let visit = Ranked {
                rank: head.rank,
                bytes: Vec::new(),
            };
            self.store.put(&slot.visits().key(slot.number()), &visit);
        }
        if let Some(tip) = ending {
            // The game's result, if it has one, takes this one's place by having a rank.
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

    /// Format 1 did not tell a loss from an abandoned game. Unless something shows that the game
    /// was finished, it is taken as abandoned, so that its finish elsewhere outranks it.
    fn result(&mut self, game: &str, id: u64, key: &str) -> Option<()> {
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
    fn best(&mut self, id: u64, key: &str) -> Option<()> {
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
    fn daily(&mut self, puzzle: &str, (day, has_star): (Day, bool)) -> Option<()> {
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

    fn list(&mut self, id: u64, key: &str) -> Option<()> {
        // A list's ID began with the time of its saving.
        let version = Version::new(self.value(key)?, id >> 20, id);
        lists::put(&mut self.store, id, &version);
        Some(())
    }

    /// A draft whose list is gone becomes a list, since nothing else would lead to it.
    fn draft(&mut self, address: u64, list_key: &str, key: &str) -> Option<()> {
        let list = self.value(key)?;
        match self.value::<SavedList>(list_key) {
            Some(saved) => {
                let base = lists::words_id(&saved.list);
                lists::keep_draft(
                    &mut self.store,
                    address,
                    &Draft {
                        address,
                        base,
                        list,
                    },
                    0,
                );
            }
            None => {
                let id = lists::words_id(&list);
                let saved = SavedList {
                    list,
                    ..SavedList::default()
                };
                lists::put(&mut self.store, id, &Version::new(saved, address >> 20, id));
            }
        }
        Some(())
    }
}

/// Where Simon's first attempt of a day was kept.
fn first_key(day: Day) -> String {
    ["first/simon/", &keys::hex(day.0 as u64)].concat()
}
