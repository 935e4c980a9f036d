//! The screen on which a game is played.

use super::board::BoardView;
use super::help::{Help, HelpRequest};
use super::session::Session;
use super::tap::Tap;
use super::{
    ABOUT, CURSOR, LEARN_ROUTE, ROUTE, asides, exchange, mine_layer, options, result, settings,
    typed,
};
use crate::browser::files::on_drop;
use crate::browser::focus::{focus_soon, move_focus, rescue_focus};
use crate::browser::keys::shortcut;
use crate::browser::lifetime::{listen, spawn};
use crate::browser::worker;
use crate::daily;
use crate::minesweeper::text::{page as text, status};
use crate::text::{Text, common};
use crate::ui::bar::{Back, TO_START_PAGE};
use crate::ui::notices::announce;
use crate::ui::{
    Button, Dialog, GamePage, Icon, Learn, Side, Status, Tool, When, icons, lazily, on_menu,
};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{self as rules, Move, Rules};
use denkpause::lifecycle::Source;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use web_sys::{File, KeyboardEvent};

/// Starting a worker would hold up the board's first paint.
const SOLVER_DELAY_MS: u32 = 100;

const RESUME: &str = ".over-board button";

pub fn page(session: Session) -> AnyView {
    let options_open = RwSignal::new(false);
    let open = exchange::file_opener();
    let open_file = Callback::new(move |file| {
        options_open.set(false);
        open(file);
    });
    on_drop(move |file| open_file.run(file));
    listen_to_player(session);
    let options = move || {
        lazily!(
            minesweeper_extras,
            options::fields(session: Session, options_open: RwSignal<bool>, open_file: Callback<File>)
        )
    };
    let mode = move || match session.ready.get() {
        true => text::mode(session.kind.get(), session.spec.get()),
        false => String::new(),
    };
    let back = match session.save.slot().source {
        Source::Shared(_) => Back(text::OWN_GAME, ROUTE),
        _ => TO_START_PAGE,
    };
    view! {
        <GamePage
            name=ABOUT.name
            title=ABOUT.title
            mode
            options=options_open
            learn=Learn::Route(LEARN_ROUTE)
            keys_to=&[RESUME, CURSOR]
            back
        >
            {session.loader.view()}
            <When test=move || session.ready.get()>
                {head(session)} {surface(session)} {side(session)} {thumb(session)}
            </When>
            <Dialog title=common::OPTIONS open=options_open class="mines-options">{options()}</Dialog>
        </GamePage>
    }
    .into_any()
}

pub fn counter(mines_left: Signal<isize>) -> AnyView {
    view! {
        <span class="counter">
            <Icon path=icons::MINE />
            <span class="visually-hidden">{text::MINES_LEFT}</span>
            <span translate="no">{move || mines_left.get().to_string()}</span>
        </span>
    }
    .into_any()
}

pub fn head(session: Session) -> AnyView {
    let mines_left = Memo::new(move |_| session.game.read().mines_left());
    let pause_look = move || match session.paused.get() {
        true => (text::RESUME, icons::PLAY),
        false => (text::PAUSE, icons::PAUSE),
    };
    view! {
        <div class="head">
            {counter(mines_left.into())}
            <When test=move || session.game.read().slips() != 0>
                <span class="soft">{move || text::slips(session.game.read().slips())}</span>
            </When>
            <div class="timing">
                <span role="timer" translate="no" aria-label=text::TIME>
                    {move || text::clock(session.clock.seconds.get())}
                </span>
                <Tool
                    label=move || pause_look().0.get()
                    icon=move || pause_look().1
                    on_press=move || toggle_pause(session)
                    disabled=Signal::derive(move || !session.is_under_way())
                />
            </div>
        </div>
    }
    .into_any()
}

/// Reactive.
fn is_typing(session: Session) -> bool {
    settings::typing(session.kind.get().rules()).get()
}

pub fn surface(session: Session) -> AnyView {
    spawn(async {
        TimeoutFuture::new(SOLVER_DELAY_MS).await;
        worker::start(service::WORKER);
    });
    let class = move || match session.game.read().status() {
        _ if session.paused.get() => "surface paused",
        rules::Status::Won => "surface won",
        _ => "surface",
    };
    view! {
        <div class=class>
            <BoardView
                cells=session.cells
                on_gesture=move |gesture| session.gesture(gesture)
                flagging=Signal::derive(move || session.tap.get() == Tap::Flags)
                flags_open_cells=Signal::derive(move || session.kind.get().rules() == Rules::Seminar)
                numbered=Signal::derive(move || is_typing(session))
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
    }
    .into_any()
}

