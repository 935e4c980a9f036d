//! A hand-in link, opened on the teacher's device.

use super::text::{self as lists_text, class as text};
use super::{TO_ALL_LISTS, list, saved};
use crate::browser::link_to;
use crate::hangman::linked::unopened;
use crate::hangman::text::modes::link_error;
use crate::saving::{change, look};
use crate::ui::notices::remark;
use crate::ui::{Button, Page, Status, awaited, copy, icons};
use denkpause::games::hangman::hand_in::{HandIn, ROUTE};
use denkpause::lifecycle::{hand_ins, lists};
use leptos::prelude::*;

pub fn page(code: &str) -> AnyView {
    let hand_in = match HandIn::unpack(code) {
        Ok(hand_in) => hand_in,
        Err(error) => return unopened(link_error(error)),
    };
    let link = ["#/hangman/", ROUTE, code].concat();
    let link = link_to(&link).unwrap_or(link);
    awaited(move || {
        let (hand_in, link) = (hand_in.clone(), link.clone());
        async move {
            saved::refresh().await?;
            Ok(move || receive(hand_in, link))
        }
    })
}

/// A hand-in for an unknown list is not stored: no page would show the pupil's name or delete it.
fn receive(hand_in: HandIn, link: String) -> AnyView {
    let name = hand_in.name.clone();
    let Some(list) = look(|store| lists::of_assignment(store, hand_in.assignment)) else {
        return view! {
            <Page name="hangman lists" title=text::RESULTS back=TO_ALL_LISTS>
                <section class="panel">
                    <Status text=move || text::list_elsewhere(&name) />
                    <p class="soft">{text::HOW_TO_BRING_THE_LIST}</p>
                    <Button
                        label=lists_text::COPY_LINK
                        icon=icons::SHARE
                        primary=true
                        on_press=move || copy(link.clone())
                    />
                </section>
            </Page>
        }
        .into_any();
    };
    change(|store| hand_ins::receive(store, &hand_in));
    // A reload must not bring back a result that has been deleted since.
    saved::show_address(list.address);
    remark(move || text::received(&name));
    list::screen(list)
}
