//! Plays what a link or the page itself holds: a class's list, or a friend's secret word.

use super::text::modes as text;
use super::{ABOUT, practice, secret_word};
use crate::text::Text;
use crate::ui::notices::alert;
use crate::ui::{LinkButton, Page, Status, lazily};
use denkpause::games::hangman::assignment::Assignment;
use denkpause::games::hangman::link::{Link, LinkError, LinkKind, unpack_assignment};
use leptos::prelude::*;
use practice::Class;

/// Stands in the address for the link that `oneFile` in `public/files.js` has put into the page.
const INSIDE: &str = "inside";

pub fn page(rest: String) -> AnyView {
    let inside = (document().document_element())
        .and_then(|root| root.get_attribute("data-list"))
        .filter(|_| rest == INSIDE);
    match unpack_assignment(inside.as_ref().unwrap_or(&rest)) {
        Err(error) => refused(error),
        Ok((link, _)) if link.kind == LinkKind::SecretWord => {
            lazily!(hangman_extras, secret_word::page(link: Link))
        }
        Ok((link, assignment)) => {
            let class = Class {
                assignment: assignment.unwrap_or_else(|| Assignment::for_link(&link)),
                link,
                is_own: false,
            };
            match inside {
                Some(_) => lazily!(wordlink_platform, practice::platform::page(class: Class)),
                None => practice::page(class),
            }
        }
    }
}

pub fn refused(error: LinkError) -> AnyView {
    lazily!(wordlink_extras, explained(error: LinkError))
}

fn explained(error: LinkError) -> AnyView {
    unopened(text::link_error(error))
}

pub fn unopened(why: Text) -> AnyView {
    alert(why);
    view! {
        <Page name="hangman" title=ABOUT.title>
            <Status text=text::NOT_OPENED />
            <div class="actions">
                <LinkButton label=text::PLAY_OTHER_WORDS primary=true href="#/hangman" />
            </div>
        </Page>
    }
    .into_any()
}
