//! Labelled form fields. The `…_of` functions bind one to a [`Setting`].

use crate::browser::Setting;
use crate::browser::lifetime::while_shown;
use crate::text::{Text, live};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

/// A few options side by side. An index past the options selects none.
#[component]
pub fn Choice(
    #[prop(into)] label: TextProp,
    options: Vec<TextProp>,
    selected: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let name = unique_name();
    let option = |(index, text): (usize, TextProp)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=move || selected.get() == index
                    on:change=move |_| on_pick.run(index)
                />
                <span>{live(text)}</span>
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset class="choice">
            <legend>{live(label)}</legend>
            <div>{options.into_iter().enumerate().map(option).collect::<Vec<_>>()}</div>
        </fieldset>
    }
}

/// Many options in a menu.
#[component]
pub fn Select(
    #[prop(into)] label: TextProp,
    options: Vec<TextProp>,
    selected: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let name = unique_name();
    let option = |(index, text): (usize, TextProp)| {
        view! { <option prop:selected=move || selected.get() == index>{live(text)}</option> }
            .into_any()
    };
    let pick = move |event| {
        let menu: web_sys::HtmlSelectElement = event_target(&event);
        on_pick.run(menu.selected_index() as usize);
    };
    view! {
        <div class="field">
            <label for=name.clone()>{live(label)}</label>
            <select id=name on:change=while_shown(pick)>
                {options.into_iter().enumerate().map(option).collect::<Vec<_>>()}
            </select>
        </div>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: TextProp,
    on: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{live(label)}</span>
            <input
                type="checkbox"
                class="switch"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}

/// Holds what was typed as text, so that the page can say what is wrong with it.
#[component]
pub fn NumberField(#[prop(into)] label: TextProp, text: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="number-field">
            <span>{live(label)}</span>
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}

/// What a [`Choice`] or [`Select`] needs to show and change a setting.
fn bind<T: Copy + PartialEq + FromStr + ToString + Send + Sync>(
    setting: Setting<T>,
    options: &'static [(T, Text)],
) -> (Vec<TextProp>, Signal<usize>, Callback<usize>) {
    let selected = move || {
        let current = setting.get();
        let index = options.iter().position(|(value, _)| *value == current);
        index.unwrap_or(options.len())
    };
    (
        options.iter().map(|&(_, text)| text.into()).collect(),
        Signal::derive(selected),
        Callback::new(move |index: usize| setting.set(options[index].0)),
    )
}

pub fn choice_of<T: Copy + PartialEq + FromStr + ToString + Send + Sync>(
    label: Text,
    setting: Setting<T>,
    options: &'static [(T, Text)],
) -> AnyView {
    let (options, selected, on_pick) = bind(setting, options);
    view! { <Choice label options selected on_pick /> }.into_any()
}

pub fn select_of<T: Copy + PartialEq + FromStr + ToString + Send + Sync>(
    label: Text,
    setting: Setting<T>,
    options: &'static [(T, Text)],
) -> AnyView {
    let (options, selected, on_pick) = bind(setting, options);
    view! { <Select label options selected on_pick /> }.into_any()
}

pub fn switch_of(label: Text, setting: Setting<bool>) -> AnyView {
    let on = Signal::derive(move || setting.get());
    let on_change = Callback::new(move |on| setting.set(on));
    view! { <Switch label on on_change /> }.into_any()
}
