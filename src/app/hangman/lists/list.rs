//! The page of one saved list: sharing it, its settings, and its words.

use super::editor::editor;
use super::{ROUTE, back, draft, saved, sharing, table};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::spawn;
use crate::hangman::lists::text;
use crate::hangman::text as hangman;
use crate::text::Text;
use crate::ui::notices::{alert, announce, clear_alert, remark};
use crate::ui::{Button, Choice, Page, Select, When, icons};
use denkpause::games::hangman::Settings;
use denkpause::games::hangman::word_list::{SavedList, WordList};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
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
    // What the editor starts from, while it is open.
    let edited = RwSignal::new(None::<WordList>);
    spawn(async move {
        let id = open.id.get_untracked();
        let Some(saved) = saved::get(&id).await else {
            return alert(text::GONE);
        };
        if let Some(unsaved) = draft::get(&id).await {
            edited.set(Some(unsaved));
            remark(text::EDITS_KEPT);
        }
        open.saved.set(saved);
    });
    let is_editing = move || edited.read().is_some();
    let on_done = Callback::new(move |mut list: Option<WordList>| {
        draft::discard(&open.id.get_untracked());
        if list.is_some() {
            open.change(&mut |saved| saved.list = list.take().unwrap_or_default());
            announce(text::CHANGES_SAVED.to_string());
        } else {
            clear_alert();
        }
        edited.set(None);
        focus_soon(".words > .button");
    });
    let title = move || match open.count() {
        0 => text::TITLE.to_string(),
        _ => open.saved.read().list.name.clone(),
    };
    view! {
        <Page name="hangman lists" title tools=back(text::ALL_LISTS, ROUTE)>
            <When test=is_editing>
                {editor(open.id, edited.get_untracked().unwrap_or_default(), on_done)}
            </When>
            <When test=move || open.count() != 0 && !is_editing()>
                <div class="side-by-side">{sharing::panel(open)} {settings(open)}</div>
                {words(open, edited)}
            </When>
        </Page>
    }
    .into_any()
}

/// Folded away, because the class may already be looking at the projector.
fn words(open: Open, edited: RwSignal<Option<WordList>>) -> AnyView {
    let edit = move || edited.set(Some(open.saved.get_untracked().list));
    let cells = move |index: usize| table::word_cells(&open.saved.read().list.entries[index]);
    view! {
        <section class="panel words">
            <details>
                <summary>{move || text::words(open.count())}</summary>
                {table::texts(text::WORDS, &text::WORD_HEADS, move || open.count(), cells)}
            </details>
            <Button label=text::EDIT icon=icons::PENCIL on_press=edit />
        </section>
    }
    .into_any()
}

fn settings(open: Open) -> AnyView {
    let drawing = bind(
        open,
        hangman::DRAWINGS,
        |now| now.drawing,
        |now, to| now.drawing = to,
    );
    let lives = bind(
        open,
        hangman::LIVES_OPTIONS,
        |now| now.lives,
        |now, to| now.lives = to,
    );
    let umlauts = bind(
        open,
        text::UMLAUTS,
        |now| (now.language, now.spelling),
        |now, to| (now.language, now.spelling) = to,
    );
    let choice = |label: Text, (options, selected, on_pick): Bound| {
        view! { <Choice label options selected on_pick /> }.into_any()
    };
    let (options, selected, on_pick) = lives;
    view! {
        <section class="panel">
            <h2>{text::SETTINGS}</h2>
            {choice(hangman::DRAWING, drawing)}
            {choice(hangman::SPELLING, umlauts)}
            <Select label=hangman::LIVES options selected on_pick />
        </section>
    }
    .into_any()
}

/// What a [`Choice`] or [`Select`] needs to show and change one of the list's settings.
type Bound = (Vec<TextProp>, Signal<usize>, Callback<usize>);

fn bind<T: Copy + PartialEq + Sync>(
    open: Open,
    values: &'static [(T, Text)],
    get: fn(Settings) -> T,
    set: fn(&mut Settings, T),
) -> Bound {
    let selected = move || {
        let current = get(open.saved.read().settings);
        values
            .iter()
            .position(|(value, _)| *value == current)
            .unwrap_or(values.len())
    };
    let pick =
        move |index: usize| open.change(&mut |saved| set(&mut saved.settings, values[index].0));
    let options = values.iter().map(|&(_, text)| text.into()).collect();
    (options, Signal::derive(selected), Callback::new(pick))
}
