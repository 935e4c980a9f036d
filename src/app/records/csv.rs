//! A game's whole history as a file for a spreadsheet.

use super::panel::Variant;
use super::table::Cell;
use super::text;
use crate::browser::{files, worker};
use crate::saving::{day_of, now};
use crate::text::daily::{iso_date, time};
use crate::text::{Language, language, records};
use denkpause::games::hangman::word_list::service::export_rows;
use leptos::prelude::*;

/// The headings, then variant after variant, each in the order played.
pub fn rows(variants: &[Variant]) -> Vec<Vec<String>> {
    let columns = variants
        .iter()
        .take(1)
        .flat_map(|variant| variant.table.columns);
    let headings = [&text::DATE, &records::VARIANT].into_iter().chain(columns);
    let mut rows = vec![headings.map(ToString::to_string).collect()];
    for Variant { name, table, .. } in variants {
        let name = name.get();
        for line in (0..table.len).map(&*table.line) {
            let at = line.finished_at;
            let start = [[iso_date(day_of(at)), time(at)].join(" "), name.to_string()];
            let cells = line.cells.into_iter().map(Cell::written);
            rows.push(start.into_iter().chain(cells).collect());
        }
    }
    rows
}

/// The worker that writes word lists also knows how to keep a cell from running as a formula.
pub async fn save(game: &str, rows: Vec<Vec<String>>) {
    let decimal_comma = untrack(language) == Language::German;
    if let Some(file) = worker::ask(export_rows(&rows, &decimal_comma)).await {
        let name = format!("denkpause-{game}-{}.csv", iso_date(now().day));
        files::download(&name, "text/csv", file.as_bytes());
    }
}
