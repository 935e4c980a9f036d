//! Saving everything to a file, and bringing such a file back.

use crate::browser::files;
use crate::browser::lifetime::Task;
use crate::browser::storage::{Setting, backup};
use crate::daily::today;
use crate::records::text;
use crate::text::daily;
use crate::ui::notices::{alert, clear_alert, remark};
use crate::ui::{Button, FileButton, icons};
use denkpause::games::daily::Day;
use denkpause::stored::backup::{Backup, MAX_BYTES, Refusal};
use leptos::prelude::*;
use web_sys::File;

const NEVER: i32 = 0;
const LAST_BACKUP: Setting<i32> = Setting::new("device.last-backup", NEVER);

#[component]
pub fn BackupPanel(#[prop(into)] on_merged: Callback<()>) -> impl IntoView {
    let task = Task::idle();
    let import = move |file: File| {
        task.start(async move {
            if import(file).await.is_some() {
                on_merged.run(());
            }
        });
    };
    files::on_drop(import);
    let last = || match LAST_BACKUP.get() {
        NEVER => text::NO_BACKUP_YET.to_string(),
        day => text::last_backup(&daily::date(Day(day))),
    };
    view! {
        <section class="panel">
            <h2>{text::TITLE}</h2>
            <p>{text::WHY}</p>
            {super::moving_advice()}
            <div class="actions">
                <Button label=text::EXPORT icon=icons::DOWNLOAD on_press=move || task.start(export()) />
                <FileButton label=text::IMPORT on_file=Callback::new(import) />
                <p class="soft">{move || last()}</p>
            </div>
        </section>
    }
}

async fn export() {
    let Some(backup) = backup::gather().await else {
        return alert(text::NO_STORAGE);
    };
    let day = today();
    let name = format!("denkpause-{}.backup", daily::iso_date(day));
    if files::download(&name, "application/octet-stream", &backup.to_file()).is_some() {
        LAST_BACKUP.set(day.0);
    }
}

async fn import(file: File) -> Option<()> {
    clear_alert();
    let read = if file.size() > MAX_BYTES as f64 {
        Err(Refusal::TooLarge)
    } else {
        Backup::from_file(&files::read(&file).await.unwrap_or_default())
    };
    let backup = read.map_err(|refusal| alert(text::refusal(refusal))).ok()?;
    match backup::merge(backup).await {
        Some(true) => remark(text::IMPORTED),
        Some(false) => remark(text::NOTHING_NEW),
        None => alert(text::NO_STORAGE),
    }
    Some(())
}
