//! Taking a file or pasted text, and showing what was understood.

use super::{adjust, editor, saved, table};
use crate::browser::Setting;
use crate::browser::files;
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::{Task, detach, while_shown};
use crate::browser::worker;
use crate::hangman::lists::text;
use crate::saving;
use crate::text::common;
use crate::ui::busy::{self, Busy};
use crate::ui::notices::{alert, clear_alert, offer};
use crate::ui::{Button, FileButton, Status, When, icons};
use denkpause::games::hangman::Settings;
use denkpause::games::hangman::word_list::preview::{Choices, Preview, Refusal, Source};
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::{MAX_FILE_BYTES, SavedList, WordList};
use leptos::prelude::*;
use web_sys::{ClipboardEvent, File};

/// Longer text is read like a file, since a text area takes seconds to lay it out.
const MAX_TYPED_BYTES: usize = 30_000;

/// What is in the text area. It is stored, so that leaving the page loses no typing.
const TYPED: Setting<String> = Setting::new("device.typed-list", String::new());

#[derive(Clone, Default)]
struct Draft {
    bytes: Vec<u8>,
    /// The name of the file without its ending. Empty for a long pasted text, and `None` while the
    /// text area is the source.
    file: Option<String>,
    /// What the user chose, as opposed to the guesses in the preview.
    choices: Choices,
    preview: Option<Preview>,
}

#[derive(Clone, Copy)]
pub struct Import {
    draft: RwSignal<Draft>,
    name: RwSignal<String>,
    busy: Busy,
    reading: Task,
}

impl Import {
    pub fn new() -> Self {
        Self {
            draft: RwSignal::default(),
            name: RwSignal::default(),
            busy: Busy::idle(),
            reading: Task::idle(),
        }
    }

    fn has_preview(self) -> bool {
        self.draft.read().preview.is_some()
    }

    pub fn with_preview<T: Default>(self, look: impl FnOnce(&Preview) -> T) -> T {
        self.draft
            .read()
            .preview
            .as_ref()
            .map(look)
            .unwrap_or_default()
    }

    pub fn choose(self, choices: Choices) {
        let draft = self.draft.read_untracked();
        self.start_reading(self.read(draft.bytes.clone(), draft.file.clone(), choices));
    }

    /// Replaces the reading that is under way.
    fn start_reading(self, work: impl Future<Output = ()> + 'static) {
        self.reading
            .start(self.busy.during(busy::waiting(text::READING, work)));
    }

    fn take_file(self, file: File) {
        if file.size() > MAX_FILE_BYTES as f64 {
            return alert(text::refusal(Refusal::FileTooLarge));
        }
        self.start_reading(async move {
            let name = file.name();
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            match files::read(&file).await {
                Some(bytes) => {
                    self.read(bytes, Some(stem.into()), Choices::default())
                        .await
                }
                None => alert(text::UNREADABLE),
            }
        });
    }

    fn take_typed(self, typed: String) {
        if typed.trim().is_empty() {
            self.clear();
        } else {
            let choices = self.draft.read_untracked().choices;
            self.start_reading(self.read(utf8(&typed), None, choices));
        }
        TYPED.set(typed);
    }

    fn take_paste(self, event: &ClipboardEvent) -> Option<()> {
        let data = event.clipboard_data()?;
        let pasted = data.get_data("text/plain").ok()?;
        if pasted.len() > MAX_TYPED_BYTES {
            event.prevent_default();
            let all = [&*untrack(|| TYPED.get()), "\n", &pasted].concat();
            let bytes = utf8(all.trim_start_matches('\n'));
            self.start_reading(self.read(bytes, Some(String::new()), Choices::default()));
        } else if let Some(file) = data.files()?.get(0).filter(|_| pasted.is_empty()) {
            self.take_file(file);
        }
        Some(())
    }

    /// A refused file leaves the page as it was.
    async fn read(self, bytes: Vec<u8>, file: Option<String>, choices: Choices) {
        let reply = worker::ask(service::read(&Source::Bytes(bytes.clone()), &choices)).await;
        let Some(result) = reply else {
            // Some damaged spreadsheets crash the worker, inside calamine. If a new worker answers an
            // empty request, the file was to blame.
            let probe = service::read(&Source::Edited(Vec::new()), &Choices::default());
            if file.is_some() && worker::ask(probe).await.is_some() {
                alert(text::refusal(Refusal::Damaged));
            }
            return;
        };
        match result {
            // Typed text without a word, such as "1.", is only unfinished.
            Err(Refusal::NoWords) if file.is_none() => clear_alert(),
            Err(refusal) => alert(text::refusal(refusal)),
            Ok(_) => clear_alert(),
        }
        if result.is_ok() || file.is_none() {
            if file.is_some() && choices == Choices::default() {
                focus_soon(".preview .primary");
            }
            let preview = result.ok();
            self.draft.set(Draft {
                bytes,
                file,
                choices,
                preview,
            });
        }
    }

    fn clear(self) {
        self.reading.cancel();
        self.busy.cancel();
        self.draft.set(Draft::default());
        self.name.set(String::new());
    }

