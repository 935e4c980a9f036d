//! Who has handed in, and which words were hardest.

use super::list::Open;
use super::table::{self, Pages};
use super::text::{self as lists_text, class as text};
use super::{saved, sharing};
use crate::browser::focus::rescue_focus;
use crate::browser::lifetime::{Task, while_shown};
use crate::browser::worker;
use crate::saving::{change, look, read_on_return};
use crate::text::common;
use crate::text::daily::moment;
use crate::ui::busy;
use crate::ui::notices::offer;
use crate::ui::{Button, Status, Tool, When, icons, redrawn};
use denkpause::games::hangman::class_results::{ClassResults, PupilResult};
use denkpause::games::hangman::hand_in::HandIn;
use denkpause::games::hangman::word_list::{SavedList, WordList, service};
use denkpause::lifecycle::{hand_ins, lists};
use leptos::prelude::*;
use web_sys::{Event, HtmlTextAreaElement};

/// How many of the hardest words are listed: enough for two rounds of practice.
const HARDEST: usize = 20;

#[derive(Clone, Copy)]
struct Results {
    open: Open,
    class: RwSignal<ClassResults>,
    /// What became of the text that was pasted last.
    pasted: RwSignal<Option<text::Pasted>>,
}

impl Results {
    fn count(self) {
        let list = self.open.list.read();
        let (entries, assignment) = (&list.version.saved.list.entries, &list.version.assignment);
        let all = look(|store| hand_ins::all(store, assignment.id));
        self.class.set(ClassResults::new(entries, assignment, all));
    }

    fn take_pasted(self, area: &HtmlTextAreaElement) {
        if area.value().is_empty() {
            return;
        }
        let (own, known) = (
            self.open.list.read().version.assignment.id,
            look(lists::all),
        );
        let mut pasted = text::Pasted::default();
        change(|store| {
            for found in HandIn::find_all(&area.value()) {
                let is_here = |assignment| {
                    known
                        .iter()
                        .any(|list| list.version.assignment.id == assignment)
                };
                match found {
                    Err(_) => pasted.broken += 1,
                    Ok(hand_in) if !is_here(hand_in.assignment) => pasted.unknown += 1,
                    Ok(hand_in) => {
                        hand_ins::receive(store, &hand_in);
                        pasted.own += usize::from(hand_in.assignment == own);
                        pasted.other += usize::from(hand_in.assignment != own);
                    }
                }
            }
        });
        if pasted.own + pasted.other > 0 {
            area.set_value("");
        }
        self.pasted.set(Some(pasted));
        self.count();
    }

    fn delete(self, doomed: Vec<HandIn>) {
        change(|store| doomed.iter().for_each(|one| hand_ins::delete(store, one)));
        self.pasted.set(None);
        self.count();
        rescue_focus(".results textarea");
        let count = doomed.len();
        offer(
            move || text::deleted(count),
            common::UNDO,
            move || {
                change(|store| doomed.iter().for_each(|one| hand_ins::receive(store, one)));
                self.count();
            },
        );
    }

    fn hardest(self) -> usize {
        self.class.read().hardest.len().min(HARDEST)
    }

    fn make_list(self) {
        let (version, class) = (self.open.version(), self.class.read());
        let words = class.hardest.iter().take(HARDEST);
        let list = WordList {
            name: text::hardest_of(&version.saved.list.name),
            entries: words.map(|word| word.entry.clone()).collect(),
        };
        let settings = version.saved.settings;
        saved::add(SavedList { list, settings }, version.assignment.options);
    }

    fn export(self) -> impl Future<Output = ()> {
        let heads = text::CSV_HEADS.map(|head| head.get());
        let rows = self.class.read().rows(heads, &moment);
        let name = text::results_of(&self.open.list.read().version.saved.list.name);
        let request = service::export_rows(&rows, &sharing::has_decimal_comma());
        async move {
            if let Some(csv) = worker::ask(request).await {
                sharing::save_csv(&name, &csv);
            }
        }
    }
}