fn side(session: Session) -> AnyView {
    let said = move || match session.game.read().status() {
        _ if session.paused.get() => status::PAUSED.get().to_owned(),
        rules::Status::Playing => session.message.read().get().into_owned(),
        rules::Status::Won => status::WON.get().to_owned(),
        rules::Status::Lost(loss) => status::lost(loss, session.cells.orientation()),
    };
    // The status is spoken whenever it is written, so it is written only when it changes.
    let said = Memo::new(move |_| said());
    // A hint needs the room. Screen readers keep the status.
    let status_class = move || match session.help.is_explaining.get() && !session.paused.get() {
        true => "told visually-hidden",
        false => "told",
    };
    let caption = match session.save.slot().source {
        Source::Daily(day) => Some(daily::caption(ABOUT.name, day, session.save.state)),
        _ => None,
    };
    view! {
        <Side>
            <div class=status_class><Status text=move || said.get() /></div>
            {Help::panel(session)}
            <When test=move || is_typing(session) && session.is_playing()>
                {lazily!(minesweeper_extras, typed::form(session: Session))}
            </When>
            <When test=move || !session.is_playing()>
                {lazily!(minesweeper_extras, result::card(session: Session))}
            </When>
            {caption}
            {session.is_own().then(|| [asides::guide_offer(session), asides::sitting(session)])}
        </Side>
    }
    .into_any()
}

fn thumb(session: Session) -> AnyView {
    let again = match session.is_own() {
        true => common::NEW_GAME,
        false => text::START_OVER,
    };
    view! {
        <div class="thumb">
            {flag_mode(session)}
            <When test=move || session.kind.get().needs_proof()>
                {tap_button(session, Tap::Pencils, text::PENCIL, icons::PENCIL)}
            </When>
            <Button
                label=text::HINT
                icon=icons::BULB
                on_press=move || session.help.ask(HelpRequest::Hint)
                disabled=Signal::from(session.paused)
            />
            <When test=move || !session.is_attempt()>
                <Button label=again icon=icons::RESTART on_press=move || session.again() />
            </When>
        </div>
    }
    .into_any()
}

pub fn flag_mode(session: Session) -> AnyView {
    tap_button(session, Tap::Flags, text::FLAG_MODE, icons::FLAG)
}

fn tap_button(session: Session, tap: Tap, label: Text, icon: &'static str) -> AnyView {
    let pressed = Signal::derive(move || session.tap.get() == tap);
    view! { <Button label icon on_press=move || session.toggle_tap(tap) pressed /> }.into_any()
}

pub fn listen_to_player(session: Session) {
    on_menu(move |is_open| session.follow_menu(is_open));
    listen(&window(), "keydown", move |event| on_key(session, event));
}

/// The focus moves to what takes the board's place and back, so that the keys go on working.
fn toggle_pause(session: Session) {
    session.set_paused(!session.paused.get_untracked());
    focus_soon(match session.paused.get_untracked() {
        true => RESUME,
        false => CURSOR,
    });
}

fn on_key(session: Session, event: &KeyboardEvent) {
    let Some(key) = shortcut(event).filter(|_| session.ready.get()) else {
        return;
    };
    match (&*key, event.ctrl_key() || event.meta_key()) {
        ("r" | "f2", false) => {
            session.cells.focus();
            session.again();
            // A paused board is hidden, so the first try to focus it may have failed.
            rescue_focus(CURSOR);
        }
        ("u", false) | ("z", true) => {
            session.cells.focus();
            session.play(Move::Undo);
        }
        ("p", false) => toggle_pause(session),
        ("h", false) if !session.paused.get() => session.help.ask(HelpRequest::Hint),
        ("s", false) if session.kind.get().needs_proof() => {
            session.toggle_tap(Tap::Pencils);
            let is_taken = session.tap.get() == Tap::Pencils;
            announce(
                if is_taken {
                    text::PENCIL_TAKEN
                } else {
                    text::PENCIL_DROPPED
                }
                .to_string(),
            );
        }
        ("o", false) => session.help.ask(HelpRequest::ToggleOdds),
        ("escape", false) => session.help.dismiss(),
        _ if key.starts_with("arrow") => return move_focus("body, main", CURSOR),
        _ => return,
    }
    event.prevent_default();
}
