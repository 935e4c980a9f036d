//! "Could I have known?"

use super::Review;
use crate::minesweeper::learn::explanation::Slide;
use crate::minesweeper::learn::marks;
use crate::minesweeper::text::learn;
use crate::minesweeper::text::review as text;
use crate::minesweeper::thinking::think;
use denkpause::games::minesweeper::Cell;
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::review::Hindsight;
use denkpause::games::minesweeper::service;
use leptos::prelude::*;

impl Review {
    /// Shows the board as it was before the move, and what could be known there.
    pub(super) fn explain(self) {
        let Some(step) = untrack(|| self.questioned()) else {
            return;
        };
        self.go_to(step);
        let (scene, cell, was_fatal) = self.playback.write_value().question(step);
        self.task.start(async move {
            let request = service::hindsight(&scene, &cell);
            let Some(answer) = think(request).await else {
                return;
            };
            self.show(step - 1);
            match answer {
                Ok(answer) => {
                    let count = answer.steps().len().max(1);
                    let slide = move |index| slide(&answer, index, &scene, cell, was_fatal);
                    self.present(count, slide);
                }
                Err(error) => {
                    let said = learn::unsolved(error);
                    self.present(1, move |_| Slide::plain(learn::REVIEW, said));
                }
            }
        });
    }
}

fn slide(
    answer: &Hindsight,
    index: usize,
    scene: &Scene,
    cell: Option<Cell>,
    was_fatal: bool,
) -> Slide {
    let chosen = (marks::CHOSEN, Vec::from_iter(cell));
    let lead = match *answer {
        Hindsight::Mine(_) => text::WAS_A_MINE,
        Hindsight::Safe(_) => text::WAS_SAFE,
        Hindsight::SafeElsewhere(_) if cell.is_some() => text::SAFE_ELSEWHERE,
        Hindsight::SafeElsewhere(_) => text::WAY_ON,
        Hindsight::AlreadyMarked => {
            return Slide::plain(learn::REVIEW, text::WAS_MARKED).with_choice(cell);
        }
        Hindsight::AlreadyOpen => {
            return Slide::plain(learn::REVIEW, text::WAS_OPEN).with_choice(cell);
        }
        Hindsight::Luck(risk, best) => {
            let best = best.filter(|&(best, _)| Some(best) != cell);
            return Slide {
                title: if was_fatal {
                    text::BAD_LUCK
                } else {
                    text::A_GUESS
                }
                .to_string(),
                text: text::luck(was_fatal, risk, best.map(|(_, risk)| risk)),
                marks: vec![
                    chosen,
                    (marks::GUESS, Vec::from_iter(best.map(|(cell, _)| cell))),
                ],
                next: learn::GOT_IT,
            };
        }
    };
    let slide = Slide::step(answer.steps(), index, scene, learn::GOT_IT).with_choice(cell);
    if index == 0 {
        slide.led_by(lead)
    } else {
        slide
    }
}