pub fn panel(open: Open) -> AnyView {
    let results = Results {
        open,
        class: RwSignal::default(),
        pasted: RwSignal::new(None),
    };
    results.count();
    Effect::new(move |before: Option<()>| {
        open.list.track();
        if before.is_some() {
            results.count();
        }
    });
    // The camera app opens each scanned hand-in in a new tab, so this one counts again on return.
    read_on_return(vec![hand_ins::reads()], move || results.count());
    let class = results.class;
    let status = move || match results.pasted.get() {
        Some(pasted) => text::pasted(pasted),
        None => text::handed_in(class.read().pupils.len()),
    };
    let hard_word = move |index: usize| {
        let word = &class.read().hardest[index];
        vec![
            text::out_of(word.missed_by, word.tried_by),
            word.entry.with_article(),
            word.entry.clue.clone(),
            word.still_unknown_to.to_string(),
        ]
    };
    let delete_all = move || {
        let all = class
            .read()
            .pupils
            .iter()
            .map(|one| one.hand_in.clone())
            .collect();
        results.delete(all);
    };
    let reading = Task::idle();
    let export = busy::making_file(common::MAKING_FILE, move || results.export());
    let take_pasted = move |event: Event| {
        let area = event_target(&event);
        let take = async move { results.take_pasted(&area) };
        reading.start(busy::blocking(text::READING_LINKS, take));
    };
    view! {
        <section class="panel results">
            <h2>{text::RESULTS}</h2>
            <Status text=status />
            <When test=move || !class.read().pupils.is_empty()>
                {pupils(results)}
                <When test=move || results.hardest() != 0>
                    {table::texts(text::HARDEST_WORDS, &text::HARDEST_HEADS, move || results.hardest(), hard_word)}
                </When>
                <div class="actions">
                    <When test=move || results.hardest() != 0>
                        <Button label=text::MAKE_LIST icon=icons::LIST on_press=move || results.make_list() />
                    </When>
                    <Button label=text::EXPORT icon=icons::DOWNLOAD on_press=export />
                    <Button label=text::DELETE_ALL icon=icons::BIN on_press=delete_all />
                </div>
            </When>
            <label class="list-field">
                {text::PASTE_LINKS}
                <textarea rows="2" on:input=while_shown(take_pasted) />
            </label>
            <p class="soft">{text::CAN_BE_FORGED}</p>
        </section>
    }
    .into_any()
}

fn pupils(results: Results) -> AnyView {
    let class = results.class;
    let pages = Pages::new(Signal::derive(move || class.read().pupils.len()));
    let rows = move || {
        let rows: Vec<_> = class.read().pupils[pages.rows()]
            .iter()
            .map(|one| row(results, one))
            .collect();
        rows.into_any()
    };
    let heads = text::PUPIL_HEADS.map(|head| view! { <th>{head}</th> }.into_any());
    view! {
        <div class="list-table pupils">
            <div class="rows" tabindex="0" role="group" aria-label=text::PUPILS>
                <table aria-label=text::PUPILS>
                    <thead><tr>{Vec::from(heads)}<td /></tr></thead>
                    <tbody>{redrawn(rows)}</tbody>
                </table>
            </div>
            {pages.controls()}
        </div>
    }
    .into_any()
}

fn row(results: Results, pupil: &PupilResult) -> AnyView {
    let (label, hand_in) = (pupil.label.clone(), pupil.hand_in.clone());
    let (known, words) = (pupil.known, pupil.standings.len());
    let (at_ms, practised_ms) = (hand_in.at_ms, hand_in.practised_ms);
    view! {
        <tr>
            <td class="main" dir="auto" translate="no">{pupil.label.clone()}</td>
            <td>{move || text::out_of(known, words)}</td>
            <td class="note">{move || text::when(at_ms, practised_ms)}</td>
            <td class="lead">
                <Tool
                    label=move || lists_text::delete_named(&label)
                    icon=icons::BIN
                    on_press=move || results.delete(vec![hand_in.clone()])
                />
            </td>
        </tr>
    }
    .into_any()
}
