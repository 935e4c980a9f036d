//! The options dialog. A choice that changes the kind of game starts a new one at once.

use super::exchange;
use super::help::HelpRequest;
use super::session::Session;
use super::settings::{self, *};
use crate::browser::Setting;
use crate::minesweeper::text::{learn, options as text, page};
use crate::ui::notices::{alert, clear_alert};
use crate::ui::{
    Button, Choice, FileButton, Folded, NumberField, Switch, When, choice_of, icons, redrawn,
    select_of, switch_of,
};
use denkpause::games::minesweeper::{Level, Move, Spec, SpecError};
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::File;

pub fn fields(session: Session, open: RwSignal<bool>, on_file: Callback<File>) -> AnyView {
    let is_own = session.is_own();
    let toggle_odds = Callback::new(move |_| session.help.ask(HelpRequest::ToggleOdds));
    let more = view! {
        {is_own.then(finer_rules)}
        <Switch label=learn::ODDS on=session.help.shows_odds.into() on_change=toggle_odds />
        <p class="soft">{learn::ODDS_EXPLAINED}</p>
        <h3>{text::CONTROLS}</h3>
        {switch_of(text::QUESTION_MARKS, QUESTION_MARKS)}
        {redrawn(move || switch_of(text::TYPED_MOVES, typing(session.kind.get().rules())))}
        {select_of(text::LONG_PRESS, LONG_PRESS_MS, text::LONG_PRESSES)}
        <h3>{text::THIS_BOARD}</h3>
        {board_actions(session, open, on_file)}
    }
    .into_any();
    view! {
        {is_own.then(|| kind_of_game(session, open))}
        {session.save.way_back_button(open)}
        {if is_own { view! { <Folded>{more}</Folded> }.into_any() } else { more }}
    }
    .into_any()
}

/// Reactive.
fn is(mode: Mode) -> Signal<bool> {
    Signal::derive(move || MODE.get() == mode)
}

fn kind_of_game(session: Session, open: RwSignal<bool>) -> AnyView {
    Effect::new(move |before: Option<_>| {
        let now = settings::chosen();
        let shown = (
            session.kind.get_untracked(),
            Spec::of(session.game.read_untracked().board()),
        );
        if before.is_some_and(|before| before != now) {
            // It may be waiting for a puzzle that is no longer wanted.
            session.loader.cancel();
            if shown != (now.0, Some(now.1)) {
                untrack(|| session.restart());
            }
        }
        now
    });
    view! {
        {choice_of(text::RULES, MODE, text::MODES)}
        <p class="soft">{move || text::explain(MODE.get()).get()}</p>
        <When test=is(Mode::Seminar)>{seminar_size(session, open)}</When>
        <When test=move || matches!(MODE.get(), Mode::NoGuess | Mode::Classic)>
            {size(session, open)}
        </When>
        <When test=is(Mode::Puzzle)>{choice_of(text::GRADE, GRADE, text::GRADES)}</When>
    }
    .into_any()
}

fn finer_rules() -> AnyView {
    view! {
        <When test=is(Mode::NoGuess)>{select_of(text::LOGIC, LOGIC, text::LOGICS)}</When>
        <When test=move || matches!(MODE.get(), Mode::NoGuess | Mode::Puzzle)>
            {switch_of(text::SINGLE_STEPS, SINGLE_STEPS)}
            {switch_of(text::STRICT, STRICT)}
            <p class="soft">{text::OWN_RECORDS}</p>
        </When>
        <When test=is(Mode::Classic)>{switch_of(text::FIRST_CLICK_OPENS, FIRST_CLICK_OPENS)}</When>
    }
    .into_any()
}

fn size(session: Session, open: RwSignal<bool>) -> AnyView {
    let levels = Level::VARIANTS;
    let spec = SIZE.get();
    let index = levels.iter().position(|level| level.spec() == spec);
    let selected = RwSignal::new(index.unwrap_or(levels.len()));
    let on_pick = Callback::new(move |index: usize| {
        selected.set(index);
        if let Some(level) = levels.get(index) {
            SIZE.set(level.spec());
        }
    });
    let names = levels
        .iter()
        .map(|&level| text::level(level))
        .chain([text::CUSTOM]);
    let options = names.map(Into::into).collect();
    view! {
        <Choice label=text::LEVEL options selected=selected.into() on_pick />
        <When test=move || selected.get() == levels.len()>{custom_size(session, open)}</When>
    }
    .into_any()
}

fn custom_size(session: Session, open: RwSignal<bool>) -> AnyView {
    let spec = SIZE.get();
    let [width, height, mines] =
        [spec.grid().width(), spec.grid().height(), spec.mines()].map(field);
    let fields = view! {
        <NumberField label=text::WIDTH text=width />
        <NumberField label=text::HEIGHT text=height />
        <NumberField label=text::MINES text=mines />
    };
    let read = move |()| Spec::new(number(width), number(height), number(mines));
    size_form(session, open, SIZE, Callback::new(read), fields.into_any())
}

fn seminar_size(session: Session, open: RwSignal<bool>) -> AnyView {
    let side = field(SEMINAR_SIZE.get().grid().width());
    let fields = view! { <NumberField label=text::SIDE text=side /> };
    let read = move |()| Spec::seminar(number(side));
    size_form(
        session,
        open,
        SEMINAR_SIZE,
        Callback::new(read),
        fields.into_any(),
    )
}

fn field(value: usize) -> RwSignal<String> {
    RwSignal::new(value.to_string())
}

/// Whatever is no number counts as 0, which every field refuses with its range.
fn number(field: RwSignal<String>) -> usize {
    field.read_untracked().trim().parse().unwrap_or(0)
}

fn size_form(
    session: Session,
    open: RwSignal<bool>,
    setting: Setting<Spec>,
    read: Callback<(), Result<Spec, SpecError>>,
    fields: AnyView,
) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match read.run(()) {
            Ok(spec) => {
                clear_alert();
                open.set(false);
                setting.set(spec);
                session.restart();
            }
            Err(error) => alert(move || text::impossible(error)),
        }
    };
    view! {
        <form class="size-form" on:submit=submit>
            {fields}
            <button class="button primary">{text::START}</button>
        </form>
    }
    .into_any()
}

fn board_actions(session: Session, open: RwSignal<bool>, on_file: Callback<File>) -> AnyView {
    let undo = move || {
        open.set(false);
        session.set_paused(false);
        session.play(Move::Undo);
    };
    let repeat = move || {
        open.set(false);
        session.repeat();
    };
    let fit = move || {
        open.set(false);
        session.cells.fit();
    };
    let no_mines = Signal::derive(move || session.awaits_mines());
    let no_undo = Signal::derive(move || !session.game.read().can_undo());
    view! {
        <div class="actions">
            <Button label=page::UNDO icon=icons::UNDO on_press=undo disabled=no_undo />
            <When test=move || !session.is_attempt()>
                <Button label=page::SAME_BOARD icon=icons::RESTART on_press=repeat disabled=no_mines />
            </When>
            <When test=move || exchange::can_share(session)>
                {exchange::share_button(session)}
            </When>
            <Button
                label=text::SAVE_BOARD
                icon=icons::DOWNLOAD
                on_press=move || exchange::save_board(session)
                disabled=no_mines
            />
            <FileButton label=text::OPEN_FILE on_file />
            <Button label=text::FIT on_press=fit />
        </div>
    }
    .into_any()
}
