//! The page that takes a new list and shows the saved ones.

use super::import::Import;
use super::{back, saved};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::spawn;
use crate::hangman::lists::text;
use crate::ui::notices::offer;
use crate::ui::{Page, Tool, When, icons, redrawn};
use denkpause::games::hangman::word_list::SavedList;
use leptos::prelude::*;

type Lists = RwSignal<Vec<(String, SavedList)>>;

pub fn page() -> AnyView {
    let lists: Lists = RwSignal::new(Vec::new());
    spawn(async move { lists.set(saved::all().await) });
    let items = move || {
        let items = (0..lists.read().len()).map(|index| item(lists, index));
        items.collect::<Vec<_>>().into_any()
    };
    view! {
        <Page name="hangman lists" title=text::TITLE tools=back(text::BACK_TO_GAME, "#/hangman")>
            {Import::new().view()}
            <When test=move || !lists.read().is_empty()>
                <section class="panel">
                    <h2>{text::SAVED_LISTS}</h2>
                    <ul class="saved-lists">{redrawn(items)}</ul>
                </section>
            </When>
        </Page>
    }
    .into_any()
}

fn item(lists: Lists, index: usize) -> AnyView {
    let (id, saved) = &lists.read_untracked()[index];
    let (name, count) = (saved.list.name.clone(), saved.list.entries.len());
    let label = move || text::delete_named(&name);
    view! {
        <li>
            <a href=saved::route(id)>
                <strong>{saved.list.name.clone()}</strong>
                " "
                <span class="soft">{move || text::words(count)}</span>
            </a>
            <Tool label icon=icons::BIN on_press=move || delete(lists, index) />
        </li>
    }
    .into_any()
}

fn delete(lists: Lists, index: usize) {
    let (id, saved) = lists.write().remove(index);
    saved::remove(&id);
    focus_soon("main");
    let name = saved.list.name.clone();
    offer(
        move || text::deleted(&name),
        text::UNDO,
        move || {
            saved::put(id.clone(), saved.clone(), None);
            lists.write().insert(index, (id.clone(), saved.clone()));
            focus_soon(&format!(".saved-lists li:nth-child({}) a", index + 1));
        },
    );
}
