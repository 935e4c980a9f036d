//! Saving everything to a file, and bringing such a file back.

use crate::browser::{Setting, database, files, setting};
use crate::records::text;
use crate::saving::{self, look, now};
use crate::text::daily;
use crate::ui::busy::{self, Busy};
use crate::ui::notices::{alert, clear_alert, offer, remark};
use crate::ui::{Button, FileButton, icons};
use denkpause::games::daily::Day;
use denkpause::lifecycle::upgrade::read_backup;
use denkpause::store::backup::{Backup, MAX_BYTES, Refusal};
use denkpause::store::keys::Range;
use denkpause::store::{Batch, Written};
use leptos::prelude::*;
use web_sys::File;

const NEVER: i32 = 0;
const LAST_BACKUP: Setting<i32> = Setting::new("device.last-backup", NEVER);

#[component]
pub fn BackupPanel(#[prop(into)] on_merged: Callback<()>) -> impl IntoView {
    let busy = Busy::idle();
    let import = move |file: File| {
        busy.start(text::IMPORTING, async move {
            if import(file).await.is_some() {
                on_merged.run(());
            }
        });
    };
    files::on_drop(import);
    let export = busy::making_file(text::EXPORTING, export);
    let last = || match LAST_BACKUP.get() {
        NEVER => text::NO_BACKUP_YET.to_string(),
        day => text::last_backup(&daily::date(Day(day))),
    };
    view! {
        <section class="panel">
            <h2>{text::BACKUP}</h2>
            <p>{text::WHY_BACK_UP}</p>
            {super::moving_advice()}
            <div class="actions">
                <Button label=text::EXPORT icon=icons::DOWNLOAD on_press=export />
                <FileButton label=text::IMPORT on_file=Callback::new(import) />
                <p class="soft">{move || last()}</p>
            </div>
        </section>
    }
}

async fn export() {
    let Some(backup) = gather().await else {
        return alert(text::NO_STORAGE);
    };
    let day = now().day;
    let name = format!("denkpause-{}.backup", daily::iso_date(day));
    if files::download(&name, "application/octet-stream", &backup.to_file()).is_none() {
        return;
    }
    let note = move || LAST_BACKUP.set(day.0);
    if files::may_be_blocked() {
        offer(text::HAS_IT_ARRIVED, text::IT_HAS, note);
    } else {
        note();
    }
}

async fn import(file: File) -> Option<()> {
    clear_alert();
    let read = if file.size() > MAX_BYTES as f64 {
        Err(Refusal::TooLarge)
    } else {
        read_backup(&files::read(&file).await.unwrap_or_default())
    };
    let backup = read.map_err(|refusal| alert(text::refusal(refusal))).ok()?;
    match merge(backup).await {
        Some(true) => remark(text::IMPORTED),
        Some(false) => remark(text::NOTHING_NEW),
        None => alert(text::NO_STORAGE),
    }
    Some(())
}

/// All settings and rows, including those that this tab has not been able to save.
async fn gather() -> Option<Backup> {
    let mut rows = saving::read_rows(&[Range::everything()]).await.ok()?;
    rows.extend(look(|store| store.unsaved_rows()));
    let settings = setting::all();
    Some(Backup { settings, rows })
}

/// Adds what is new, all or nothing. Returns whether anything was.
async fn merge(backup: Backup) -> Option<bool> {
    let batch = Batch::of(backup.news_for(&gather().await?.rows));
    if database::write(&batch).await == Written::Failed {
        return None;
    }
    saving::ask_to_persist();
    let mut has_news = !batch.puts.is_empty();
    for (key, value) in backup.settings {
        has_news |= setting::fill_in(&key, value);
    }
    Some(has_news)
}
