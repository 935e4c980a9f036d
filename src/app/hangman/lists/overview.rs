//! The page that takes a new list and shows the saved ones.

use super::import::Import;
use super::{saved, text};
use crate::browser::focus::focus_soon;
use crate::browser::timestamp;
use crate::hangman::text::WORD_LISTS;
use crate::saving::{change, look};
use crate::text::common;
use crate::ui::bar::Back;
use crate::ui::busy;
use crate::ui::notices::offer;
use crate::ui::{Button, Loader, Page, Tool, When, icons, redrawn};
use denkpause::lifecycle::lists::{self, List};
use leptos::prelude::*;

type Lists = RwSignal<Vec<List>>;

pub fn page() -> AnyView {
    let (all, loader): (Lists, _) = (RwSignal::default(), Loader::idle());
    loader.start(move || async move {
        let refreshed = busy::waiting(text::READING_LISTS, saved::refresh()).await;
        change(|store| lists::purge(store, timestamp()));
        all.set(look(lists::all));
        refreshed
    });
    let is_in = |list: &List, in_bin: bool| list.version.deleted_at.is_some() == in_bin;
    let any = move |in_bin| all.read().iter().any(|list| is_in(list, in_bin));
    let items = move |in_bin, item: fn(Lists, &List) -> AnyView| {
        redrawn(move || {
            let lists = all.read();
            let shown = lists.iter().filter(|list| is_in(list, in_bin));
            shown
                .map(|list| item(all, list))
                .collect::<Vec<_>>()
                .into_any()
        })
    };
    view! {
        <Page name="hangman lists" title=WORD_LISTS back=Back(text::BACK_TO_GAME, "#/hangman")>
            {Import::new().view()}
            {loader.setbacks()}
            <When test=move || any(false)>
                <section class="panel">
                    <h2>{text::SAVED_LISTS}</h2>
                    <ul class="saved-lists">{items(false, item)}</ul>
                </section>
            </When>
            <When test=move || any(true)>
                <details class="panel">
                    <summary>{text::DELETED_LISTS}</summary>
                    <p class="soft">{text::KEPT_30_DAYS}</p>
                    <ul class="deleted-lists">{items(true, deleted_item)}</ul>
                </details>
            </When>
        </Page>
    }
    .into_any()
}

fn item(all: Lists, list: &List) -> AnyView {
    let (address, words) = (list.address, &list.version.saved.list);
    let (name, count) = (StoredValue::new(words.name.clone()), words.entries.len());
    let version = (!list.rivals.is_empty()).then_some(list.version.changed_at);
    let delete = move || {
        let name = name.get_value();
        set_deleted(all, address, true);
        offer(
            move || text::deleted(&name),
            common::UNDO,
            move || set_deleted(all, address, false),
        );
    };
    view! {
        <li>
            <a href=saved::route(address)>
                <strong>{name.get_value()}</strong>
                " "
                <span class="soft">{move || text::words(count)}</span>
                {version.map(|at| view! { " " <span class="soft">{move || text::version_of(at)}</span> })}
            </a>
            <Tool label=move || text::delete_named(&name.read_value()) icon=icons::BIN on_press=delete />
        </li>
    }
    .into_any()
}

fn deleted_item(all: Lists, list: &List) -> AnyView {
    let (address, name) = (list.address, list.version.saved.list.name.clone());
    let on_press = move || set_deleted(all, address, false);
    view! { <li><Button label=move || text::restore_named(&name) icon=icons::UNDO on_press /></li> }
        .into_any()
}

fn set_deleted(all: Lists, address: u64, is_deleted: bool) {
    let id = change(|store| lists::set_deleted(store, address, is_deleted, timestamp()));
    all.set(look(lists::all));
    let restored = all
        .read_untracked()
        .iter()
        .find(|list| Some(list.id) == id && !is_deleted)
        .map(|list| list.address);
    focus_soon(&restored.map_or("main".into(), |address| {
        format!("[href='{}']", saved::route(address))
    }));
}
