//! A finished game played back, with a verdict on each move that opened cells.

use super::lesson::{Lesson, Slide};
use super::marks::{self, Mark};
use crate::browser::lifetime::{Task, spawn};
use crate::minesweeper::board::{BoardView, Cells, Note};
use crate::minesweeper::{SOLVER, focus_soon, result};
use crate::text::minesweeper::page;
use crate::text::{Text, learn, learn_review as text};
use crate::ui::{Button, Figure, ResultCard, Status, Tool, When, icons, redrawn};
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::review::{self, Hindsight, Playback, Verdict};
use denkpause::games::minesweeper::service::{Reply, Request};
use denkpause::games::minesweeper::{self as rules, Cell, Game, Recording};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Playback keeps the game's own pace, within these bounds for one move.
const QUICKEST_MOVE_MS: u32 = 40;
const SLOWEST_MOVE_MS: u32 = 1000;
/// The scrubber has this many places for the marks of guesses.
const TICKS: usize = 200;

/// What a review opens with.
#[derive(Clone)]
pub struct Opening {
    pub recording: Recording,
    /// Answers "Could I have known?" at once.
    pub explains_loss: bool,
}

impl From<Recording> for Opening {
    fn from(recording: Recording) -> Self {
        Self {
            recording,
            explains_loss: false,
        }
    }
}

#[derive(Clone, Copy)]
struct Review {
    playback: StoredValue<Playback>,
    /// By index in the log. Empty until the worker has answered.
    verdicts: RwSignal<Vec<Option<Verdict>>>,
    step: RwSignal<usize>,
    last_step: usize,
    end: rules::Status,
    playing: RwSignal<bool>,
    cells: Cells,
    lesson: Lesson,
    /// Playing back, or waiting for an explanation.
    task: Task,
}

/// `on_back` runs when the player leaves the review.
pub fn screen(
    Opening {
        recording,
        explains_loss,
    }: Opening,
    on_back: Callback<()>,
) -> AnyView {
    let Ok(game) = Game::replay(recording.clone()) else {
        return ().into_any();
    };
    let (end, figures, cells) = (
        game.status(),
        result::figures(&game),
        Cells::new(game.grid()),
    );
    let playback = Playback::new(game);
    let review = Review {
        verdicts: RwSignal::new(Vec::new()),
        step: RwSignal::new(0),
        last_step: playback.last_step(),
        playback: StoredValue::new(playback),
        end,
        playing: RwSignal::new(false),
        cells,
        lesson: Lesson::new(cells),
        task: Task::idle(),
    };
    review.go_to(review.last_step);
    if explains_loss {
        review.explain();
    }
    spawn(async move {
        if let Some(Reply::Review(verdicts)) = SOLVER.ask(&Request::Review(recording)).await {
            review.verdicts.set(verdicts);
        }
        // By now the board is drawn.
        if let Some(cell) = review.cell(review.step.get()).filter(|_| !explains_loss) {
            cells.reveal(cell);
        }
    });
    Effect::new(move || review.lesson.annotate(review.notes()));
    focus_soon(".scrubber input");
    let won = end == rules::Status::Won;
    let count = move |verdict| {
        move || match review.verdicts.read().is_empty() {
            true => crate::text::numbers::or_dash(None),
            false => review::count(&review.verdicts.read(), verdict).to_string(),
        }
    };
    let close = Callback::new(move |()| review.go_to(review.step.get_untracked()));
    view! {
        <div class="mines review">
            <BoardView cells on_gesture=|_| () />
            {scrubber(review)}
            <Status text=move || review.said() />
            {review.lesson.card(close, Callback::new(|()| ().into_any()))}
            <ResultCard title=learn::REVIEW won>
                <dl class="figures verdicts">
                    <Figure label=text::PROVED value=count(Verdict::Proved) />
                    <Figure label=text::FORCED value=count(Verdict::ForcedGuess) />
                    <Figure label=text::NEEDLESS value=count(Verdict::NeedlessGuess) />
                </dl>
                <div class="actions">
                    <When test=move || review.questioned().is_some()>
                        <Button label=learn::COULD_I_HAVE_KNOWN primary=true on_press=move || review.explain() />
                    </When>
                    <When test=move || review.guesses().next().is_some()>
                        <Button label=text::NEXT_GUESS on_press=move || review.go_to_next_guess() />
                    </When>
                    <Button label=page::OWN_GAME icon=icons::BACK on_press=on_back />
                </div>
                {figures}
            </ResultCard>
        </div>
    }
    .into_any()
}

