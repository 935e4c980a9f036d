//! The lines beside the player's own game: the offer of a guide, and how this sitting has gone.

use super::CURSOR;
use super::session::Session;
use super::settings::OFFERS_GUIDE;
use super::text::page as text;
use crate::browser::focus::rescue_focus;
use crate::browser::{now, timestamp};
use crate::saving::look;
use crate::text::common;
use crate::ui::{LinkButton, Tool, When, icons, lazily};
use denkpause::games::minesweeper::{Kind, Level};
use denkpause::lifecycle::Phase;
use denkpause::lifecycle::minesweeper::{Sitting, is_newcomer};
use leptos::prelude::*;

pub fn guide_offer(session: Session) -> AnyView {
    let is_offered = move || {
        let is_plain = matches!(session.kind.get(), Kind::NoGuess(_) | Kind::ClassicOpening);
        let is_beginner = session.spec.get() == Some(Level::Beginner.spec());
        let suits = is_plain && is_beginner && !session.save.is(Phase::Over);
        OFFERS_GUIDE.get() && suits && look(is_newcomer)
    };
    let dismiss = || {
        OFFERS_GUIDE.set(false);
        rescue_focus(CURSOR);
    };
    view! {
        <When test=is_offered>
            <div class="aside">
                <p class="soft">{text::NEW_HERE}</p>
                <LinkButton label=text::SHOW_ME href="#/minesweeper/guide" />
                <Tool label=common::DISMISS icon=icons::CLOSE on_press=dismiss />
            </div>
        </When>
    }
    .into_any()
}

/// How many games were won since the page was opened. Its code is fetched at the first move.
pub fn sitting(session: Session) -> AnyView {
    let has_played =
        Memo::new(move |before| before == Some(&true) || !session.save.is(Phase::Fresh));
    view! { <When test=has_played>{lazily!(minesweeper_extras, tally(session: Session))}</When> }
        .into_any()
}

fn tally(session: Session) -> AnyView {
    let mut sitting = None;
    let said = move || {
        let variant = (session.spec.get(), session.kind.get());
        // Counting is slow, so it is skipped during a game, when the count cannot change.
        if !session.save.is(Phase::UnderWay) || sitting.is_none_or(|(of, _)| of != variant) {
            let page_opened = timestamp().saturating_sub(now() as u64);
            let count = |spec| {
                look(|store| Sitting::of(store, (spec, variant.1), page_opened, timestamp()))
            };
            sitting = Some((variant, variant.0.map(count).unwrap_or_default()));
        }
        sitting.map_or_else(String::new, |(_, sitting)| text::sitting(sitting))
    };
    view! { <p class="soft">{said}</p> }.into_any()
}