    fn is_typed(self) -> bool {
        self.draft
            .read_untracked()
            .file
            .as_deref()
            .is_none_or(str::is_empty)
    }

    fn show_typed(self) {
        let typed = untrack(|| TYPED.get());
        if !typed.is_empty() {
            self.take_typed(typed);
        }
    }

    fn suggested_name(self) -> String {
        let title = self.with_preview(|preview| preview.list.name.clone());
        let names = [title, self.draft.read().file.clone().unwrap_or_default()];
        let name = names.into_iter().find(|name| !name.is_empty());
        name.unwrap_or_else(|| text::UNNAMED.to_string())
    }

    fn save(self) {
        let name = editor::name_or(self.name, self.suggested_name());
        let entries = self.with_preview(|preview| preview.list.entries.clone());
        let words = entries.iter().map(|entry| entry.word.as_str());
        let exported = self.with_preview(|preview| preview.settings);
        let settings = exported.unwrap_or_else(|| Settings::for_class(words));
        let list = WordList { name, entries };
        let options = self.with_preview(|preview| preview.options.clone());
        saved::add(SavedList { list, settings }, options.unwrap_or_default());
        let typed = self.is_typed().then(|| untrack(|| TYPED.get()));
        let written = saving::write();
        detach(async move {
            // The typed text is cleared only once its list is safely written.
            if written.await && typed == Some(untrack(|| TYPED.get())) {
                TYPED.set(String::new());
            }
        });
    }

    fn status(self) -> String {
        match &self.draft.read().preview {
            Some(preview) => text::found(preview.list.entries.len(), preview.skipped.len()),
            None if self.busy.is_busy() => text::READING.to_string(),
            None if TYPED.get().trim().is_empty() => text::STAYS_HERE.to_string(),
            None => text::found(0, 0),
        }
    }

    pub fn view(self) -> AnyView {
        self.show_typed();
        files::on_drop(move |file| self.take_file(file));
        let on_file = Callback::new(move |file| self.take_file(file));
        view! {
            <section class="panel import" class:filled=move || self.has_preview()>
                <h2>{text::NEW_LIST}</h2>
                <div class="sources">
                    <div class="drop-zone">
                        <FileButton label=text::CHOOSE_FILE on_file />
                        <p class="soft">{text::FILE_KINDS}</p>
                    </div>
                    <When test=move || self.draft.read().file.is_none()>
                        <label class="list-field">
                            {text::PASTE}
                            <textarea
                                rows="5"
                                spellcheck="false"
                                autocapitalize="off"
                                placeholder=text::EXAMPLE
                                prop:value=move || TYPED.get()
                                on:input=while_shown(move |event| self.take_typed(event_target_value(&event)))
                                on:paste=move |event| _ = self.take_paste(&event)
                            />
                        </label>
                    </When>
                </div>
                <Status text=move || self.status() />
            </section>
            <When test=move || self.has_preview()>{self.preview()}</When>
        }
        .into_any()
    }

    fn preview(self) -> AnyView {
        let count = move || self.with_preview(|preview| preview.list.entries.len());
        let word = move |index: usize| {
            self.with_preview(|preview| table::word_cells(&preview.list.entries[index]))
        };
        let skips = move || self.with_preview(|preview| preview.skipped.len());
        let skip =
            move |index: usize| self.with_preview(|preview| text::skipped(&preview.skipped[index]));
        let unused = move || self.with_preview(text::unused);
        let save = move || self.busy.start(text::SAVING, async move { self.save() });
        let cancel = move || {
            let (draft, name) = (self.draft.get_untracked(), self.name.get_untracked());
            let typed = untrack(|| TYPED.get());
            offer(text::DISCARDED, common::UNDO, move || {
                self.reading.cancel();
                TYPED.set(typed.clone());
                self.draft.set(draft.clone());
                self.name.set(name.clone());
            });
            if self.is_typed() {
                TYPED.set(String::new());
            }
            self.clear();
            self.show_typed();
            focus_soon(".import input");
        };
        view! {
            <section class="panel preview" aria-label=text::PREVIEW>
                <div class="save-row">
                    {editor::name_field(self.name, (move || self.suggested_name()).into())}
                    <Button
                        label=text::SAVE_AND_SHARE
                        icon=icons::CHECK
                        primary=true
                        disabled=Signal::derive(move || count() == 0 || self.busy.is_busy())
                        on_press=save
                    />
                    <Button label=common::CANCEL on_press=cancel />
                </div>
                {adjust::encoding_note(self)}
                <div class="understood">
                    <div>
                        {table::texts(text::WORDS, &text::WORD_HEADS, count, word)}
                        <When test=move || !unused().is_empty()><p class="soft">{unused}</p></When>
                        <When test=move || skips() != 0>
                            {table::texts(text::SKIPPED, &text::SKIPPED_HEADS, skips, skip)}
                        </When>
                    </div>
                    {adjust::menus(self)}
                </div>
            </section>
        }
        .into_any()
    }
}

/// The byte order mark tells the reader the encoding.
fn utf8(text: &str) -> Vec<u8> {
    ["\u{feff}", text].concat().into_bytes()
}
