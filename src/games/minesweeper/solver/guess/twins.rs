//! Twins: two layouts that differ in a few cells, and that no other cell can tell apart.

use super::super::SolveError;
use super::super::knowledge::{Knowledge, State};
use super::super::layout::Site;
use super::Candidate;
use super::lookahead::{ROUNDING, Trial};

/// A pattern that needs more unproved mines than this is too unlikely to count.
const MAX_MISSING: usize = 2;

/// A cell of a 50/50 that nothing will ever resolve. Its guess costs the same now as later, and
/// may open up the rest of the board.
pub fn unavoidable(trial: &mut Trial, cells: &[Candidate]) -> Option<Candidate> {
    let is_even = |cell: &Candidate| !cell.is_inland && (cell.risk - 0.5).abs() < ROUNDING;
    let even: Vec<Candidate> = cells.iter().copied().filter(is_even).collect();
    let knowledge = trial.base;
    for &cell in &even {
        let mut outcome = |is_mine| {
            let after = trial
                .suppose(|after| after.prove(cell.site, is_mine))
                .ok()?;
            Some(
                even.iter()
                    .map(|cell| after.state(cell.site))
                    .collect::<Vec<_>>(),
            )
        };
        let outcomes = outcome(true)?.into_iter().zip(outcome(false)?);
        let change = |(cell, states): (&Candidate, _)| match states {
            (State::Mine, State::Safe) => Some((cell.site, 1)),
            (State::Safe, State::Mine) => Some((cell.site, -1)),
            _ => None,
        };
        let changes: Vec<(Site, i32)> = even.iter().zip(outcomes).filter_map(change).collect();
        if goes_unnoticed(knowledge, &changes) {
            return Some(cell);
        }
    }
    None
}

/// Whether adding and removing these mines keeps their count and every number outside them.
fn goes_unnoticed(knowledge: &Knowledge, changes: &[(Site, i32)]) -> bool {
    let layout = knowledge.layout;
    let change_at = |site| {
        changes
            .iter()
            .find(|change| change.0 == site)
            .map_or(0, |c| c.1)
    };
    let mut watchers = changes
        .iter()
        .flat_map(|&(site, _)| layout.neighbours(site));
    changes.iter().map(|change| change.1).sum::<i32>() == 0
        && watchers.all(|site| {
            matches!(knowledge.state(site), State::Mine | State::Margin)
                || change_at(site) != 0
                || layout.neighbours(site).map(change_at).iter().sum::<i32>() == 0
        })
}

/// The chance that `site` is a mine which could swap with a neighbour unnoticed. Half of those
/// games are lost to a 50/50 later anyway, so this part of its risk comes free.
pub fn hidden_risk(trial: &mut Trial, site: Site) -> Result<f64, SolveError> {
    let knowledge = trial.base;
    let layout = knowledge.layout;
    let mut risk = 0.0;
    for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let at = |on: isize, aside: isize| {
            layout.moved(site, on * right + aside * down, on * down + aside * right)
        };
        if knowledge.state(at(1, 0)) == State::Unknown {
            let ends = [
                at(-1, -1),
                at(-1, 0),
                at(-1, 1),
                at(2, -1),
                at(2, 0),
                at(2, 1),
            ];
            risk += share(trial, &ends, &[(site, true), (at(1, 0), false)])?;
        }
    }
    // Two mines on a diagonal of a square can swap with the other diagonal.
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let at = |x: isize, y: isize| layout.moved(site, x * right, y * down);
        let square = [
            (site, true),
            (at(1, 1), true),
            (at(1, 0), false),
            (at(0, 1), false),
        ];
        if square
            .iter()
            .all(|&(site, _)| knowledge.state(site) == State::Unknown)
        {
            let corners = [at(-1, -1), at(2, -1), at(-1, 2), at(2, 2)];
            risk += share(trial, &corners, &square)?;
        }
    }
    Ok(risk)
}

/// The chance of `pattern` with mines on all the `watchers`, unless that is far-fetched.
fn share(
    trial: &mut Trial,
    watchers: &[Site],
    pattern: &[(Site, bool)],
) -> Result<f64, SolveError> {
    let mut missing = Vec::new();
    for &site in watchers {
        match trial.base.state(site) {
            State::Mine | State::Margin => {}
            State::Unknown if missing.len() < MAX_MISSING => missing.push((site, true)),
            _ => return Ok(0.0),
        }
    }
    trial.chance_of(|after| {
        for &(site, is_mine) in missing.iter().chain(pattern) {
            after.prove(site, is_mine);
        }
    })
}
