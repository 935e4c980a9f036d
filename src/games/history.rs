//! Making sense of many results, whatever the game.

use super::daily::Day;

/// A chart has no room for more.
const MAX_POINTS: usize = 31;
/// With games in fewer periods than this, a chart by date would hide most of what happened.
const LEAST_PERIODS: usize = 3;

/// Groups the results that compare with each other. Each group is in the order played, and the
/// group played last comes first.
pub fn by_variant<Record, Variant: PartialEq>(
    mut records: Vec<Record>,
    finished_at: fn(&Record) -> u64,
    variant: fn(&Record) -> Variant,
) -> Vec<Vec<Record>> {
    records.sort_unstable_by_key(finished_at);
    let mut groups: Vec<(Variant, Vec<Record>)> = Vec::new();
    for record in records.into_iter().rev() {
        let own = variant(&record);
        match groups.iter_mut().find(|(known, _)| *known == own) {
            Some((_, group)) => group.push(record),
            None => groups.push((own, vec![record])),
        }
    }
    groups
        .into_iter()
        .map(|(_, group)| group.into_iter().rev().collect())
        .collect()
}

/// Rounded to the nearest. `None` of nothing.
pub fn mean(values: &[u64]) -> Option<u64> {
    let count = values.len() as u64;
    let sum = values
        .iter()
        .fold(count / 2, |sum, &value| sum.saturating_add(value));
    sum.checked_div(count)
}

/// A figure of one game: its time in milliseconds since 1970, and the value.
pub type Sample = (u64, u64);

/// Means of a figure, from the first game to the last.
#[derive(Debug, PartialEq, Eq)]
pub struct Trend {
    /// How many days each point covers: one, or whole weeks. `None` if each is a run of games.
    pub days: Option<i32>,
    /// `None` where nothing was played.
    pub points: Vec<Option<u64>>,
}

/// By date where there are enough days, or else in runs of at least `min_run` games.
/// `samples` are in the order played. `None` unless that makes two points.
pub fn trend(samples: &[Sample], min_run: usize, day_of: fn(u64) -> Day) -> Option<Trend> {
    let is_enough = |dated: &Trend| dated.points.iter().flatten().count() >= LEAST_PERIODS;
    let dated = by_date(samples, day_of).filter(is_enough);
    let trend = dated.unwrap_or_else(|| by_runs(samples, min_run));
    (trend.points.len() > 1).then_some(trend)
}

fn mean_of(samples: &[Sample]) -> Option<u64> {
    mean(&Vec::from_iter(samples.iter().map(|&(_, value)| value)))
}

/// The last period ends with the last game. `None` if the days run backwards or lie too far apart,
/// as those of a forged backup may.
fn by_date(samples: &[Sample], day_of: fn(u64) -> Day) -> Option<Trend> {
    let (first, last) = (day_of(samples.first()?.0).0, day_of(samples.last()?.0).0);
    let span = last.checked_sub(first).filter(|&span| span >= 0)?;
    let days = match span / MAX_POINTS as i32 {
        0 => 1,
        needed => (needed / 7 + 1) * 7,
    };
    let mut rest = samples;
    let period = |back: i32| {
        let count = rest.partition_point(|&(at, _)| day_of(at).0 <= last - back * days);
        mean_of(rest.split_off(..count)?)
    };
    Some(Trend {
        days: Some(days),
        points: (0..=span / days).rev().map(period).collect(),
    })
}

/// Runs differ in length by one at most, so that no point rests on far fewer games than the others.
fn by_runs(samples: &[Sample], min_run: usize) -> Trend {
    let points = (samples.len() / min_run).clamp(1, MAX_POINTS);
    let bound = |point| point * samples.len() / points;
    let run = |point| mean_of(&samples[bound(point)..bound(point + 1)]);
    Trend {
        days: None,
        points: (0..points).map(run).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variant_played_last_comes_first() {
        let records = vec![(5, 'a'), (9, 'b'), (1, 'b'), (2, 'a')];
        let groups = by_variant(records, |record| record.0, |record| record.1);
        assert_eq!(groups, [[(1, 'b'), (9, 'b')], [(2, 'a'), (5, 'a')]]);
    }

    /// Here a day has ten milliseconds.
    fn charted(samples: &[Sample], min_run: usize) -> Option<(Option<i32>, Vec<Option<u64>>)> {
        let trend = trend(samples, min_run, |at| Day(at as i32 / 10))?;
        Some((trend.days, trend.points))
    }

    #[test]
    fn one_point_is_no_trend() {
        assert_eq!(charted(&[], 1), None);
        assert_eq!(charted(&[(0, 3)], 1), None);
        assert_eq!(charted(&[(0, 100), (1, 0), (2, 0)], 5), None);
    }

    #[test]
    fn games_of_a_day_or_two_are_averaged_in_runs() {
        let samples = [(0, 0), (1, 100), (2, 100), (50, 100), (51, 0)];
        assert_eq!(charted(&samples, 2), Some((None, vec![Some(50), Some(67)])));
    }

    #[test]
    fn longer_play_is_averaged_by_day_and_then_by_week() {
        let days = vec![Some(3), Some(5), None, Some(6)];
        assert_eq!(
            charted(&[(0, 2), (9, 4), (10, 5), (30, 6)], 1),
            Some((Some(1), days))
        );
        let weeks = vec![Some(2), None, None, None, Some(4), Some(6)];
        let samples = [(0, 2), (280, 4), (290, 5), (350, 7)];
        assert_eq!(charted(&samples, 1), Some((Some(7), weeks)));
    }

    #[test]
    fn times_past_the_calendar_are_averaged_in_runs() {
        // As on the page, where a late enough time wraps around to an early day.
        let day_of = |at| Day(at as i32);
        for [first, last] in [[0, (1 << 32) - 300], [1 << 31, (1 << 32) + 5]] {
            let trend = trend(&[(first, 2), (last, 4)], 1, day_of).unwrap();
            assert_eq!((trend.days, trend.points), (None, vec![Some(2), Some(4)]));
        }
    }

    #[test]
    fn any_stretch_of_time_fits_a_chart() {
        for last in 2..1500 {
            let daily: Vec<_> = (0..=last).map(|day| (day * 10, 1)).collect();
            let (_, points) = charted(&daily, 1).unwrap();
            assert!(
                points.len() <= MAX_POINTS && !points.contains(&None),
                "{last}"
            );
        }
    }
}
