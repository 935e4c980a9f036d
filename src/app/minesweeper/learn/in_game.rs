//! The coach at a game in progress.

use super::coach::{Coach, Coached};
use super::explanation::Slide;
use super::marks::Mark;
use crate::browser::lifetime::Task;
use crate::minesweeper::board::Notes;
use crate::minesweeper::help::HelpRequest;
use crate::minesweeper::session::Session;
use crate::minesweeper::text::{learn as text, puzzles};
use crate::minesweeper::{pencil, referee, replays};
use crate::text::Text;
use crate::ui::Button;
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::referee::Counterexample;
use denkpause::games::minesweeper::{Cell, Move};
use leptos::prelude::*;
use std::rc::Rc;

/// The coach's card. From now on it hears the player's requests.
pub fn coach(session: Session) -> AnyView {
    let coach = Coach::new(session.cells, Rc::new(session));
    Effect::new(move || {
        // A new game must not lose its chance of a record to an overlay that was left on.
        if !session.game.read().is_assisted() && coach.shows_odds.get_untracked() {
            coach.set_odds(false);
        }
        coach.refresh();
    });
    // Switching the odds on counts as help even before the first click, when there are none to
    // show.
    Effect::new(move || {
        session.help.shows_odds.set(coach.shows_odds.get());
        if coach.shows_odds.get() {
            untrack(|| session.helped());
        }
    });
    Effect::new(move || session.help.is_explaining.set(coach.is_explaining()));
    Effect::new(move || {
        session.help.requests.track();
        let requests = std::mem::take(&mut *session.help.requests.write_untracked());
        for request in requests {
            match request {
                HelpRequest::Hint => coach.hint(),
                HelpRequest::ToggleOdds => coach.toggle_odds(),
                HelpRequest::Refute(counterexample) => {
                    let game = session.game.read_untracked();
                    let (flags, number) = (Scene::of(&game).flags, game.slips());
                    coach.show(move || refutation(&counterexample, &flags, number));
                }
                HelpRequest::Dismiss => coach.dismiss(),
            }
        }
    });
    view! {
        <div class="contents coached">{coach.card()}</div>
        {pencil::aside(session)}
    }
    .into_any()
}

/// Shows a layout in which the refused cell is a mine. `number` counts the game's slips so far.
fn refutation(counterexample: &Counterexample, flags: &[Cell], number: usize) -> Slide {
    let (mut unflagged, mut needless) = (counterexample.mines.clone(), flags.to_vec());
    unflagged.retain(|mine| *mine != counterexample.cell && !flags.contains(mine));
    needless.retain(|flag| !counterexample.mines.contains(flag));
    Slide {
        title: puzzles::slip(number),
        text: puzzles::COULD_BE_A_MINE.to_string(),
        marks: vec![
            (
                Mark("mine", puzzles::CHOSEN_MINE),
                vec![counterexample.cell],
            ),
            (Mark("known-mine", puzzles::LAYOUT_MINE), unflagged),
            (Mark("wrong-flag", puzzles::LAYOUT_SAFE), needless),
        ],
        next: text::GOT_IT,
    }
}

impl Coached for Session {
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
        if let Some(cell) = moves.first().and_then(|action| action.cell()) {
            self.cells.reveal(cell);
        }
        referee::play_all(*self, &moves);
        self.do_single_steps();
    }

    fn notes(&self) -> Notes {
        pencil::notes(&self.game.read())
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
