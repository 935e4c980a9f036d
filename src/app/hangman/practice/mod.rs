//! A pupil practises a list in rounds. It neither reads nor changes the device's own settings,
//! lists or records.

mod answer;
mod hand_in;
mod old_lesson;
mod options;
pub mod platform;
mod pupil;
mod question;
mod rest;

use super::frame::{Frame, paragraphs};
use super::text::practice as text;
use crate::browser::trouble::{Trouble, report};
use crate::saving::{look, read, read_on_return};
use crate::text::common;
use crate::ui::{When, awaited, fetched, lazily};
use denkpause::games::hangman::assignment::Assignment;
use denkpause::games::hangman::link::{Link, LinkError};
use denkpause::lifecycle::hangman::shared;
use denkpause::lifecycle::{Slot, pupils};
use leptos::prelude::*;
use pupil::{Pupil, Stage};

/// A list and how it is practised.
#[derive(Clone)]
pub struct Class {
    pub link: Link,
    pub assignment: Assignment,
    /// It is one of this device's lists.
    pub is_own: bool,
}

/// Keeps the progress on this device.
pub fn page(class: Class) -> AnyView {
    awaited(move || {
        let class = class.clone();
        async move {
            let (game, source) = (super::ABOUT.name, shared(&class.link));
            let (assignment, lessons) = (class.assignment.id, Slot::new(game, source).chunks());
            if read(&[pupils::reads(assignment), lessons.range()])
                .await
                .is_err()
            {
                // Practice goes on under a new pupil's ID, so no saved progress is overwritten.
                report(Trouble::CannotRead);
            }
            let seats = || look(|store| pupils::seats(store, assignment));
            if seats().is_empty() && !look(|store| store.list(&lessons)).is_empty() {
                let take_over = fetched!(wordlink_lesson, old_lesson::take_over, fn(&Class));
                take_over.await.ok_or(common::PART_UNREACHABLE)?(&class);
            }
            let last = seats().into_iter().next();
            Ok(move || {
                let pupil = Pupil::on_device(class, last);
                // Scanning the code again opens a second tab, and the pupil may come back to this one.
                read_on_return(vec![pupils::reads(assignment)], move || {
                    _ = pupil.map(Pupil::catch_up)
                });
                screen(pupil)
            })
        }
    })
}

fn screen(pupil: Option<Pupil>) -> AnyView {
    let Some(pupil) = pupil else {
        return super::linked::refused(LinkError::Damaged);
    };
    let name = pupil.class.read_value().link.list.name.clone();
    let open = RwSignal::new(false);
    let fields =
        move || lazily!(wordlink_extras, options::fields(pupil: Pupil, open: RwSignal<bool>));
    view! {
        <Frame mode=name open options=fields how_to_play=|| lazily!(wordlink_extras, rules())>
            <When test=move || pupil.stage() == Stage::Returning>
                {lazily!(wordlink_extras, rest::welcome_back(pupil: Pupil))}
            </When>
            <When test=move || pupil.stage() == Stage::Round>{question::view(pupil)}</When>
            <When test=move || pupil.stage() == Stage::Resting>
                {lazily!(wordlink_extras, rest::summary(pupil: Pupil))}
            </When>
        </Frame>
    }
    .into_any()
}

fn rules() -> AnyView {
    paragraphs(text::HOW_TO_PRACTISE)
}
