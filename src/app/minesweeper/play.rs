//! The screen on which a game is played.

use super::board::BoardView;
use super::learn::{Coach, in_game};
use super::session::Session;
use super::{ROUTE, exchange, mine_layer, options, result, settings, typed};
use crate::browser::files::on_drop;
use crate::browser::focus::{focus_soon, rescue_focus};
use crate::browser::lifetime::spawn;
use crate::browser::worker;
use crate::daily;
use crate::minesweeper::text::{help, page as text, status};
use crate::text::common;
use crate::ui::{
    Button, Dialog, HowToPlay, Icon, LinkButton, Page, Status, Tool, When, icons, lazily,
};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{self as rules, Move};
use denkpause::lifecycle::Source;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use web_sys::{Element, File, KeyboardEvent};

/// Starting a worker would hold up the board's first paint.
const SOLVER_DELAY_MS: u32 = 100;

pub fn page(session: Session) -> AnyView {
    let coach = in_game::coach(session);
    let options_open = RwSignal::new(false);
    let open = exchange::file_opener();
    let open_file = Callback::new(move |file| {
        options_open.set(false);
        open(file);
    });
    on_drop(move |file| open_file.run(file));
    let (again_label, again): (_, fn(Session)) = match session.is_own() {
        true => (common::NEW_GAME, Session::restart),
        false => (text::SAME_BOARD, Session::repeat),
    };
    let again = Callback::new(move |()| again(session));
    let tools = view! {
        <When test=move || session.ready.get() && !session.is_attempt()>
            <Tool label=again_label icon=icons::RESTART on_press=again />
        </When>
        <When test=move || session.ready.get()>
            <Tool label=common::OPTIONS icon=icons::OPTIONS on_press=move || options_open.set(true) />
        </When>
    };
    let options = move || {
        lazily!(
            minesweeper_extras,
            options::fields(
                session: Session,
                coach: Coach,
                options_open: RwSignal<bool>,
                open_file: Callback<File>
            )
        )
    };
    view! {
        <Page name="minesweeper" title=super::ABOUT.title tools=tools.into_any()>
            {session.loader.view()}
            <When test=move || session.ready.get()>{game(session, coach, again)}</When>
            <HowToPlay paragraphs=help::HOW_TO_PLAY />
            <Dialog title=common::OPTIONS open=options_open class="mines-options">{options()}</Dialog>
        </Page>
    }
    .into_any()
}

fn game(session: Session, coach: Coach, again: Callback<()>) -> AnyView {
    spawn(async {
        TimeoutFuture::new(SOLVER_DELAY_MS).await;
        worker::start(service::WORKER);
    });
    let flagging = RwSignal::new(false);
    // Each game sets the kind, and begins with a cell to open.
    Effect::new(move || {
        session.kind.track();
        flagging.set(false);
    });
    let typing = Memo::new(move |_| settings::typing(session.kind.get().rules()).get());
    let state = Memo::new(move |_| session.game.read().status());
    let class = move || match state.get() {
        _ if session.paused.get() => "mines paused",
        rules::Status::Playing => "mines",
        rules::Status::Won => "mines won",
        rules::Status::Lost(_) => "mines lost",
    };
    let said = move || match state.get() {
        _ if session.paused.get() => status::PAUSED.get().to_owned(),
        rules::Status::Playing => session.message.read().get().into_owned(),
        rules::Status::Won => status::WON.get().to_owned(),
        rules::Status::Lost(loss) => status::lost(loss, session.cells.orientation()),
    };
    let own_game = view! { <LinkButton label=text::OWN_GAME href=ROUTE icon=icons::BACK /> };
    view! {
        <div class=class on:keydown=move |event| shortcut(session, coach, again, &event)>
            {caption(session)}
            {strip(session, coach, flagging)}
            <div class="stage">
                <BoardView
                    cells=session.cells
                    on_gesture=move |gesture| session.gesture(gesture)
                    flagging=Signal::from(flagging)
                    numbered=Signal::from(typing)
                />
                {mine_layer::panel(session)}
                <When test=move || session.paused.get()>
                    <div class="over-board">
                        <Button
                            label=text::RESUME
                            icon=icons::PLAY
                            primary=true
                            on_press=move || toggle_pause(session)
                        />
                    </div>
                </When>
            </div>
            <Status text=said />
            {coach.card()}
            <When test=move || typing.get() && state.get() == rules::Status::Playing>
                {lazily!(minesweeper_extras, typed::form(session: Session))}
            </When>
            <When test=move || state.get() != rules::Status::Playing>
                {lazily!(
                    minesweeper_extras,
                    result::card(session: Session, again: Callback<()>)
                )}
            </When>
            {(!session.is_own()).then_some(own_game)}
        </div>
    }
    .into_any()
}

fn caption(session: Session) -> Option<AnyView> {
    let Source::Daily(day) = session.save.slot().source else {
        return None;
    };
    Some(daily::caption(super::ABOUT.name, day, session.save.state))
}

pub fn counter(mines_left: Signal<isize>) -> AnyView {
    view! {
        <span class="counter">
            <Icon path=icons::MINE />
            <span class="visually-hidden">{text::MINES_LEFT}</span>
            {move || mines_left.get().to_string()}
        </span>
    }
    .into_any()
}

fn strip(session: Session, coach: Coach, flagging: RwSignal<bool>) -> AnyView {
    let mines_left = Memo::new(move |_| session.game.read().mines_left());
    let pause_look = move || match session.paused.get() {
        true => (text::RESUME, icons::PLAY),
        false => (text::PAUSE, icons::PAUSE),
    };
    view! {
        <div class="strip">
            {counter(mines_left.into())}
            <div class="timing">
                <span class="clock" role="timer" aria-label=text::TIME>
                    {move || text::clock(session.clock.seconds.get())}
                </span>
                <Tool
                    label=move || pause_look().0.get()
                    icon=move || pause_look().1
                    on_press=move || session.set_paused(!session.paused.get_untracked())
                    disabled=Signal::derive(move || !session.is_under_way())
                />
            </div>
            {coach.hint_button(Signal::derive(move || !in_game::can_help(session)))}
            <Tool
                label=text::FLAG_MODE
                icon=icons::FLAG
                on_press=move || flagging.update(|on| *on = !*on)
                pressed=Signal::from(flagging)
            />
        </div>
    }
    .into_any()
}

/// The focus moves to what takes the board's place and back, so that the keys go on working.
fn toggle_pause(session: Session) {
    session.set_paused(!session.paused.get_untracked());
    focus_soon(if session.paused.get_untracked() {
        ".over-board button"
    } else {
        super::CURSOR
    });
}

/// Letters work only while the focus is in the game, and never in a text field.
fn shortcut(session: Session, coach: Coach, again: Callback<()>, event: &KeyboardEvent) {
    let is_typing = event_target::<Element>(event).tag_name() == "INPUT";
    if is_typing || event.alt_key() || event.repeat() {
        return;
    }
    match (
        &*event.key().to_ascii_lowercase(),
        event.ctrl_key() || event.meta_key(),
    ) {
        ("r" | "f2", false) => {
            session.cells.focus();
            again.run(());
            // A paused board could not take it.
            rescue_focus(super::CURSOR);
        }
        ("u", false) | ("z", true) => {
            session.cells.focus();
            session.play(Move::Undo);
        }
        ("p", false) => toggle_pause(session),
        (key, false) if coach.key(key) => {}
        _ => return,
    }
    event.prevent_default();
}
