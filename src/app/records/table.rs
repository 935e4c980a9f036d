//! Every game of a variant, in a table that can be sorted.

use super::text;
use crate::saving::day_of;
use crate::text::numbers::hundredths;
use crate::text::{Text, daily};
use crate::ui::busy::Busy;
use crate::ui::{Button, When, redrawn};
use leptos::prelude::*;
use std::sync::Arc;

const FIRST_LINES: usize = 5;
const MORE_LINES: usize = 50;

/// A column's heading names the unit, so that a spreadsheet takes its figures for numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Whole(u64),
    Hundredths(u64),
    Words(String),
    Blank,
}

impl Cell {
    pub(super) fn written(self) -> String {
        match self {
            Self::Whole(value) => value.to_string(),
            Self::Hundredths(value) => hundredths(value),
            Self::Words(words) => words,
            Self::Blank => String::new(),
        }
    }
}

/// One game.
pub struct Line {
    /// Milliseconds since 1970.
    pub finished_at: u64,
    /// The route of its replay, if that is kept.
    pub replay: Option<String>,
    pub cells: Vec<Cell>,
}

/// Lines are made only when they are needed, so a long history opens as fast as a short one.
#[derive(Clone)]
pub struct GameTable {
    /// They follow the date.
    pub columns: &'static [Text],
    pub len: usize,
    /// By the order played.
    pub line: Arc<dyn Fn(usize) -> Line + Send + Sync>,
}

/// Column 0 is the date.
#[derive(Clone, Copy)]
struct Order {
    column: usize,
    is_descending: bool,
}

impl GameTable {
    pub(super) fn view(self, game: Text) -> AnyView {
        let order = RwSignal::new(Order {
            column: 0,
            is_descending: true,
        });
        let (count, len) = (RwSignal::new(FIRST_LINES), self.len);
        let busy = Busy::idle();
        let titles = [text::DATE].into_iter().chain(self.columns.iter().copied());
        let headings: Vec<_> = titles
            .enumerate()
            .map(|(column, title)| heading(title, column, order, busy))
            .collect();
        let line = self.line.clone();
        let sorted = Memo::new(move |_| self.sorted(order.get()));
        let body = move || {
            let sorted = sorted.read();
            let shown = sorted.iter().take(count.get());
            Vec::from_iter(shown.map(|&index| row(line(index)))).into_any()
        };
        let name = move || format!("{game}: {}", text::HISTORY);
        view! {
            <div class="history" role="region" aria-label=name tabindex="0">
                <table>
                    <thead><tr>{headings}</tr></thead>
                    <tbody>{redrawn(body)}</tbody>
                </table>
            </div>
            <When test=move || { len > FIRST_LINES }>
                <div class="actions">
                    <Button
                        label=text::SHOW_MORE
                        disabled=Signal::derive(move || count.get() >= len)
                        on_press=move || *count.write() += MORE_LINES
                    />
                    <p class="soft">{move || text::shown(count.get().min(len), len)}</p>
                </div>
            </When>
        }
        .into_any()
    }

    /// Blank cells come last in either direction.
    fn sorted(&self, order: Order) -> Vec<usize> {
        let key = |index: usize| match order.column {
            0 => Cell::Whole(index as u64),
            column => match (self.line)(index).cells.swap_remove(column - 1) {
                Cell::Words(words) => Cell::Words(words.to_lowercase()),
                other => other,
            },
        };
        let mut keyed: Vec<_> = (0..self.len).map(|index| (key(index), index)).collect();
        keyed.sort_unstable();
        if order.is_descending {
            let filled = keyed.partition_point(|(cell, _)| *cell != Cell::Blank);
            keyed[..filled].reverse();
        }
        keyed.into_iter().map(|(_, index)| index).collect()
    }
}

fn heading(title: Text, column: usize, order: RwSignal<Order>, busy: Busy) -> AnyView {
    let state = move || match order.get() {
        order if order.column != column => None,
        order if order.is_descending => Some("descending"),
        _ => Some("ascending"),
    };
    let sort = move |_| {
        let is_descending = untrack(state) == Some("ascending");
        let chosen = Order {
            column,
            is_descending,
        };
        busy.start(text::SORTING, async move { order.set(chosen) });
    };
    view! { <th scope="col" aria-sort=state><button type="button" on:click=sort>{title}</button></th> }
        .into_any()
}

fn row(line: Line) -> AnyView {
    let cell = |cell: Cell| view! { <td>{cell.written()}</td> }.into_any();
    view! {
        <tr>
            <th scope="row">
                {daily::date(day_of(line.finished_at))}
                " "
                <small>{daily::time(line.finished_at)}" "{line.replay.map(replay_link)}</small>
            </th>
            {line.cells.into_iter().map(cell).collect::<Vec<_>>()}
        </tr>
    }
    .into_any()
}

pub(super) fn replay_link(route: String) -> AnyView {
    view! { <a href=route>{text::REPLAY}</a> }.into_any()
}