fn scrubber(review: Review) -> AnyView {
    let Review {
        step,
        last_step,
        playing,
        ..
    } = review;
    let ticks = redrawn(move || {
        let mut ticks = [None; TICKS + 1];
        for (step, verdict) in review.guesses() {
            let tick = &mut ticks[step * TICKS / last_step];
            *tick = tick
                .filter(|&shown| shown == Verdict::NeedlessGuess)
                .or(Some(verdict));
        }
        let tick = |(place, verdict): (usize, Option<Verdict>)| {
            let (class, place) = (mark(verdict?).0, format!("calc({place} / {TICKS})"));
            Some(view! { <i class=class style:--at=place></i> }.into_any())
        };
        let ticks = ticks.into_iter().enumerate().filter_map(tick);
        ticks.collect::<Vec<_>>().into_any()
    });
    let scrub = move |event| review.go_to(event_target_value(&event).parse().unwrap_or(0));
    let back = move || review.go_to(step.get_untracked().saturating_sub(1));
    view! {
        <div class="scrubber">
            <Tool
                label=move || if playing.get() { text::STOP } else { text::PLAY }.get()
                icon=move || if playing.get() { icons::PAUSE } else { icons::PLAY }
                on_press=move || review.play_or_stop()
            />
            <div>
                <input
                    type="range"
                    min="0"
                    max=last_step.to_string()
                    aria-label=text::SCRUBBER
                    prop:value=move || step.get().to_string()
                    on:input=scrub
                />
                <div class="ticks" aria-hidden="true">{ticks}</div>
            </div>
            <Tool label=text::PREVIOUS icon=icons::BACK on_press=back />
            <Tool label=text::NEXT icon=icons::NEXT on_press=move || review.go_to(step.get_untracked() + 1) />
        </div>
    }
    .into_any()
}

fn mark(verdict: Verdict) -> Mark {
    let name = match verdict {
        Verdict::Proved => "proved",
        Verdict::ForcedGuess => "forced",
        Verdict::NeedlessGuess => "needless",
        Verdict::First | Verdict::Unknown => "chosen",
    };
    Mark(name, text::verdict(verdict))
}

impl Review {
    fn show(self, step: usize) {
        let mut playback = self.playback.write_value();
        playback.seek(step);
        let game = playback.game();
        self.cells.show_all(game.grid(), &|cell| game.view(cell));
    }

    fn step_to(self, step: usize) {
        self.show(step);
        self.step.set(step);
        if let Some(cell) = self.cell(step) {
            self.cells.reveal(cell);
        }
    }

    fn go_to(self, step: usize) {
        self.task.cancel();
        self.playing.set(false);
        self.lesson.close();
        self.step_to(step.min(self.last_step));
    }

    fn go_to_next_guess(self) {
        let now = self.step.get_untracked();
        let mut guesses = untrack(|| self.guesses()).map(|(step, _)| step);
        if let Some(step) = guesses.clone().find(|&step| step > now).or(guesses.next()) {
            self.go_to(step);
        }
    }

