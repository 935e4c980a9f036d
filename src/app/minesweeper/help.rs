//! The way to the coach, whose code is fetched only once the player wants something of it.

use super::learn::in_game;
use super::session::Session;
use super::tap::Tap;
use crate::ui::{When, lazily};
use denkpause::games::minesweeper::referee::Counterexample;
use leptos::prelude::*;

pub enum HelpRequest {
    /// Takes the hint one step further.
    Hint,
    ToggleOdds,
    /// Shows why a click was refused.
    Refute(Counterexample),
    Dismiss,
}

#[derive(Clone, Copy)]
pub struct Help {
    /// The requests that the coach has not handled yet.
    pub requests: RwSignal<Vec<HelpRequest>>,
    /// The coach keeps these two up to date.
    pub shows_odds: RwSignal<bool>,
    pub is_explaining: RwSignal<bool>,
    is_wanted: RwSignal<bool>,
}

impl Help {
    pub fn unwanted() -> Self {
        Self {
            requests: RwSignal::new(Vec::new()),
            shows_odds: RwSignal::new(false),
            is_explaining: RwSignal::new(false),
            is_wanted: RwSignal::new(false),
        }
    }

    pub fn ask(self, request: HelpRequest) {
        self.requests.write().push(request);
        self.is_wanted.set(true);
    }

    pub fn dismiss(self) {
        if self.is_wanted.get_untracked() {
            self.ask(HelpRequest::Dismiss);
        }
    }

    pub fn panel(session: Session) -> AnyView {
        // The coach also draws the pencil marks, so they need its code too.
        Effect::new(move || {
            let has_marks = session.game.read().suppositions().next().is_some();
            if has_marks || session.tap.get() == Tap::Pencils {
                session.help.is_wanted.set(true);
            }
        });
        view! {
            <When test=move || session.help.is_wanted.get()>
                {lazily!(minesweeper_extras, in_game::coach(session: Session))}
            </When>
        }
        .into_any()
    }
}
