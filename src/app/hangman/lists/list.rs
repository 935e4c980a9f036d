//! The page of one saved list: sharing it, its settings, and its words.

use super::editor::editor;
use super::{ROUTE, back, focus, saved, sharing, table};
use crate::browser::lifetime::spawn;
use crate::browser::notices::{alert, clear_alert};
use crate::text::{Text, hangman, lists as text};
use crate::ui::{Button, Choice, Page, When, icons};
use denkpause::games::hangman::word_list::{SavedList, WordList};
use denkpause::games::hangman::{Settings, WordLanguage};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The list on the page. It has no entries until it is loaded.
#[derive(Clone, Copy)]
pub struct Open {
    pub id: RwSignal<String>,
    pub saved: RwSignal<SavedList>,
}

impl Open {
    fn change(self, change: &mut dyn FnMut(&mut SavedList)) {
        change(&mut self.saved.write());
        let id = saved::add(self.saved.get_untracked(), Some(self.id.get_untracked()));
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&saved::route(&id)));
        }
        self.id.set(id);
    }

    fn count(self) -> usize {
        self.saved.read().list.entries.len()
    }
}

pub fn page(id: &str) -> AnyView {
    let open = Open {
        id: RwSignal::new(id.to_owned()),
        saved: RwSignal::default(),
    };
    spawn(async move {
        match saved::get(&open.id.get_untracked()).await {
            Some(saved) => open.saved.set(saved),
            None => alert(text::GONE),
        }
    });
    let is_editing = RwSignal::new(false);
    let on_done = Callback::new(move |mut list: Option<WordList>| {
        if list.is_some() {
            open.change(&mut |saved| saved.list = list.take().unwrap_or_default());
        } else {
            clear_alert();
        }
        is_editing.set(false);
        focus("main");
    });
    let title = move || match open.count() {
        0 => text::TITLE.to_string(),
        _ => open.saved.read().list.name.clone(),
    };
    view! {
        <Page name="hangman lists" title tools=back(text::ALL_LISTS, ROUTE)>
            <When test=is_editing>{editor(open.saved.get_untracked().list, on_done)}</When>
            <When test=move || open.count() != 0 && !is_editing.get()>
                <div class="side-by-side">{sharing::panel(open)} {settings(open)}</div>
                {words(open, is_editing)}
            </When>
        </Page>
    }
    .into_any()
}

/// Folded away, because the class may already be looking at the projector.
fn words(open: Open, is_editing: RwSignal<bool>) -> AnyView {
    let cells = move |index: usize| table::word_cells(&open.saved.read().list.entries[index]);
    view! {
        <section class="panel words">
            <details>
                <summary>{move || text::show_words(open.count())}</summary>
                {table::texts(text::WORDS, &text::WORD_HEADS, move || open.count(), cells)}
            </details>
            <Button label=text::EDIT icon=icons::PENCIL on_press=move || is_editing.set(true) />
        </section>
    }
    .into_any()
}

fn settings(open: Open) -> AnyView {
    let has_umlauts = move || open.saved.read().settings.language == WordLanguage::German;
    view! {
        <section class="panel">
            <h2>{text::SETTINGS}</h2>
            {setting(open, hangman::DRAWING, hangman::DRAWINGS, |settings| &mut settings.drawing)}
            {setting(open, hangman::LIVES, hangman::LIVES_OPTIONS, |settings| &mut settings.lives)}
            {setting(open, text::KEYS, text::KEYBOARDS, |settings| &mut settings.language)}
            <When test=has_umlauts>
                {setting(open, hangman::SPELLING, hangman::SPELLINGS, |settings| &mut settings.spelling)}
            </When>
        </section>
    }
    .into_any()
}

fn setting<T: Copy + PartialEq + Sync>(
    open: Open,
    label: Text,
    values: &'static [(T, Text)],
    field: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let options = values.iter().map(|&(_, text)| text.into()).collect();
    let selected = Signal::derive(move || {
        let mut settings = open.saved.read().settings;
        let current = *field(&mut settings);
        values
            .iter()
            .position(|(value, _)| *value == current)
            .unwrap_or(0)
    });
    let on_pick = Callback::new(move |index: usize| {
        open.change(&mut |saved| *field(&mut saved.settings) = values[index].0);
    });
    view! { <Choice label options selected on_pick /> }.into_any()
}
