//! Minesweeper's records.

use super::replays;
use super::text::{page, records as text};
use crate::records::chart::{over_time, win_rate};
use crate::records::panel::{Layout, Row, Summary, Variant, list};
use crate::records::table::{Cell, Line};
use crate::saving::day_of;
use crate::text::numbers::{hundredths, or_dash, seconds};
use crate::text::{common, daily::date, records as shared};
use denkpause::bytes;
use denkpause::games::history::{Sample, by_variant};
use denkpause::games::minesweeper::Record;
use denkpause::lifecycle::results;
use denkpause::store::Store;

const BEST_TIMES: usize = 5;

/// With its game's ID, if the replay is kept.
type Stored = (Option<u64>, Record);

const LAYOUT: Layout<Stored> = Layout {
    name: |(_, game)| text::variant(game.kind, game.spec),
    summary,
    columns: &[
        common::RESULT,
        shared::SECONDS,
        page::THREE_BV,
        page::SPEED,
        page::CLICKS,
        text::EFFICIENCY_IN_PER_CENT,
    ],
    line,
};

pub fn history(store: &Store) -> Vec<Variant> {
    let replays = results::with_replays(store, super::ABOUT.name);
    let stored = |(id, game)| (replays.binary_search(&id).is_ok().then_some(id), game);
    let records = results::records::<Record>(store, super::ABOUT.name);
    LAYOUT.variants(by_variant(
        records.into_iter().map(stored).collect(),
        |(_, game): &Stored| game.finished_at,
        |(_, game)| game.variant(),
    ))
}

pub fn daily_line(record: &[u8]) -> Option<String> {
    let game: Record = bytes::read(record)?;
    let outcome = shared::outcome(game.won, game.assisted);
    Some(match game.is_ranked() {
        true => format!("{outcome} in {}", seconds(game.stats.millis)),
        false => outcome.to_string(),
    })
}

/// A lost game has no time or speed, since a quick loss would be sorted ahead of every win.
fn line(&(replay, game): &Stored) -> Line {
    let stats = game.stats;
    let if_won = |cell: Option<Cell>| cell.filter(|_| game.won).unwrap_or(Cell::Blank);
    Line {
        finished_at: game.finished_at,
        replay: replay.map(replays::route),
        cells: vec![
            Cell::Words(shared::outcome(game.won, game.assisted).to_string()),
            if_won(Some(Cell::Hundredths((u64::from(stats.millis) + 5) / 10))),
            Cell::Whole(stats.three_bv as u64),
            if_won(stats.speed().map(Cell::Hundredths)),
            Cell::Whole(stats.clicks as u64),
            if_won(stats.efficiency().map(Cell::Whole)),
        ],
    }
}

fn summary(games: &[Stored]) -> Summary {
    let unassisted = || {
        games
            .iter()
            .map(|(_, game)| game)
            .filter(|game| !game.assisted)
    };
    let samples = |figure: fn(&Record) -> Option<u64>| -> Vec<Sample> {
        let sample = |game: &Record| Some((game.finished_at, figure(game)?));
        unassisted().filter_map(sample).collect()
    };
    let times = samples(|game| game.won.then_some(game.stats.millis.into()));
    let speeds = samples(|game| game.stats.speed().filter(|_| game.won));
    let guesses = samples(|game| Some(game.needless_guesses? as u64 * 100));
    let (rate, rate_chart) = win_rate(unassisted().map(|game| (game.finished_at, game.won)));

    let mut best: Vec<_> = games.iter().filter(|(_, game)| game.is_ranked()).collect();
    best.sort_unstable_by_key(|(_, game)| game.stats.millis);
    let best_time = best.first().map(|(_, game)| game.stats.millis);
    let best_speed = speeds.iter().map(|&(_, speed)| speed).max();
    let row = |(replay, game): &Stored| {
        let day = date(day_of(game.finished_at));
        Row(seconds(game.stats.millis), day, replay.map(replays::route))
    };
    let best = best.into_iter().take(BEST_TIMES).map(row).collect();
    Summary {
        figures: vec![
            (shared::GAMES, games.len().to_string()),
            (shared::WIN_RATE, or_dash(rate)),
            (text::BEST_TIME, or_dash(best_time.map(seconds))),
            (text::BEST_SPEED, or_dash(best_speed.map(hundredths))),
        ],
        charts: vec![
            over_time(text::TIME_TO_WIN, &times, |millis| seconds(millis as u32)),
            rate_chart,
            over_time(page::SPEED, &speeds, hundredths),
            over_time(text::NEEDLESS_GUESSES, &guesses, hundredths),
        ],
        lists: vec![list(text::BEST_TIMES, best)],
    }
}
