//! Tables that draw one page of rows at a time, however long the list.

use crate::hangman::lists::text;
use crate::text::Text;
use crate::ui::{Tool, When, icons, redrawn};
use denkpause::games::hangman::word_list::Entry;
use leptos::prelude::*;
use std::ops::Range;

const PAGE_ROWS: usize = 50;

#[derive(Clone, Copy)]
pub struct Pages {
    count: Signal<usize>,
    /// A row of the current page. It may be past the end once rows have gone.
    row: RwSignal<usize>,
}

impl Pages {
    pub fn new(count: Signal<usize>) -> Self {
        Self {
            count,
            row: RwSignal::new(0),
        }
    }

    pub fn show(self, row: usize) {
        self.row.set(row);
    }

    pub fn rows(self) -> Range<usize> {
        let count = self.count.get();
        let start = self.row.get().min(count.saturating_sub(1)) / PAGE_ROWS * PAGE_ROWS;
        start..count.min(start + PAGE_ROWS)
    }

    pub fn controls(self) -> AnyView {
        view! {
            <When test=move || self.rows().len() != self.count.get()>
                <div class="actions">
                    <Tool
                        label=text::PREVIOUS_PAGE
                        icon=icons::BACK
                        disabled=Signal::derive(move || self.rows().start == 0)
                        on_press=move || self.show(self.rows().start - 1)
                    />
                    <span class="soft" aria-live="polite">
                        {move || text::page(self.rows(), self.count.get())}
                    </span>
                    <Tool
                        label=text::NEXT_PAGE
                        icon=icons::FORWARD
                        disabled=Signal::derive(move || self.rows().end == self.count.get())
                        on_press=move || self.show(self.rows().end)
                    />
                </div>
            </When>
        }
        .into_any()
    }
}

/// An entry as pupils will see it.
pub fn word_cells(entry: &Entry) -> Vec<String> {
    let hints = entry.hints();
    vec![hints.article, hints.word, hints.clue, hints.category]
}

/// `cells` gives the texts of one row. A column that is empty on the whole page is left out.
pub fn texts(
    caption: Text,
    heads: &'static [Text],
    count: impl Fn() -> usize + Send + Sync + 'static,
    cells: impl Fn(usize) -> Vec<String> + Send + 'static,
) -> AnyView {
    let pages = Pages::new(Signal::derive(count));
    let table = move || drawn(caption, heads, pages.rows().map(&cells).collect());
    view! { <div class="list-table">{redrawn(table)} {pages.controls()}</div> }.into_any()
}

fn drawn(caption: Text, heads: &[Text], rows: Vec<Vec<String>>) -> AnyView {
    let is_filled = |column: &usize| rows.iter().any(|row| !row[*column].is_empty());
    let columns: Vec<usize> = (0..heads.len()).filter(is_filled).collect();
    let class = |column: usize| ["lead", "main", "note", "category"][column];
    let head = |&column: &usize| view! { <th class=class(column)>{heads[column]}</th> }.into_any();
    let row = |row: &Vec<String>| {
        let cell = |&column: &usize| {
            view! { <td class=class(column) dir="auto" translate="no">{row[column].clone()}</td> }
                .into_any()
        };
        view! { <tr>{columns.iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
    };
    let head: Vec<_> = columns.iter().map(head).collect();
    let body: Vec<_> = rows.iter().map(row).collect();
    view! {
        <h3>{caption}</h3>
        <div class="rows" tabindex="0" role="group" aria-label=caption>
            <table aria-label=caption>
                <thead><tr>{head}</tr></thead>
                <tbody>{body}</tbody>
            </table>
        </div>
    }
    .into_any()
}
