//! The page of one saved list: sharing it, its settings, its results and its words.

use super::editor::editor;
use super::{TO_ALL_LISTS, results, saved, settings, sharing, table, text};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::detach;
use crate::browser::{fresh_seed, route, timestamp};
use crate::hangman::text::WORD_LISTS;
use crate::saving::{change, look};
use crate::text::common;
use crate::ui::busy;
use crate::ui::notices::{alert, announce, clear_alert, offer, remark, withdraw_offer};
use crate::ui::{Button, LinkButton, Page, When, awaited, icons, redrawn};
use denkpause::games::hangman::word_list::WordList;
use denkpause::lifecycle::hand_ins;
use denkpause::lifecycle::lists::{self, Draft, List, Version};
use denkpause::store::Store;
use leptos::prelude::*;

/// The list on the page.
#[derive(Clone, Copy)]
pub struct Open {
    pub list: RwSignal<List>,
    /// Unsaved edits and their ID, while the editor is open.
    draft: RwSignal<Option<(u64, Draft)>>,
}

impl Open {
    /// Reactive.
    pub fn version(self) -> Version {
        self.list.read().version.clone()
    }

    /// Changes the settings or the options.
    pub fn set(self, set: impl FnOnce(&mut Version) + 'static) {
        self.update(move |store, shown| lists::change(store, shown.address, timestamp(), set));
    }

    /// Reads what other tabs have done, then lets `make` change the list, and shows the version
    /// whose ID it returns. The change is made even if the page is left meanwhile.
    fn update(self, make: impl FnOnce(&mut Store, &List) -> Option<u64> + 'static) {
        let (shown, opened_as) = (self.list.get_untracked(), route());
        detach(busy::waiting(text::SAVING, async move {
            // If this read fails, the change is still kept, at worst as a second version.
            let _ = saved::refresh().await;
            let id = change(|store| make(store, &shown));
            let find = |address| look(|store| lists::find(store, address));
            let list = id
                .and_then(find)
                .or_else(|| find(shown.address))
                .unwrap_or(shown);
            let address = list.address;
            // A link that has just been followed may not have replaced the page yet.
            if self.list.try_set(list).is_none() && route() == opened_as {
                saved::show_address(address);
            }
        }));
    }

    fn count(self) -> usize {
        self.list.read().version.saved.list.entries.len()
    }

    fn start_editing(self) {
        withdraw_offer();
        let (list, address) = (
            untrack(|| self.version()).saved.list,
            self.list.read_untracked().address,
        );
        let base = lists::words_id(&list);
        self.draft.set(Some((
            fresh_seed(),
            Draft {
                address,
                base,
                list,
            },
        )));
    }

    fn editor(self) -> Option<AnyView> {
        let (resumed, draft) = self.draft.get_untracked()?;
        let (address, base) = (draft.address, draft.base);
        let draft_of = move |list| Draft {
            address,
            base,
            list,
        };
        // Another tab may have taken up the same draft, so typing goes on under a new ID.
        let id = fresh_seed();
        let on_edit = Callback::new(move |list| {
            change(|store| {
                lists::keep_draft(store, id, &draft_of(list), timestamp());
                lists::drop_draft(store, resumed);
            });
        });
        let drop_drafts =
            move |store: &mut Store| [resumed, id].map(|id| lists::drop_draft(store, id));
        let on_done = Callback::new(move |edited: Option<WordList>| {
            // The offer to bring back a row ends with the editor.
            withdraw_offer();
            if let Some(list) = edited {
                self.update(move |store, shown| {
                    let saved = lists::save_draft(store, shown, draft_of(list), timestamp());
                    drop_drafts(store);
                    announce(text::CHANGES_SAVED.to_string());
                    Some(saved)
                });
            } else {
                if let Some((_, given_up)) = look(|store| lists::draft(store, address)) {
                    offer(text::EDITS_DISCARDED, common::UNDO, move || {
                        let id = fresh_seed();
                        change(|store| lists::keep_draft(store, id, &given_up, timestamp()));
                        self.draft.set(Some((id, given_up.clone())));
                    });
                }
                change(drop_drafts);
                clear_alert();
            }
            self.draft.set(None);
            focus_soon(".words > .button");
        });
        Some(editor(draft.list, on_edit, on_done))
    }
}

pub fn page(address: &str) -> AnyView {
    let address = address.to_owned();
    awaited(move || {
        let address = address.clone();
        async move {
            let found = saved::find(&address).await?;
            Ok(move || found.map_or_else(gone, screen))
        }
    })
}

fn gone() -> AnyView {
    alert(text::GONE);
    view! { <Page name="hangman lists" title=WORD_LISTS back=TO_ALL_LISTS>""</Page> }.into_any()
}

pub fn screen(list: List) -> AnyView {
    let draft = look(|store| lists::draft(store, list.address));
    if draft.is_some() {
        remark(text::EDITS_KEPT);
    }
    let open = Open {
        list: RwSignal::new(list),
        draft: RwSignal::new(draft),
    };
    let is_deleted = move || open.list.read().version.deleted_at.is_some();
    let is_editing = move || open.draft.read().is_some();
    let restore = move || {
        open.update(|store, shown| lists::set_deleted(store, shown.address, false, timestamp()));
        focus_soon("main");
    };
    let title = move || open.list.read().version.saved.list.name.clone();
    view! {
        <Page name="hangman lists" title back=TO_ALL_LISTS>
            {redrawn(move || rivals(&open.list.read()).into_any())}
            <When test=is_deleted>
                <section class="panel">
                    <p>{text::IS_DELETED}</p>
                    <div class="actions"><Button label=text::RESTORE primary=true on_press=restore /></div>
                </section>
            </When>
            <When test=move || !is_deleted() && is_editing()>{open.editor()}</When>
            <When test=move || !is_deleted() && !is_editing()>
                {panels(open)}
                {words(open)}
            </When>
        </Page>
    }
    .into_any()
}

/// Says which version this is, if the list was changed in two places.
fn rivals(list: &List) -> Option<AnyView> {
    let link = |&address: &u64| {
        let changed_at = look(|store| lists::find(store, address))?
            .version
            .changed_at;
        let label = move || text::other_version(changed_at);
        Some(view! { <LinkButton label href=saved::route(address) /> }.into_any())
    };
    let (links, changed_at): (Vec<_>, _) = (
        list.rivals.iter().filter_map(link).collect(),
        list.version.changed_at,
    );
    (!links.is_empty() && list.version.deleted_at.is_none()).then(|| {
        view! {
            <section class="panel">
                <p class="caution">{move || text::one_of_several(changed_at)}</p>
                <div class="actions">{links}</div>
            </section>
        }
        .into_any()
    })
}

/// Folded away, because the class may already be looking at the projector.
fn words(open: Open) -> AnyView {
    let edit = move || open.start_editing();
    let cells =
        move |index: usize| table::word_cells(&open.list.read().version.saved.list.entries[index]);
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

/// The results come first once there are any, since the teacher then comes for them.
fn panels(open: Open) -> AnyView {
    let assignment = open.list.read_untracked().version.assignment.id;
    let class =
        view! { <div class="side-by-side">{sharing::panel(open)} {settings::panel(open)}</div> };
    let mut panels = vec![class.into_any(), results::panel(open)];
    if !look(|store| hand_ins::all(store, assignment)).is_empty() {
        panels.reverse();
    }
    panels.into_any()
}
