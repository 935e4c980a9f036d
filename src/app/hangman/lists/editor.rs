//! Changing a list's name and words.

use super::table::Pages;
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::while_shown;
use crate::browser::worker;
use crate::hangman::lists::text;
use crate::text::{Text, common, live};
use crate::ui::busy::Busy;
use crate::ui::notices::{alert, clear_alert, offer};
use crate::ui::{Button, Tool, icons, redrawn};
use denkpause::games::hangman::word_list::preview::{Choices, Refusal, Source};
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::{Entry, WordList, tidy};
use leptos::prelude::*;
use leptos::text_prop::TextProp;

#[derive(Clone, Copy)]
struct Edits {
    on_edit: Callback<WordList>,
    name: RwSignal<String>,
    /// Typing changes these without telling the signal's readers, so the rows keep their focus.
    entries: RwSignal<Vec<Entry>>,
}

impl Edits {
    fn keep_draft(self) {
        let (name, entries) = (self.name.get_untracked(), self.entries.get_untracked());
        self.on_edit.run(WordList { name, entries });
    }
}

pub fn name_field(name: RwSignal<String>, suggestion: TextProp) -> AnyView {
    view! {
        <label class="list-field name">
            {text::NAME}
            <input
                type="text"
                maxlength="60"
                autocomplete="off"
                placeholder=live(suggestion)
                prop:value=move || name.get()
                on:input=move |event| name.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

pub fn name_or(name: RwSignal<String>, suggestion: String) -> String {
    Some(tidy(&name.read_untracked()))
        .filter(|name| !name.is_empty())
        .unwrap_or(suggestion)
}

/// `on_edit` hears of each change. `on_done` gets the changed list, or nothing if the changes were given up.
pub fn editor(
    list: WordList,
    on_edit: Callback<WordList>,
    on_done: Callback<Option<WordList>>,
) -> AnyView {
    let name = RwSignal::new(list.name);
    let entries = RwSignal::new(list.entries);
    let edits = Edits {
        on_edit,
        name,
        entries,
    };
    let pages = Pages::new(Signal::derive(move || entries.read().len()));
    let rows = move || {
        let rows = pages.rows().map(|index| row(edits, pages, index));
        rows.collect::<Vec<_>>().into_any()
    };
    let add = move || {
        entries.write().push(Entry::default());
        go_to(pages, entries.read().len() - 1, ".main");
    };
    let busy = Busy::idle();
    let save = move || {
        busy.start(text::SAVING, async move {
            if let Some(entries) = checked(entries.get_untracked(), pages).await {
                let name = name_or(name, text::UNNAMED.to_string());
                on_done.run(Some(WordList { name, entries }));
            }
        });
    };
    focus_soon(".editor input");
    view! {
        <section class="panel editor" aria-label=text::EDIT on:input=while_shown(move |_| edits.keep_draft())>
            <div class="save-row">
                {name_field(name, text::UNNAMED.into())}
                <Button label=text::SAVE icon=icons::CHECK primary=true on_press=save />
                <Button label=common::CANCEL on_press=move || on_done.run(None) />
            </div>
            <ol>{redrawn(rows)}</ol>
            {pages.controls()}
            <div class="actions"><Button label=text::ADD_WORD icon=icons::PLUS on_press=add /></div>
        </section>
    }
    .into_any()
}

/// The entries as the reader accepts them. A row that it would skip is pointed out instead.
async fn checked(typed: Vec<Entry>, pages: Pages) -> Option<Vec<Entry>> {
    let request = service::read(&Source::Edited(typed), &Choices::default());
    let result = worker::ask(request).await?;
    let preview = result
        .map_err(|refusal| alert(text::refusal(refusal)))
        .ok()?;
    if let Some(skipped) = preview.skipped.into_iter().next() {
        go_to(pages, skipped.row - 1, ".main");
        alert(move || text::not_saved(&skipped));
        None
    } else if preview.list.entries.is_empty() {
        alert(text::refusal(Refusal::NoWords));
        None
    } else {
        clear_alert();
        Some(preview.list.entries)
    }
}

/// Shows a row, and focuses its `control`.
fn go_to(pages: Pages, index: usize, control: &str) {
    pages.show(index);
    let place = index + 1 - untrack(|| pages.rows()).start;
    focus_soon(&format!(".editor li:nth-child({place}) {control}"));
}

fn row(edits: Edits, pages: Pages, index: usize) -> AnyView {
    let entries = edits.entries;
    let input = |class: &'static str, head: Text, field: fn(&mut Entry) -> &mut String| {
        let value = field(&mut entries.write_untracked()[index]).clone();
        let typed = move |event| {
            *field(&mut entries.write_untracked()[index]) = event_target_value(&event);
        };
        view! {
            <input
                type="text"
                class=class
                dir="auto"
                autocapitalize="off"
                aria-label=move || text::in_row(head, index + 1)
                placeholder=head
                prop:value=value
                on:input=while_shown(typed)
            />
        }
        .into_any()
    };
    let remove = move || {
        let removed = entries.write().remove(index);
        edits.keep_draft();
        let word = removed.word.clone();
        offer(
            move || text::removed(&word, index + 1),
            common::UNDO,
            move || {
                entries.update(|rows| rows.insert(index.min(rows.len()), removed.clone()));
                edits.keep_draft();
                go_to(pages, index, ".main");
            },
        );
        match entries.read().len().checked_sub(1) {
            Some(last) => go_to(pages, index.min(last), ".tool"),
            None => focus_soon(".editor > .actions > .button"),
        }
    };
    let label = move || text::in_row(text::REMOVE, index + 1);
    let [article, word, clue, category] = text::WORD_HEADS;
    view! {
        <li>
            <span class="soft" aria-hidden="true">{(index + 1).to_string()}</span>
            {input("lead", article, |entry| &mut entry.article)}
            {input("main", word, |entry| &mut entry.word)}
            {input("note", clue, |entry| &mut entry.clue)}
            {input("category", category, |entry| &mut entry.category)}
            <Tool label icon=icons::CLOSE on_press=remove />
        </li>
    }
    .into_any()
}
