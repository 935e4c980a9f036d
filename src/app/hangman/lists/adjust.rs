//! The runners-up and the menus that overrule how a source was read.

use super::import::Import;
use crate::browser::focus::focus_soon;
use crate::hangman::lists::text;
use crate::text::Text;
use crate::ui::{Button, Select, When, redrawn};
use denkpause::games::hangman::word_list::Columns;
use denkpause::games::hangman::word_list::preview::{Choices, Preview, Shape};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use strum::VariantArray;

/// What fits a menu on a phone.
const OPTION_CHARS: usize = 28;

struct Menu {
    label: Text,
    /// A menu with fewer than two options is not shown.
    options: fn(&Preview) -> Vec<String>,
    selected: fn(&Preview) -> Option<usize>,
    /// Keeps the choices above this one, and leaves those below it to be guessed again.
    pick: fn(&Preview, usize) -> Choices,
}

const MENUS: [Menu; 9] = [
    Menu {
        label: text::ENCODING,
        options: |preview| preview.encodings.iter().map(text::encoding).collect(),
        selected: |preview| preview.choices.encoding,
        pick: |_, index| Choices {
            encoding: Some(index),
            ..Choices::default()
        },
    },
    Menu {
        label: text::SHEET,
        options: |preview| preview.sheets.clone(),
        selected: |preview| preview.choices.sheet,
        pick: |_, index| Choices {
            sheet: Some(index),
            ..Choices::default()
        },
    },
    Menu {
        label: text::SEPARATOR,
        options: |preview| preview.separators.iter().map(text::separator).collect(),
        selected: |preview| {
            let is_taken = |&each: &_| Some(each) == preview.choices.separator;
            preview.separators.iter().position(is_taken)
        },
        pick: |preview, index| preview.choices.split_at(preview.separators[index]),
    },
    Menu {
        label: text::SHAPE,
        options: |_| {
            Shape::VARIANTS
                .iter()
                .map(|&each| text::shape(each).to_string())
                .collect()
        },
        selected: |preview| Some(preview.choices.shape? as usize),
        pick: |preview, index| Choices {
            shape: Some(Shape::VARIANTS[index]),
            top_rows: None,
            columns: None,
            ..preview.choices
        },
    },
    Menu {
        label: text::HEADER_ROW,
        options: |preview| or_none(preview.first_rows.clone()),
        selected: |preview| preview.choices.top_rows,
        pick: |preview, index| Choices {
            top_rows: Some(index),
            columns: None,
            ..preview.choices
        },
    },
    Menu {
        label: text::WORD_COLUMN,
        options: column_names,
        selected: |preview| Some(preview.choices.columns?.word),
        pick: |preview, word| {
            with_columns(preview, &|columns| {
                // Taking the clues' column for the words turns the list round.
                if columns.clue == Some(word) {
                    columns.clue = Some(columns.word);
                    columns.article = None;
                }
                columns.article.take_if(|article| *article == word);
                columns.category.take_if(|category| *category == word);
                columns.word = word;
            })
        },
    },
    Menu {
        label: text::CLUE_COLUMN,
        options: optional_column_names,
        selected: |preview| Some(preview.choices.columns?.clue? + 1),
        pick: |preview, index| {
            with_columns(preview, &|columns| columns.clue = index.checked_sub(1))
        },
    },
    Menu {
        label: text::ARTICLE_COLUMN,
        options: optional_column_names,
        selected: |preview| Some(preview.choices.columns?.article? + 1),
        pick: |preview, index| {
            with_columns(preview, &|columns| columns.article = index.checked_sub(1))
        },
    },
    Menu {
        label: text::CATEGORY_COLUMN,
        options: optional_column_names,
        selected: |preview| Some(preview.choices.columns?.category? + 1),
        pick: |preview, index| {
            with_columns(preview, &|columns| columns.category = index.checked_sub(1))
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

fn with_columns(preview: &Preview, change: &dyn Fn(&mut Columns)) -> Choices {
    let mut choices = preview.choices;
    change(choices.columns.get_or_insert_default());
    choices
}

/// Above the words, since a wrong encoding is easy to overlook.
pub fn encoding_note(import: Import) -> AnyView {
    let note = move || import.with_preview(|preview| preview.encoding().map(text::not_unicode));
    view! {
        <When test=move || note().is_some()>
            <p class="caution">{move || note().unwrap_or_default()}</p>
        </When>
    }
    .into_any()
}

fn runners_up(import: Import) -> AnyView {
    redrawn(move || {
        let readings = import.with_preview(|preview| preview.runners_up.clone());
        let buttons = readings.into_iter().map(|reading| {
            let choices = reading.choices;
            let take = move || {
                import.choose(choices);
                focus_soon(".preview .primary");
            };
            view! { <Button label=move || text::read_as(&reading) on_press=take /> }.into_any()
        });
        buttons.collect::<Vec<_>>().into_any()
    })
}

pub fn menus(import: Import) -> AnyView {
    view! {
        <div class="adjust">
            <h3>{text::ADJUST}</h3>
            {runners_up(import)}
            {MENUS.iter().map(|each| menu(import, each)).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn menu(import: Import, menu: &'static Menu) -> AnyView {
    // A pick leaves its own menu's options as they were, so that menu keeps the focus.
    let options = Memo::new(move |_| import.with_preview(menu.options));
    redrawn(move || {
        let options: Vec<_> = options.get().into_iter().map(short).collect();
        if options.len() < 2 {
            return ().into_any();
        }
        let selected = Signal::derive(move || import.with_preview(menu.selected).unwrap_or(0));
        let on_pick = Callback::new(move |index| {
            import.choose(import.with_preview(|preview| (menu.pick)(preview, index)))
        });
        view! { <Select label=menu.label options selected on_pick /> }.into_any()
    })
}

fn short(mut option: String) -> TextProp {
    if let Some((end, _)) = option.char_indices().nth(OPTION_CHARS) {
        option.replace_range(end.., "…");
    }
    option.into()
}
