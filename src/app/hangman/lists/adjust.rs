//! The menus that overrule how a source was read.

use super::import::Import;
use crate::hangman::lists::text;
use crate::text::Text;
use crate::ui::{Select, redrawn};
use denkpause::games::hangman::word_list::Columns;
use denkpause::games::hangman::word_list::preview::{Choices, Preview, Separator, Shape};
use leptos::prelude::*;
use strum::VariantArray;

struct Menu {
    label: Text,
    /// A menu with fewer than two options is not shown.
    options: fn(&Preview) -> Vec<String>,
    selected: fn(Choices) -> Option<usize>,
    /// Keeps the choices above this one, and leaves those below it to be guessed again.
    pick: fn(Choices, usize) -> Choices,
}

const MENUS: [Menu; 7] = [
    Menu {
        label: text::SHEET,
        options: |preview| preview.sheets.clone(),
        selected: |choices| choices.sheet,
        pick: |_, index| Choices {
            sheet: Some(index),
            ..Choices::default()
        },
    },
    Menu {
        label: text::SEPARATOR,
        options: |preview| match preview.choices.separator {
            Some(_) => Separator::VARIANTS
                .iter()
                .map(|&each| text::separator(each).to_string())
                .collect(),
            None => Vec::new(),
        },
        selected: |choices| Some(choices.separator? as usize),
        pick: |choices, index| Choices {
            sheet: choices.sheet,
            separator: Some(Separator::VARIANTS[index]),
            ..Choices::default()
        },
    },
    Menu {
        label: text::SHAPE,
        options: |_| {
            Shape::VARIANTS
                .iter()
                .map(|&each| text::shape(each).to_string())
                .collect()
        },
        selected: |choices| Some(choices.shape? as usize),
        pick: |choices, index| Choices {
            shape: Some(Shape::VARIANTS[index]),
            top_rows: None,
            columns: None,
            ..choices
        },
    },
    Menu {
        label: text::HEADER_ROW,
        options: |preview| or_none(preview.first_rows.clone()),
        selected: |choices| choices.top_rows,
        pick: |choices, index| Choices {
            top_rows: Some(index),
            columns: None,
            ..choices
        },
    },
    Menu {
        label: text::WORD_COLUMN,
        options: column_names,
        selected: |choices| Some(choices.columns?.word),
        pick: |choices, word| {
            with_columns(choices, &|columns| {
                // Taking the clues' column for the words turns the list round.
                if columns.clue == Some(word) {
                    columns.clue = Some(columns.word);
                }
                columns.article.take_if(|article| *article == word);
                columns.word = word;
            })
        },
    },
    Menu {
        label: text::CLUE_COLUMN,
        options: optional_column_names,
        selected: |choices| Some(choices.columns?.clue? + 1),
        pick: |choices, index| {
            with_columns(choices, &|columns| columns.clue = index.checked_sub(1))
        },
    },
    Menu {
        label: text::ARTICLE_COLUMN,
        options: optional_column_names,
        selected: |choices| Some(choices.columns?.article? + 1),
        pick: |choices, index| {
            with_columns(choices, &|columns| columns.article = index.checked_sub(1))
        },
    },
];

fn or_none(mut options: Vec<String>) -> Vec<String> {
    options.insert(0, text::NONE.to_string());
    options
}

fn column_names(preview: &Preview) -> Vec<String> {
    let columns = (1..).zip(&preview.columns);
    columns
        .map(|(number, cells): (usize, _)| format!("{number}: {cells}"))
        .collect()
}

fn optional_column_names(preview: &Preview) -> Vec<String> {
    match column_names(preview) {
        names if names.len() > 1 => or_none(names),
        _ => Vec::new(),
    }
}

fn with_columns(mut choices: Choices, change: &dyn Fn(&mut Columns)) -> Choices {
    change(choices.columns.get_or_insert_default());
    choices
}

pub fn menus(import: Import) -> AnyView {
    view! {
        <div class="adjust">
            <h3>{text::ADJUST}</h3>
            {MENUS.iter().map(|each| menu(import, each)).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn menu(import: Import, menu: &'static Menu) -> AnyView {
    let choices = move || import.with_preview(|preview| preview.choices);
    // A pick leaves its own menu's options as they were, so that menu keeps the focus.
    let options = Memo::new(move |_| import.with_preview(menu.options));
    redrawn(move || {
        let options: Vec<_> = options.get().into_iter().map(Into::into).collect();
        if options.len() < 2 {
            return ().into_any();
        }
        let selected = Signal::derive(move || (menu.selected)(choices()).unwrap_or(0));
        let on_pick = Callback::new(move |index| import.choose((menu.pick)(choices(), index)));
        view! { <Select label=menu.label options selected on_pick /> }.into_any()
    })
}
