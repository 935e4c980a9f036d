//! Moves typed into three fields.

use super::{Mark, Move, Orientation};

/// The first field that holds something it may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedError {
    Column { max: usize },
    Row { max: usize },
    Action,
}

/// Column and row count from 1, as shown. An empty action opens, `b` marks, and `x` in any field
/// gives up.
pub fn typed_move(
    [column, row, action]: [&str; 3],
    shown: Orientation,
) -> Result<Move, TypedError> {
    let fields = [column.trim(), row.trim(), action.trim()];
    if fields.iter().any(|field| field.eq_ignore_ascii_case("x")) {
        return Ok(Move::GiveUp);
    }
    let [column, row, action] = fields;
    let (columns, rows) = shown.columns_and_rows();
    let column = index(column).filter(|&column| column < columns);
    let column = column.ok_or(TypedError::Column { max: columns })?;
    let cell = index(row).and_then(|row| shown.cell(column, row));
    let cell = cell.ok_or(TypedError::Row { max: rows })?;
    match action {
        "" => Ok(Move::Open(cell)),
        "b" | "B" => Ok(Move::Mark(cell, Mark::Flag)),
        _ => Err(TypedError::Action),
    }
}

fn index(text: &str) -> Option<usize> {
    let is_plain = text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse::<usize>()
        .ok()
        .filter(|_| is_plain)?
        .checked_sub(1)
}
