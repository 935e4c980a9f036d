//! A list's way to the class: as a QR code, a link, a file or a package for a learning platform.

use super::list::Open;
use super::text::class;
use crate::browser::lifetime::Task;
use crate::browser::worker;
use crate::browser::{files, has_links, link_to, site};
use crate::hangman::lists::text;
use crate::hangman::text::modes::MAKING_LINK;
use crate::text::common;
use crate::ui::busy;
use crate::ui::notices::{alert, clear_alert};
use crate::ui::{Button, Dialog, LinkButton, When, copy, icons};
use denkpause::games::hangman::link::pack_assignment;
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::share::{Qr, Shared};
use denkpause::lifecycle::lists::Version;
use denkpause::store::keys::hex;
use leptos::prelude::*;

pub fn panel(open: Open) -> AnyView {
    let shared = RwSignal::new(None::<Shared>);
    // After a change, `shared` holds the old link until the worker answers.
    let is_stale = RwSignal::new(true);
    let packing = Task::idle();
    Effect::new(move || {
        let Version {
            saved, assignment, ..
        } = open.version();
        let Some(address) = link_to("#/hangman/") else {
            return;
        };
        let request = service::share_assignment(&saved.into(), &assignment, &address);
        is_stale.set(true);
        packing.start(busy::waiting(MAKING_LINK, async move {
            if let Some(reply) = worker::ask(request).await {
                shared.set(Some(reply));
                is_stale.set(false);
            }
        }));
    });
    let holds = move |test: fn(&Shared) -> bool| shared.read().as_ref().is_some_and(test);
    let has_url = move || holds(|shared| shared.url.is_some());
    let url = move || shared.read().as_ref().and_then(|shared| shared.url.clone());
    let qr = move || {
        let shared = shared.read();
        let shared = shared.as_ref()?;
        shared
            .qr
            .as_ref()
            .or(shared.qr_without_clues.as_ref())
            .cloned()
    };
    let qr_label = move || match holds(|shared| shared.qr_without_clues.is_some()) {
        true => text::QR_WITHOUT_CLUES.to_string(),
        false => text::SHOW_QR.to_string(),
    };
    let obstacle = move || shared.read().as_ref().and_then(obstacle);
    let shows_qr = RwSignal::new(false);
    let save_file = busy::making_file(common::MAKING_FILE, move || download(open.version()));
    let save_page = |as_package| {
        busy::making_file(common::MAKING_FILE, move || {
            download_page(open.version(), as_package)
        })
    };
    view! {
        <section class="panel sharing">
            <h2>{text::SHARE}</h2>
            <When test=has_links()>
                <Button
                    label=qr_label
                    icon=icons::QR
                    primary=true
                    disabled=Signal::derive(move || is_stale.get() || qr().is_none())
                    on_press=move || shows_qr.set(true)
                />
            </When>
            <When test=move || obstacle().is_some()>
                <p class="caution">{move || obstacle().unwrap_or_default()}</p>
            </When>
            <div class="actions">
                <When test=has_links()>
                    <Button
                        label=text::COPY_LINK
                        icon=icons::SHARE
                        disabled=Signal::derive(move || is_stale.get() || !has_url())
                        on_press=move || _ = url().map(copy)
                    />
                </When>
                <Button label=text::DOWNLOAD icon=icons::DOWNLOAD on_press=save_file />
                <LinkButton
                    label=common::PLAY
                    icon=icons::PLAY
                    href=move || ["#/hangman/list/", &hex(open.list.read().address)].concat()
                />
            </div>
            <p class="soft">{if has_links() { text::KEEP_A_COPY } else { text::NO_LINKS }}</p>
            {loopback_note()}
            <div class="actions">
                <Button label=class::SCORM on_press=save_page(true) />
                <Button label=class::ONE_FILE primary=!has_links() on_press=save_page(false) />
            </div>
            <p class="soft">{class::NO_HOST_NEEDED}</p>
        </section>
        <Dialog title=text::SCAN open=shows_qr class="qr">
            {qr().map(qr_picture)}
            {loopback_note()}
        </Dialog>
    }
    .into_any()
}

fn obstacle(shared: &Shared) -> Option<String> {
    let fit = match (&shared.url, &shared.qr, &shared.qr_without_clues) {
        (_, Some(_), _) => None,
        (_, _, Some(_)) => Some(text::FITS_WITHOUT_CLUES),
        (Some(_), ..) => Some(text::TOO_LONG_FOR_QR),
        (None, ..) => Some(text::TOO_LONG_FOR_LINK),
    };
    let length = shared.is_long().then_some(text::LONG_LINK);
    let said: Vec<&str> = fit
        .into_iter()
        .chain(length)
        .map(|text| text.get())
        .collect();
    (!said.is_empty()).then(|| said.join(" "))
}

pub fn qr_picture(Qr { side, path }: Qr) -> AnyView {
    view! {
        <svg role="img" aria-label=text::QR_CODE viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    }
    .into_any()
}

/// Warns where a link leads to this computer alone.
pub fn loopback_note() -> AnyView {
    let host = window().location().hostname().unwrap_or_default();
    let is_loopback = matches!(&*host, "localhost" | "[::1]" | "0.0.0.0")
        || host.ends_with(".localhost")
        || host.starts_with("127.") && host.ends_with(|c: char| c.is_ascii_digit());
    is_loopback
        .then(|| view! { <p class="caution">{text::LOOPBACK}</p> })
        .into_any()
}

pub fn has_decimal_comma() -> bool {
    let locale = window().navigator().language().unwrap_or_default();
    String::from(js_sys::Number::from(0.5).to_locale_string(&locale)).contains(',')
}

pub fn save_csv(name: &str, csv: &str) {
    let name = [name, ".csv"].concat();
    files::download(&name, "text/csv;charset=utf-8", csv.as_bytes());
}

async fn download(version: Version) {
    let Version {
        saved, assignment, ..
    } = version;
    let request = service::export(&saved, &assignment.options, &has_decimal_comma());
    if let Some(csv) = worker::ask(request).await {
        save_csv(&saved.list.name, &csv);
    }
}

/// The single file with the list inside: alone, or in a SCORM package.
async fn download_page(version: Version, as_package: bool) {
    let Version {
        saved, assignment, ..
    } = version;
    let name = saved.list.name.clone();
    let Some(page) = site::one_file(&pack_assignment(&saved.into(), &assignment)).await else {
        return alert(class::NO_ONE_FILE);
    };
    clear_alert();
    if !as_package {
        files::download(&[&name, ".html"].concat(), "text/html", &page);
    } else if let Some(zip) =
        worker::ask(service::scorm_package(&name, &assignment.id, &page.into())).await
    {
        files::download(&[&name, " (SCORM).zip"].concat(), "application/zip", &zip);
    }
}