    fn play_or_stop(self) {
        let (now, was_playing) = (self.step.get_untracked(), self.playing.get_untracked());
        let from = if now == self.last_step && !was_playing {
            0
        } else {
            now
        };
        self.go_to(from);
        if was_playing {
            return;
        }
        self.playing.set(true);
        let millis = move |step| {
            self.playback
                .read_value()
                .entry(step)
                .map_or(0, |(_, entry)| entry.millis)
        };
        self.task.start(async move {
            for step in from + 1..=self.last_step {
                let pause = millis(step) - millis(step - 1);
                TimeoutFuture::new(pause.clamp(QUICKEST_MOVE_MS, SLOWEST_MOVE_MS)).await;
                self.step_to(step);
            }
            self.playing.set(false);
        });
    }

    fn cell(self, step: usize) -> Option<Cell> {
        self.playback.read_value().entry(step)?.1.action.cell()
    }

    /// Reactive.
    fn verdict(self, step: usize) -> Option<Verdict> {
        let (index, _) = self.playback.read_value().entry(step)?;
        *self.verdicts.read().get(index)?
    }

    /// Reactive.
    fn guesses(self) -> std::vec::IntoIter<(usize, Verdict)> {
        let judged = (1..=self.last_step).filter_map(|step| Some((step, self.verdict(step)?)));
        let guesses = judged.filter(|(_, verdict)| verdict.is_guess());
        guesses.collect::<Vec<_>>().into_iter()
    }

    /// The step that "Could I have known?" is about: the guess on show, or else the one that lost.
    fn questioned(self) -> Option<usize> {
        let step = self.step.get();
        match (self.verdict(step), self.end) {
            (Some(verdict), _) if verdict.is_guess() => Some(step),
            (_, rules::Status::Lost(_)) => Some(self.last_step),
            _ => None,
        }
    }

    /// Marks the move on show, and the guesses before it.
    fn notes(self) -> Vec<(Cell, Note)> {
        if self.lesson.is_open() {
            return Vec::new();
        }
        let now = self.step.get();
        let earlier = self.guesses().filter(|&(step, _)| step < now);
        let marks = earlier.map(|(step, verdict)| (step, mark(verdict)));
        let marks = marks.chain([(now, self.verdict(now).map_or(marks::CHOSEN, mark))]);
        let note = |(step, mark): (usize, Mark)| Some((self.cell(step)?, mark.note()));
        marks.filter_map(note).collect()
    }

    fn said(self) -> String {
        let step = self.step.get();
        let Some((_, entry)) = self.playback.read_value().entry(step) else {
            return text::BEFORE_THE_START.to_string();
        };
        let (verdict, shown) = (self.verdict(step), self.cells.orientation());
        let mut said = text::step((step, self.last_step), entry, verdict, shown);
        if step == self.last_step && self.end != rules::Status::Playing {
            said += text::outcome(self.end == rules::Status::Won).get();
        }
        said
    }

    /// Shows the board as it was before the move, and what could be known there.
    fn explain(self) {
        let Some(step) = untrack(|| self.questioned()) else {
            return;
        };
        self.go_to(step);
        let (scene, cell, was_fatal) = self.playback.write_value().question(step);
        self.task.start(async move {
            let request = Request::Hindsight(scene.clone(), cell);
            let Some(Reply::Hindsight(answer)) = SOLVER.ask(&request).await else {
                return;
            };
            self.show(step - 1);
            match answer {
                Ok(answer) => {
                    let count = answer.steps().len().max(1);
                    let slide = move |index| slide(&answer, index, &scene, cell, was_fatal);
                    self.lesson.open(count, slide);
                }
                Err(error) => {
                    let said = learn::unsolved(error);
                    self.lesson
                        .open(1, move |_| Slide::plain(learn::REVIEW, said));
                }
            }
            focus_soon(".lesson button");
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
    let lead: Text = match *answer {
        Hindsight::Mine(_) => text::WAS_A_MINE,
        Hindsight::Safe(_) => text::WAS_SAFE,
        Hindsight::SafeElsewhere(_) if cell.is_some() => text::SAFE_ELSEWHERE,
        Hindsight::SafeElsewhere(_) => text::WAY_ON,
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
