//! How the class practises a list.

use super::list::Open;
use super::text::class as text;
use crate::browser::lifetime::Task;
use crate::browser::speech;
use crate::hangman::text as hangman;
use crate::text::Text;
use crate::ui::{Choice, Folded, Select, Switch, When};
use denkpause::games::hangman::assignment::PracticeOptions;
use denkpause::games::hangman::word_list::Entry;
use denkpause::lifecycle::lists::Version;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

pub fn panel(open: Open) -> AnyView {
    let sizes = (5..=20).map(|size| (Some(size), size.to_string().into()));
    let round = bind(
        open,
        sizes.chain([(None, text::WHOLE_LIST.into())]),
        |now| now.assignment.options.round_size,
        |now, to| now.assignment.options.round_size = to,
    );
    let languages = text::VOICES
        .iter()
        .map(|&(code, name)| (Some(code.to_owned()), name.into()));
    let voice = bind(
        open,
        [(None, text::OFF.into())].into_iter().chain(languages),
        |now| now.assignment.options.read_aloud.clone(),
        |now, to| now.assignment.options.read_aloud = to,
    );
    let drawing = bind(
        open,
        named(hangman::DRAWINGS),
        |now| now.saved.settings.drawing,
        |now, to| now.saved.settings.drawing = to,
    );
    let lives = bind(
        open,
        named(hangman::LIVES_OPTIONS),
        |now| now.saved.settings.lives,
        |now, to| now.saved.settings.lives = to,
    );
    let umlauts = bind(
        open,
        named(text::UMLAUTS),
        |now| (now.saved.settings.language, now.saved.settings.spelling),
        |now, to| (now.saved.settings.language, now.saved.settings.spelling) = to,
    );
    let choice = |label: Text, (options, selected, on_pick): Bound| {
        view! { <Choice label options selected on_pick /> }.into_any()
    };
    let select = |label: Text, (options, selected, on_pick): Bound| {
        view! { <Select label options selected on_pick /> }.into_any()
    };
    let switch = move |label: Text, field: fn(&mut PracticeOptions) -> &mut bool| {
        let on = Signal::derive(move || {
            *field(&mut open.list.read().version.assignment.options.clone())
        });
        let on_change =
            Callback::new(move |on| open.set(move |now| *field(&mut now.assignment.options) = on));
        view! { <Switch label on on_change /> }.into_any()
    };
    view! {
        <section class="panel">
            <h2>{text::SETTINGS}</h2>
            {select(text::ROUND_SIZE, round)}
            {switch(text::STRICT, |options| &mut options.strict)}
            {switch(text::BOTH_DIRECTIONS, |options| &mut options.both_directions)}
            {select(text::READ_ALOUD, voice)}
            {cautions(open)}
            <Folded>
                {switch(text::ORIGINAL_CASE, |options| &mut options.original_case)}
                {choice(hangman::DRAWING, drawing)}
                {choice(hangman::SPELLING, umlauts)}
                {select(hangman::LIVES, lives)}
            </Folded>
        </section>
    }
    .into_any()
}

/// Tells of words that pupils could only guess.
fn cautions(open: Open) -> AnyView {
    let language = move || {
        open.list
            .read()
            .version
            .assignment
            .options
            .read_aloud
            .clone()
    };
    let (lacks_voice, looking) = (RwSignal::new(false), Task::idle());
    Effect::new(move || {
        let language = language();
        looking.start(async move {
            lacks_voice.set(match language {
                Some(language) => {
                    speech::voices_listed().await;
                    speech::voice(&language).is_none()
                }
                None => false,
            });
        });
    });
    let without_clue = move || {
        let has_none = |entry: &&Entry| entry.clue.is_empty();
        open.list
            .read()
            .version
            .saved
            .list
            .entries
            .iter()
            .filter(has_none)
            .count()
    };
    view! {
        <When test=move || lacks_voice.get()><p class="caution">{text::NO_VOICE_HERE}</p></When>
        <When test=move || language().is_none() && without_clue() != 0>
            <p class="caution">{move || text::without_clue(without_clue())}</p>
        </When>
    }
    .into_any()
}

fn named<T: Copy>(values: &'static [(T, Text)]) -> impl Iterator<Item = (T, TextProp)> {
    values.iter().map(|&(value, name)| (value, name.into()))
}

/// What a [`Choice`] or [`Select`] needs to show and change one of the list's settings.
type Bound = (Vec<TextProp>, Signal<usize>, Callback<usize>);

fn bind<T: Clone + PartialEq + Send + Sync + 'static>(
    open: Open,
    options: impl Iterator<Item = (T, TextProp)>,
    get: fn(&Version) -> T,
    set: fn(&mut Version, T),
) -> Bound {
    let (values, names): (Vec<T>, _) = options.unzip();
    let choices = values.clone();
    let selected = move || {
        let current = get(&open.list.read().version);
        let index = values.iter().position(|value| *value == current);
        index.unwrap_or(values.len())
    };
    let pick = move |index: usize| {
        let value = choices[index].clone();
        open.set(move |version| set(version, value));
    };
    (names, Signal::derive(selected), Callback::new(pick))
}
