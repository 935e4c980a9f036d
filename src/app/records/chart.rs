//! A figure over time, as a small bar chart.

use crate::saving::day_of;
use crate::text::daily::date;
use crate::text::numbers::per_cent;
use crate::text::{Text, records as text};
use denkpause::games::history::{Sample, mean, trend};
use leptos::prelude::*;
use std::fmt::Write;

const WIDTH: usize = 240;
const HEIGHT: u64 = 64;
const WIDEST_BAR: usize = 24;
/// One game is won or lost; it takes a few to make a rate.
const GAMES_PER_RATE: usize = 5;

/// `samples` are in the order played. `None` if they are too few.
pub fn over_time(title: Text, samples: &[Sample], written: fn(u64) -> String) -> Option<AnyView> {
    chart(title, samples, 1, 0, written)
}

/// The rate of all games, each with its time and whether it was won, and its chart.
pub fn win_rate(games: impl Iterator<Item = (u64, bool)>) -> (Option<String>, Option<AnyView>) {
    let samples: Vec<Sample> = games.map(|(at, won)| (at, u64::from(won) * 100)).collect();
    let rate = mean(&Vec::from_iter(samples.iter().map(|&(_, value)| value)));
    let chart = chart(text::WIN_RATE, &samples, GAMES_PER_RATE, 100, per_cent);
    (rate.map(per_cent), chart)
}

fn chart(
    title: Text,
    samples: &[Sample],
    min_run: usize,
    least_top: u64,
    written: fn(u64) -> String,
) -> Option<AnyView> {
    let trend = trend(samples, min_run, day_of)?;
    let values = || trend.points.iter().flatten().copied();
    let top = values().fold(least_top, u64::max);
    let (first, last) = (written(values().next()?), written(values().next_back()?));
    let (from, to) = (day_of(samples.first()?.0), day_of(samples.last()?.0));
    let view = view! {
        <figure>
            <h3>{title}</h3>
            <p class="soft">{written(top)}</p>
            {bars(&trend.points, top)}
            <p class="soft axis"><span>{date(from)}</span>" "<span>{date(to)}</span></p>
            <figcaption class="soft">{text::chart_caption(trend.days, &first, &last)}</figcaption>
        </figure>
    };
    Some(view.into_any())
}

/// The caption says in words what the bars show.
pub fn bars(points: &[Option<u64>], top: u64) -> AnyView {
    let step = WIDTH / points.len().max(1);
    let width = (step * 3 / 4).min(WIDEST_BAR);
    let (room, gaps) = (WIDTH - width, points.len().max(2) - 1);
    let mut path = String::new();
    for (index, point) in points.iter().enumerate() {
        if let Some(value) = point {
            // A zero keeps a sliver, so that it shows as a game played.
            let height = (value.saturating_mul(HEIGHT) / top.max(1)).max(1);
            let left = index * room / gaps;
            let _ = write!(path, "M{left} {HEIGHT}v-{height}h{width}v{height}z");
        }
    }
    view! {
        <svg class="chart" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}
