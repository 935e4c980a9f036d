//! The coach at a game in progress.

use super::coach::{Coach, Pupil};
use crate::browser::lifetime::Task;
use crate::minesweeper::help::Wish;
use crate::minesweeper::replays;
use crate::minesweeper::session::Session;
use crate::minesweeper::text::learn as text;
use crate::text::Text;
use crate::ui::Button;
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::{Mark, Move};
use leptos::prelude::*;
use std::rc::Rc;

/// The coach's card. From now on it hears the player's wishes.
pub fn coach(session: Session) -> AnyView {
    let coach = Coach::new(session.cells, Rc::new(session));
    Effect::new(move || {
        // A new game must not lose its chance of a record to an overlay that was left on.
        if !session.game.read().is_assisted() && coach.shows_odds.get_untracked() {
            coach.set_odds(false);
        }
        coach.refresh();
    });
    // Also ahead of the first click, when there are no odds to show yet.
    Effect::new(move || {
        session.help.shows_odds.set(coach.shows_odds.get());
        if coach.shows_odds.get() {
            untrack(|| session.helped());
        }
    });
    Effect::new(move || {
        session.help.wishes.track();
        let wishes = std::mem::take(&mut *session.help.wishes.write_untracked());
        for wish in wishes {
            match wish {
                Wish::Hint => coach.hint(),
                Wish::ToggleOdds => coach.toggle_odds(),
                Wish::Dismiss => coach.dismiss(),
            }
        }
    });
    view! { <div class="contents coached">{coach.card()}</div> }.into_any()
}

impl Pupil for Session {
    fn scene(&self) -> Result<Scene, Option<Text>> {
        if !self.is_playing() {
            Err(None)
        } else if self.awaits_mines() {
            Err(Some(text::FIRST_IS_SAFE))
        } else {
            Ok(Scene::of(&self.game.read()))
        }
    }

    fn helped(&self) {
        if self.is_playing() {
            self.assist();
        }
    }

    fn follow(&self, moves: Vec<Move>) {
        let before = self.game.read_untracked().opened();
        let is_flag = |action: &&Move| matches!(action, Move::Mark(_, Mark::Flag));
        let flagged = moves.iter().filter(is_flag).count();
        for &action in &moves {
            self.play(action);
        }
        // The session has reported only the last of them.
        if moves.len() > 1 {
            let game = self.game.read_untracked();
            let (opened, left) = (game.opened() - before, game.mines_left());
            let to_go = game.to_go();
            let report = move || match opened {
                0 => text::flagged(flagged, left),
                _ => text::followed(opened, flagged, to_go),
            };
            self.message.set(report.into());
        }
    }
}

/// For the result card.
pub fn review_buttons(session: Session, won: bool) -> AnyView {
    let opening = Task::idle();
    let button = move |label: Text, explains_loss| {
        let on_press = move || {
            let recording = session.game.read_untracked().recording();
            opening.start(replays::open(recording, explains_loss));
        };
        view! { <Button label on_press /> }.into_any()
    };
    view! {
        {(!won).then(|| button(text::COULD_I_HAVE_KNOWN, true))}
        {button(text::REVIEW, false)}
    }
    .into_any()
}
