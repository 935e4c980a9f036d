//! The database, through `public/database.js`.

use super::lifetime::detach;
use denkpause::store::keys::Range;
use denkpause::store::{Batch, Row, Written};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = denkpauseDatabase)]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn read_rows(starts: Array, with_old: bool) -> Promise;
    #[wasm_bindgen(js_name = write)]
    fn write_rows(removals: Array, names: Array, values: Array, checks: Array) -> Promise;
    #[wasm_bindgen(js_name = clearOld)]
    fn clear_old() -> Promise;
}

/// Storage is blocked, or a later release has upgraded it.
pub struct Unavailable;

pub struct Read {
    pub rows: Vec<Row>,
    /// The entries of format 1, if they were asked for.
    pub old_rows: Vec<Row>,
}

pub async fn read(ranges: &[Range], with_old: bool) -> Result<Read, Unavailable> {
    let answer = JsFuture::from(read_rows(starts(ranges), with_old)).await;
    let columns: Array = answer.or(Err(Unavailable))?.unchecked_into();
    let (mut rows, mut old_rows) = (Vec::new(), Vec::new());
    for index in 0..columns.length() / 2 {
        let [names, values] =
            [0, 1].map(|column| columns.get(2 * index + column).unchecked_into::<Array>());
        let table = if (index as usize) < ranges.len() {
            &mut rows
        } else {
            &mut old_rows
        };
        table.extend(names.iter().zip(values).map(|(name, value)| Row {
            name: name.as_string().unwrap_or_default(),
            bytes: value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default(),
        }));
    }
    Ok(Read { rows, old_rows })
}

pub async fn write(batch: &Batch) -> Written {
    let (names, values) = (Array::new(), Array::new());
    for row in &batch.puts {
        names.push(&row.name.as_str().into());
        values.push(&Uint8Array::from(&row.bytes[..]));
    }
    let written = write_rows(
        starts(&batch.removals),
        names,
        values,
        starts(&batch.checks),
    );
    let answer = JsFuture::from(written).await;
    if answer.is_ok() && !batch.outdated.is_empty() {
        // Nothing waits for this. Rows that it leaves are merged away with the next read.
        let removed = write_rows(
            starts(&batch.outdated),
            Array::new(),
            Array::new(),
            Array::new(),
        );
        detach(async { drop(JsFuture::from(removed).await) });
    }
    match answer {
        Ok(passed) if passed.is_truthy() => Written::Done,
        Ok(_) => Written::Incomplete,
        Err(_) => Written::Failed,
    }
}

/// If this fails, the next visit upgrades the same entries again, to no effect.
pub async fn clear_format_1() {
    let _ = JsFuture::from(clear_old()).await;
}

fn starts(ranges: &[Range]) -> Array {
    ranges
        .iter()
        .map(|range| JsValue::from(range.start()))
        .collect()
}
