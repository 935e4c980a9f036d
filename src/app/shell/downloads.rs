//! The files that the start page offers.

use crate::browser::lifetime::detach;
use crate::browser::{files, site};
use crate::text::common;
use crate::ui::{Button, icons};
use leptos::prelude::*;

const LICENCES: &str = "licences.txt";

pub fn downloads() -> AnyView {
    if site::is_one_file() {
        let on_press = || detach(async { _ = save_licences().await });
        return view! { <Button label=common::LICENCES icon=icons::DOWNLOAD on_press /> }
            .into_any();
    }
    view! {
        <a class="soft" href="denkpause.html" download="denkpause.html">{common::ONE_FILE}</a>
        <a class="soft" href=LICENCES>{common::LICENCES}</a>
    }
    .into_any()
}

async fn save_licences() -> Option<()> {
    files::download(LICENCES, "text/plain", &site::built_file(LICENCES).await?)
}
