//! A finished game played back, with a verdict on each move that opened cells.

mod answer;
mod scrubber;

use super::explanation::Explanation;
use super::marks::{self, Mark};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::{Task, spawn};
use crate::browser::worker;
use crate::minesweeper::board::{BoardView, Cells, Note};
use crate::minesweeper::result;
use crate::minesweeper::text::learn;
use crate::minesweeper::text::page;
use crate::minesweeper::text::review as text;
use crate::ui::{Button, Figure, LinkButton, ResultCard, Status, When, icons};
use denkpause::games::minesweeper::review::{self, Playback, Verdict};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{self as rules, Cell, Game, Recording};
use leptos::prelude::*;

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
    explanation: Explanation,
    /// Playing back, or waiting for an explanation.
    task: Task,
}

/// With `explains_loss` it answers "Could I have known?" at once. `back` is the route of the game.
pub fn screen(recording: Recording, explains_loss: bool, back: String) -> AnyView {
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
        explanation: Explanation::new(cells),
        task: Task::idle(),
    };
    review.go_to(review.last_step);
    if explains_loss {
        review.explain();
    }
    spawn(async move {
        if let Some(verdicts) = worker::ask(service::verdicts(&recording)).await {
            review.verdicts.set(verdicts);
        }
        // By now the board is drawn.
        if let Some(cell) = review.cell(review.step.get()).filter(|_| !explains_loss) {
            cells.reveal(cell);
        }
    });
    Effect::new(move || review.explanation.annotate(review.notes()));
    focus_soon(".scrubber input");
    let won = end == rules::Status::Won;
    let count = move |verdict| {
        move || match review.verdicts.read().is_empty() {
            true => crate::text::numbers::or_dash(None),
            false => review::count(&review.verdicts.read(), verdict).to_string(),
        }
    };
    let next_guess = move || review.go_to_next_guess();
    let close = Callback::new(move |()| review.go_to(review.step.get_untracked()));
    view! {
        <div class="mines review">
            <BoardView cells on_gesture=|_| () />
            {scrubber::scrubber(review)}
            <Status text=move || review.said() />
            {review.explanation.card(close, false)}
            <ResultCard title=learn::REVIEW won>
                <dl class="figures verdicts">
                    <Figure label=text::PROVED value=count(Verdict::Proved) />
                    <Figure label=text::FORCED value=count(Verdict::ForcedGuess) />
                    <Figure label=text::NEEDLESS value=count(Verdict::NeedlessGuess) />
                </dl>
                <div class="actions">
                    <When test=move || review.questioned().is_some()>
                        <Button
                            label=learn::COULD_I_HAVE_KNOWN
                            primary=true
                            on_press=move || review.explain()
                        />
                    </When>
                    <When test=move || review.guesses().next().is_some()>
                        <Button label=text::NEXT_GUESS on_press=next_guess />
                    </When>
                    <LinkButton label=page::OWN_GAME icon=icons::BACK href=back />
                </div>
                {figures}
            </ResultCard>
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
        self.explanation.close();
        self.step_to(step.min(self.last_step));
    }

    fn go_to_next_guess(self) {
        let now = self.step.get_untracked();
        let mut guesses = untrack(|| self.guesses()).map(|(step, _)| step);
        if let Some(step) = guesses.clone().find(|&step| step > now).or(guesses.next()) {
            self.go_to(step);
        }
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
        if self.explanation.is_open() {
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
}
