//! What a pupil can choose. The rest is the teacher's to set.

use super::hand_in;
use super::pupil::Pupil;
use crate::browser::{navigate, timestamp};
use crate::hangman::lists::{SAVING, saved};
use crate::hangman::text::practice as text;
use crate::saving::{change, look};
use crate::ui::busy::Busy;
use crate::ui::{Button, Folded, When, icons};
use denkpause::games::hangman::practice::{Direction, Practice};
use denkpause::games::hangman::word_list::SavedList;
use denkpause::lifecycle::pupils::{self, Seat};
use leptos::prelude::*;

pub fn fields(pupil: Pupil, open: RwSignal<bool>) -> AnyView {
    let close = Callback::new(move |()| open.set(false));
    let direction = direction_field(pupil, close);
    if pupil.is_on_platform() {
        return view! { {direction} <p>{text::PLATFORM_KEEPS}</p> }.into_any();
    }
    let make_way = move || {
        open.set(false);
        pupil.make_way();
    };
    let assignment = pupil.ask(|own| own.assignment().id);
    let busy = Busy::idle();
    let keep_list = move || {
        let class = pupil.class.get_value();
        let (list, settings) = (class.link.list, class.link.settings);
        let copy = saved::add_copy(SavedList { list, settings }, class.assignment);
        busy.start(SAVING, copy);
    };
    let forget = move || {
        change(|store| pupils::keep_waiting(store, assignment, None, timestamp()));
        navigate("#/");
    };
    view! {
        {direction}
        <h3>{text::HAND_IN}</h3>
        {hand_in::form(pupil)}
        <hr />
        <Button label=text::NEXT_PUPIL icon=icons::PEOPLE on_press=make_way />
        {ways_back(pupil, close)}
        <Folded>
            <When test=!pupil.class.read_value().is_own>
                <Button label=text::SAVE_LIST on_press=keep_list />
            </When>
            <Button label=text::OFF_START_PAGE on_press=forget />
        </Folded>
    }
    .into_any()
}

/// Begins a round the other way round, where the teacher allows that.
pub fn direction_field(pupil: Pupil, then: Callback<()>) -> AnyView {
    let (other, label) = match pupil.ask(Practice::direction) {
        Direction::ToWord => (Direction::ToClue, text::ASK_FOR_CLUES),
        Direction::ToClue => (Direction::ToWord, text::ASK_FOR_WORDS),
    };
    let on_press = move || {
        then.run(());
        pupil.next_round(other);
    };
    let is_offered = pupil.ask(|practice| practice.known(other).1 != 0);
    is_offered
        .then(|| view! { <Button label on_press /> }.into_any())
        .into_any()
}

/// A button for each other pupil who has practised the list on this device.
pub fn ways_back(pupil: Pupil, close: Callback<()>) -> AnyView {
    let (assignment, own) = pupil.ask(|own| (own.assignment().id, own.progress().pupil));
    let others = look(|store| pupils::seats(store, assignment)).into_iter();
    let others: Vec<_> = others
        .filter(|seat| seat.pupil != own)
        .map(|seat| way_back(pupil, seat, close))
        .collect();
    others.into_any()
}

fn way_back(pupil: Pupil, seat: Seat, close: Callback<()>) -> AnyView {
    let class = pupil.class.read_value();
    let progress = look(|store| pupils::progress(store, class.assignment.id, seat.pupil));
    let words = class.assignment.word_ids();
    let is_known = |&&word: &&u32| progress.card(word, Direction::ToWord).standing.known;
    let (name, known) = (
        seat.name.clone(),
        (words.iter().filter(is_known).count(), words.len()),
    );
    let on_press = move || {
        close.run(());
        pupil.sit(seat.clone());
    };
    view! { <Button label=move || text::back_to(&name, known) icon=icons::UNDO on_press /> }
        .into_any()
}
