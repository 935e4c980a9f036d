//! A list's way to the class: as a QR code, a link or a file.

use super::list::Open;
use crate::browser::lifetime::{Task, spawn};
use crate::browser::worker;
use crate::browser::{files, has_links, link_to};
use crate::hangman::lists::text;
use crate::text::common;
use crate::ui::{Button, Dialog, LinkButton, When, copy, icons};
use denkpause::games::hangman::link::{Link, LinkKind};
use denkpause::games::hangman::word_list::service;
use denkpause::games::hangman::word_list::share::{Qr, Shared};
use denkpause::games::hangman::word_list::{SavedList, WordList};
use denkpause::store::keys::hex;
use leptos::prelude::*;

/// The longest message that common messengers send in one piece.
const SAFE_LINK_BYTES: usize = 4_000;

pub fn panel(open: Open) -> AnyView {
    let shared = RwSignal::new(None::<Shared>);
    // Until the worker answers, `shared` is of the settings before the last change.
    let is_stale = RwSignal::new(true);
    let packing = Task::idle();
    Effect::new(move || {
        let SavedList { list, settings } = open.saved();
        let link = Link {
            kind: LinkKind::ClassList,
            settings,
            list,
        };
        let Some(address) = link_to("#/hangman/") else {
            return;
        };
        let request = service::share(&link, &address);
        is_stale.set(true);
        packing.start(async move {
            if let Some(reply) = worker::ask(request).await {
                shared.set(Some(reply));
                is_stale.set(false);
            }
        });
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
    let save_file = move || spawn(download(untrack(|| open.saved()).list));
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
        </section>
        <Dialog title=text::SCAN open=shows_qr class="qr">
            {qr().map(picture)}
            {loopback_note()}
        </Dialog>
    }
    .into_any()
}

fn obstacle(shared: &Shared) -> Option<String> {
    let said = match (&shared.url, &shared.qr, &shared.qr_without_clues) {
        (_, Some(_), _) => return None,
        (_, _, Some(_)) => text::FITS_WITHOUT_CLUES,
        (Some(_), ..) => text::TOO_LONG_FOR_QR,
        (None, ..) => text::TOO_LONG_FOR_LINK,
    };
    Some(match &shared.url {
        Some(url) if url.len() > SAFE_LINK_BYTES => format!("{said} {}", text::LONG_LINK),
        _ => said.to_string(),
    })
}

fn picture(Qr { side, path }: Qr) -> AnyView {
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

async fn download(list: WordList) {
    let name = [&list.name, ".csv"].concat();
    let locale = window().navigator().language().unwrap_or_default();
    let sample = String::from(js_sys::Number::from(0.5).to_locale_string(&locale));
    let request = service::export(&list, &sample.contains(','));
    if let Some(csv) = worker::ask(request).await {
        files::download(&name, "text/csv;charset=utf-8", csv.as_bytes());
    }
}
