//! Between rounds: how the last one went, and the ways on.

use super::pupil::Pupil;
use super::{hand_in, options};
use crate::browser::focus::move_focus;
use crate::hangman::text::{self as hangman, practice as text};
use crate::text::common;
use crate::ui::notices::announce_arrival;
use crate::ui::{Button, Icon, ResultCard, Side, Status, When, icons};
use denkpause::games::hangman::practice::{Direction, Practice, Standing};
use denkpause::games::hangman::word_list::Entry;
use leptos::prelude::*;

/// Tablets are shared, so the page asks who is there.
pub fn welcome_back(pupil: Pupil) -> AnyView {
    let name = pupil.name();
    let question = move || text::was_that_you(&name);
    move_focus("body, main", ".result .primary");
    announce_arrival(question());
    view! {
        <div class="surface resting">{meter(pupil, Direction::ToWord)}</div>
        <Side>
            <Status text=question />
            <section class="result">
                <Button label=common::CONTINUE primary=true on_press=move || pupil.go_on() />
                <Button label=text::START_AFRESH on_press=move || pupil.make_way() />
                {options::ways_back(pupil, Callback::new(|()| ()))}
            </section>
        </Side>
    }
    .into_any()
}

fn meter(pupil: Pupil, direction: Direction) -> AnyView {
    let known = move || pupil.ask(|practice| practice.known(direction));
    view! {
        <div class="meter">
            <p>{move || hangman::known(known())}</p>
            <progress
                aria-hidden="true"
                max=move || known().1.to_string()
                value=move || known().0.to_string()
            />
        </div>
    }
    .into_any()
}

pub fn summary(pupil: Pupil) -> AnyView {
    let tried = |practice: &Practice| -> Vec<(Entry, Standing)> {
        let words = practice.round().filter(|(_, standing)| standing.is_tried());
        words.map(|(entry, how)| (entry.clone(), how)).collect()
    };
    let tried = pupil.ask(tried);
    let rows = |known| tried.iter().filter(move |(_, how)| how.known == known);
    let (found, asked) = (rows(true).count(), tried.len());
    let rows: Vec<_> = rows(false).chain(rows(true)).map(row).collect();
    let (known, all) = pupil.known();
    let title = if known == all {
        text::ALL_KNOWN
    } else {
        text::ROUND_OVER
    };
    let status = move || text::round_result(found, asked);
    let next_round = move || pupil.next_round(pupil.ask(Practice::direction));
    let is_handing_in = RwSignal::new(false);
    move_focus("body, main", ".result .primary");
    announce_arrival(status());
    view! {
        <div class="surface resting">
            {meter(pupil, pupil.ask(Practice::direction))}
            <ul class="marks" tabindex="0" aria-label=text::THIS_ROUND>{rows}</ul>
        </div>
        <Side>
            <Status text=status />
            <ResultCard title won=found == asked && asked != 0>
                <Button label=text::NEXT_ROUND primary=true on_press=next_round />
                <When test=!pupil.is_on_platform()>
                    <div class="actions">
                        <Button label=text::HAND_IN on_press=move || is_handing_in.set(true) />
                        <Button label=text::NEXT_PUPIL on_press=move || pupil.make_way() />
                    </div>
                </When>
                {options::direction_field(pupil, Callback::new(|()| ()))}
            </ResultCard>
        </Side>
        {hand_in::dialog(pupil, is_handing_in)}
    }
    .into_any()
}

fn row((entry, standing): &(Entry, Standing)) -> AnyView {
    let (class, path, verdict) = match standing.known {
        true => ("known", icons::CHECK, text::IS_KNOWN),
        false => ("", icons::RESTART, text::COMES_BACK),
    };
    view! {
        <li class=class>
            <Icon path />
            <b dir="auto" translate="no">{entry.with_article()}</b>
            <span class="visually-hidden">", " {verdict} ": "</span>
            <span class="soft" dir="auto" translate="no">{entry.clue.clone()}</span>
        </li>
    }
    .into_any()
}
