//! The records page.

mod backup;

use crate::text::shell;
use crate::ui::Page;
use leptos::prelude::*;

pub fn page() -> AnyView {
    view! {
        <Page name="records" title=shell::RECORDS>
            <backup::BackupPanel on_merged=|| () />
        </Page>
    }
    .into_any()
}
