//! Making sense of many results, whatever the game.

/// A chart has no room for more.
const MAX_POINTS: usize = 24;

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

/// The means of consecutive runs of at least `min_run` values, as far as there are so many.
/// Runs differ in length by one at most, so that no point rests on far fewer games than the others.
pub fn trend(values: &[u64], min_run: usize) -> Vec<u64> {
    let points = (values.len() / min_run).clamp(1, MAX_POINTS);
    let bound = |point| point * values.len() / points;
    (0..points)
        .filter_map(|point| mean(&values[bound(point)..bound(point + 1)]))
        .collect()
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

    #[test]
    fn a_trend_averages_runs_of_games() {
        assert_eq!(trend(&[], 1), []);
        assert_eq!(trend(&[3, 1, 2], 1), [3, 1, 2]);
        assert_eq!(trend(&[100, 0, 0], 5), [33]);
        assert_eq!(trend(&[0, 100, 100, 100, 0], 2), [50, 67]);
        let many: Vec<_> = (0..2400).collect();
        assert_eq!(trend(&many, 1), Vec::from_iter((50..2400).step_by(100)));
    }
}
