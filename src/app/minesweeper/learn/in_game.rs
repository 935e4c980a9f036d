//! The coach at a game in progress.

use super::coach::{Coach, Pupil};
use super::explanation::Slide;
use super::marks::Mark;
use crate::browser::lifetime::Task;
use crate::minesweeper::board::Note;
use crate::minesweeper::help::Wish;
use crate::minesweeper::session::Session;
use crate::minesweeper::text::{learn as text, puzzles};
use crate::minesweeper::{pencil, referee, replays};
use crate::text::Text;
use crate::ui::Button;
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::referee::Slip;
use denkpause::games::minesweeper::{Cell, Move};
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
    Effect::new(move || session.help.is_explaining.set(coach.is_explaining()));
    Effect::new(move || {
        session.help.wishes.track();
        let wishes = std::mem::take(&mut *session.help.wishes.write_untracked());
        for wish in wishes {
            match wish {
                Wish::Hint => coach.hint(),
                Wish::ToggleOdds => coach.toggle_odds(),
                Wish::Refute(slip) => {
                    let game = session.game.read_untracked();
                    let (flags, number) = (Scene::of(&game).flags, game.slips());
                    coach.show(move || refutation(&slip, &flags, number));
                }
                Wish::Dismiss => coach.dismiss(),
            }
        }
    });
    view! {
        <div class="contents coached">{coach.card()}</div>
        {pencil::aside(session)}
    }
    .into_any()
}

/// The layout in which the cell of the game's slip `number` is a mine.
fn refutation(slip: &Slip, flags: &[Cell], number: usize) -> Slide {
    let (mut unflagged, mut needless) = (slip.mines.clone(), flags.to_vec());
    unflagged.retain(|mine| *mine != slip.cell && !flags.contains(mine));
    needless.retain(|flag| !slip.mines.contains(flag));
    Slide {
        title: puzzles::slip(number),
        text: puzzles::COULD_BE_A_MINE.to_string(),
        marks: vec![
            (Mark("mine", puzzles::CHOSEN_MINE), vec![slip.cell]),
            (Mark("known-mine", puzzles::LAYOUT_MINE), unflagged),
            (Mark("wrong-flag", puzzles::LAYOUT_SAFE), needless),
        ],
        next: text::GOT_IT,
    }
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
        referee::play_all(*self, &moves);
        self.do_single_steps();
    }

    fn notes(&self) -> Vec<(Cell, Note)> {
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
