//! The frame of every game. It fills the screen and never scrolls as a whole.
//!
//! Its children are placed by their classes, in `style/frame.css`:
//!
//! | Child | Holds | Upright | Wide or sideways |
//! |---|---|---|---|
//! | `.head` | Counter and time | Under the bar | Top of the panel |
//! | `.surface` | What is played on. It is a size container | Middle | Full height |
//! | [`Side`] | Status, hint and result. It scrolls | Under the surface | The panel |
//! | `.thumb` | The labelled controls of play | Bottom, until there is a result | Foot of the panel |
//!
//! A wrapper around several of them needs the class `contents`.

use super::bar::{Back, TO_START_PAGE, bar, link_tool};
use super::notice_area::notices_here;
use super::page::name_tab;
use super::{Dialog, Icon, OPEN_DIALOGS, Tool, icons};
use crate::browser::closest;
use crate::browser::focus::hand_back;
use crate::browser::lifetime::watch;
use crate::text::{Text, common, live};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use web_sys::MouseEvent;

/// Where the focus is of no use to someone who wants to play on.
const IDLE: &str = "body, main, .bar *, .thumb button";
const IDLE_AFTER_POINTER: &str = "body, main, .side button, .side summary";

/// What the bar's "Learn" opens.
#[derive(Clone, Copy)]
pub enum Learn {
    Route(&'static str),
    /// The content of a dialog.
    HowToPlay(fn() -> AnyView),
}

#[component]
pub fn GamePage(
    /// The game's name, as its route has it.
    name: &'static str,
    title: Text,
    /// The level or mode, in a word or two.
    #[prop(into)]
    mode: TextProp,
    /// Pressing the mode sets this, to open the dialog that changes it.
    #[prop(optional)]
    options: Option<RwSignal<bool>>,
    learn: Learn,
    /// After a control or a menu is used, the focus goes to the first of these that is there.
    keys_to: &'static [&'static str],
    #[prop(into, default = TO_START_PAGE.into())] back: Back<String>,
    children: Children,
) -> impl IntoView {
    name_tab(title.into());
    // After a control is used, the focus returns to the game. In the panel that goes only for a
    // pointer, since a keyboard user may be stepping through a hint or a review there.
    let on_click = move |event: MouseEvent| {
        if closest(&event, ".bar, .thumb").is_some() {
            hand_back(IDLE, keys_to);
        } else if event.detail() > 0 && closest(&event, ".side").is_some() {
            hand_back(IDLE_AFTER_POINTER, keys_to);
        }
    };
    on_menu(move |is_open| {
        if !is_open {
            hand_back(IDLE, keys_to);
        }
    });
    let (learn_tool, how_to_play) = match learn {
        Learn::Route(route) => (link_tool(common::LEARN, icons::BOOK, route.into()), None),
        Learn::HowToPlay(content) => {
            let open = RwSignal::new(false);
            let tool = view! { <Tool label=common::HOW_TO_PLAY icon=icons::BOOK on_press=move || open.set(true) /> };
            let dialog = view! { <Dialog title=common::HOW_TO_PLAY open>{content()}</Dialog> };
            (tool.into_any(), Some(dialog.into_any()))
        }
    };
    let tools = vec![
        learn_tool,
        link_tool(common::RECORDS, icons::CHART, ["#/records/", name].concat()),
    ];
    view! {
        <div class=["page game ", name].concat() on:click=on_click>
            {bar(Some(back), heading(title, mode, options), tools.into_any())}
            {children()}
            {how_to_play}
        </div>
    }
}

fn heading(title: Text, mode: TextProp, options: Option<RwSignal<bool>>) -> AnyView {
    let names = view! { <small>{title}</small> " " <span>{live(mode)}</span> }.into_any();
    let Some(open) = options else {
        return view! { <h1><span class="mode">{names}</span></h1> }.into_any();
    };
    view! {
        <h1>
            <button type="button" class="mode" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                {names}
                <Icon path=icons::DOWN />
                <span class="visually-hidden">", " {common::OPTIONS}</span>
            </button>
        </h1>
    }
    .into_any()
}

/// Notices show at its top, where they cover nothing and leave the game where it is.
#[component]
pub fn Side(children: Children) -> impl IntoView {
    view! { <div class="side">{notices_here()}{children()}</div> }
}

/// Calls `changed` when the first dialog opens and when the last one closes. A timed game pauses.
pub fn on_menu(changed: impl Fn(bool) + 'static) {
    let changed: Box<dyn Fn(bool)> = Box::new(changed);
    Effect::new(move |before: Option<bool>| {
        let is_open = watch(&OPEN_DIALOGS) > 0;
        if before.unwrap_or(false) != is_open {
            untrack(|| changed(is_open));
        }
        is_open
    });
}
