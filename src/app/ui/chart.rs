//! A figure over time, as a small bar chart.

use crate::text::numbers::per_cent;
use crate::text::{Text, records as text};
use denkpause::games::history::{mean, trend};
use leptos::prelude::*;
use std::fmt::Write;

const WIDTH: usize = 240;
const HEIGHT: u64 = 64;
const WIDEST_BAR: usize = 24;
/// One game is won or lost; it takes a few to make a rate, once there are enough.
const GAMES_PER_RATE: usize = 5;

/// `values` are in the order played. `None` if there are none.
pub fn over_time(title: Text, values: &[u64], written: fn(u64) -> String) -> Option<AnyView> {
    let points = trend(values, 1);
    chart(title, &points, points.iter().copied().max()?, written)
}

/// The rate of all `wins`, and its chart.
pub fn win_rate(wins: impl Iterator<Item = bool>) -> (Option<String>, Option<AnyView>) {
    let values: Vec<u64> = wins.map(|won| u64::from(won) * 100).collect();
    let run = (values.len() / 4).clamp(1, GAMES_PER_RATE);
    let chart = chart(text::WIN_RATE, &trend(&values, run), 100, per_cent);
    (mean(&values).map(per_cent), chart)
}

fn chart(title: Text, points: &[u64], top: u64, written: fn(u64) -> String) -> Option<AnyView> {
    let (&first, &last) = (points.first()?, points.last()?);
    let at_first = (points.len() > 1).then(|| text::at_first(&written(first)));
    let view = view! {
        <figure>
            <h3>{title}</h3>
            <p class="soft scale">{written(top)}</p>
            {bars(points, top)}
            <figcaption class="soft">
                <span>{at_first.unwrap_or_default()}</span>
                " "
                <span>{text::lately(&written(last))}</span>
            </figcaption>
        </figure>
    };
    Some(view.into_any())
}

/// The caption says in words what the bars show.
pub fn bars(points: &[u64], top: u64) -> AnyView {
    let step = WIDTH / points.len().max(1);
    let width = (step * 3 / 4).min(WIDEST_BAR);
    // The latest bar is at the right edge, also when it is the only one.
    let (room, last) = (WIDTH - width, points.len().saturating_sub(1));
    let mut path = String::new();
    for (index, &value) in points.iter().enumerate() {
        let left = room - (last - index) * room / last.max(1);
        // A zero keeps a sliver, so that it shows as a game played.
        let height = (value.saturating_mul(HEIGHT) / top.max(1)).max(1);
        let _ = write!(path, "M{left} {HEIGHT}v-{height}h{width}v{height}z");
    }
    view! {
        <svg class="chart" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}
