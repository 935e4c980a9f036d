//! A few cells as a picture beside a text, in the board's own colours.

use crate::ui::{Icon, icons};
use leptos::prelude::*;

/// `rows` are parted by `/`. A digit is an open cell, `.` a covered one, `F` a flag, `*` a mine,
/// and `s` a covered cell that is safe.
pub fn diagram(rows: &str) -> AnyView {
    let columns = rows.find('/').unwrap_or(rows.len()).to_string();
    let cells = rows.chars().filter(|&sign| sign != '/').map(cell);
    view! {
        <div class="board diagram" aria-hidden="true" translate="no" style:--columns=columns>
            {cells.collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn cell(sign: char) -> AnyView {
    let (class, content) = match sign {
        '.' => ("covered".into(), None),
        'F' => ("flag".into(), None),
        '*' => ("mine".into(), None),
        's' => (
            "safe".into(),
            Some(view! { <Icon path=icons::CHECK /> }.into_any()),
        ),
        '0' => (String::new(), None),
        digit => (format!("n{digit}"), Some(digit.to_string().into_any())),
    };
    view! { <div class=class>{content}</div> }.into_any()
}
