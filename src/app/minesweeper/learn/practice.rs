//! An endless run of positions that each need one deduction.

use super::explanation::{Explanation, Slide};
use super::{mines_left, show_scene};
use crate::browser::Setting;
use crate::browser::fresh_seed;
use crate::browser::lifetime::Task;
use crate::browser::worker;
use crate::minesweeper::board::{BoardView, Cells};
use crate::minesweeper::text::learn;
use crate::minesweeper::text::page;
use crate::minesweeper::text::practice as text;
use crate::minesweeper::text::proof as proof_text;
use crate::minesweeper::{ROUTE, play};
use crate::text::common;
use crate::ui::{Button, HowToPlay, LinkButton, Page, Status, When, choice_of, icons};
use denkpause::games::minesweeper::practice::{self, Exercise};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::solver::Reason;
use denkpause::games::minesweeper::{Cell, CellView, Gesture};
use leptos::prelude::*;

const KIND: Setting<Reason> = Setting::new("minesweeper.practice", Reason::OneClue);

#[derive(Default)]
struct Run {
    exercise: Option<Exercise>,
    /// The inner `None` is a request to be shown the solution.
    answer: Option<Option<Cell>>,
    right: usize,
    asked: usize,
}

#[derive(Clone, Copy)]
struct Practice {
    run: RwSignal<Run>,
    cells: Cells,
    explanation: Explanation,
    posing: Task,
}

pub fn page() -> AnyView {
    let cells = Cells::new(practice::GRID);
    let (run, explanation) = (RwSignal::default(), Explanation::new(cells));
    let practice = Practice {
        run,
        cells,
        explanation,
        posing: Task::idle(),
    };
    Effect::new(move || {
        KIND.get();
        run.set(Run::default());
        untrack(|| practice.pose());
    });
    Effect::new(move || explanation.annotate(Vec::new()));
    let left = move || {
        run.read()
            .exercise
            .as_ref()
            .map_or(0, |exercise| mines_left(&exercise.scene))
    };
    let on_gesture = move |gesture: Gesture| {
        if cells.view(gesture.cell()) == CellView::Covered {
            practice.answer(Some(gesture.cell()));
        }
    };
    let give_up = move || practice.answer(None);
    let score = move || text::score(run.read().right, run.read().asked);
    let next = Callback::new(move |()| practice.pose());
    view! {
        <Page name="minesweeper" title=learn::PRACTICE>
            <div class="mines practice">
                <div class="strip">
                    {play::counter(Signal::derive(left))}
                    <span class="soft">{score}</span>
                </div>
                <BoardView cells on_gesture />
                <Status text=move || run.read().said() />
                {explanation.card(next, false)}
                <When test=move || !explanation.is_open()>
                    <Button label=text::SHOW_ME icon=icons::BULB on_press=give_up />
                </When>
                {choice_of(text::KIND, KIND, proof_text::KINDS)}
                <LinkButton label=page::OWN_GAME href=ROUTE icon=icons::BACK />
            </div>
            <HowToPlay paragraphs=text::HOW_TO_PLAY />
        </Page>
    }
    .into_any()
}

impl Run {
    fn said(&self) -> String {
        let Some(Exercise { wanted, risks, .. }) = &self.exercise else {
            return common::LOADING.to_string();
        };
        match self.answer.map(|cell| risks[cell?]) {
            None => text::question(*wanted).to_string(),
            Some(None) => text::SOLUTION.to_string(),
            Some(Some(risk)) => text::answer(*wanted, risk),
        }
    }
}

impl Practice {
    fn pose(self) {
        let request = service::exercise(&KIND.get(), &fresh_seed());
        self.posing.start(async move {
            if let Some(exercise) = worker::ask(request).await {
                self.explanation.close();
                show_scene(self.cells, &exercise.scene);
                let mut run = self.run.write();
                (run.exercise, run.answer) = (Some(exercise), None);
            }
        });
    }

    fn answer(self, cell: Option<Cell>) {
        let run = &mut *self.run.write();
        let (Some(exercise), None) = (&run.exercise, run.answer) else {
            return;
        };
        run.right += usize::from(cell.is_some_and(|cell| exercise.is_right(cell)));
        run.asked += 1;
        run.answer = Some(cell);
        let (steps, scene) = (exercise.explanation(cell), exercise.scene.clone());
        self.explanation.take_focus();
        self.explanation.open(steps.len(), move |index| {
            Slide::step(&steps, index, &scene, text::NEXT_POSITION).with_choice(cell)
        });
    }
}
