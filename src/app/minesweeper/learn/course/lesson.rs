//! One step of the course: its pattern as a picture, and then positions that call for it.

use super::{drill_route, lesson_route, name, steps_done};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::listen;
use crate::browser::{fresh_seed, worker};
use crate::minesweeper::board::{BoardView, Cells};
use crate::minesweeper::clock::Clock;
use crate::minesweeper::learn::explanation::{Explanation, Slide};
use crate::minesweeper::learn::{TO_LEARN, marks, mines_left, show_scene};
use crate::minesweeper::text::{course as text, learn, page};
use crate::minesweeper::{CURSOR, LEARN_ROUTE, ROUTE, play};
use crate::saving::{change, look};
use crate::text::{Text, common};
use crate::ui::{
    Button, GamePage, Learn, LinkButton, Loader, ResultCard, Side, Status, When, icons, on_menu,
    redrawn,
};
use denkpause::games::minesweeper::course::{self, Exercise, Topic};
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::{Cell, CellView, Gesture, service};
use denkpause::lifecycle::learning::{self, ANSWERS_TO_PASS};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Against the clock, a run takes so many right answers, and a miss costs so much time.
const ANSWERS_IN_A_RUN: usize = 10;
const PENALTY_SECONDS: u32 = 5;
/// Against the clock a right answer shows this long, which also outlasts a double tap.
const GLANCE_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Picture,
    Asking,
    /// `None` if the player asked for the solution.
    Answered(Option<Cell>),
    Passed,
}

#[derive(Clone, Copy)]
struct Lesson {
    topic: Topic,
    is_timed: bool,
    stage: RwSignal<Stage>,
    exercise: RwSignal<Option<Exercise>>,
    /// The right answers that count towards the goal, and perhaps beyond it.
    right: RwSignal<usize>,
    /// Whether the last answer reached the goal.
    has_passed: StoredValue<bool>,
    best_before: StoredValue<Option<u32>>,
    clock: Clock,
    cells: Cells,
    explanation: Explanation,
    loader: Loader,
}

pub fn page(topic: Topic, is_timed: bool) -> AnyView {
    let cells = Cells::new(course::GRID).never_turned();
    let earlier = look(|store| learning::right_answers(store, topic));
    let lesson = Lesson {
        topic,
        is_timed,
        stage: RwSignal::new(Stage::Picture),
        exercise: RwSignal::new(None),
        right: RwSignal::new(if is_timed { 0 } else { earlier }),
        has_passed: StoredValue::new(false),
        best_before: StoredValue::new(None),
        clock: Clock::stopped(),
        cells,
        explanation: Explanation::new(cells),
        loader: Loader::idle(),
    };
    lesson.load(Stage::Picture, 0);
    lesson.time_the_questions();
    Effect::new(move || lesson.annotate());
    let on_gesture = move |gesture: Gesture| {
        if cells.view(gesture.cell()) == CellView::Covered {
            lesson.answer(Some(gesture.cell()));
        }
    };
    let is_at = move |stage| move || lesson.stage.get() == stage;
    view! {
        <GamePage
            name="minesweeper"
            title=if is_timed { text::TIMED } else { common::LEARN }
            mode=name(topic)
            learn=Learn::Route(LEARN_ROUTE)
            keys_to=&[".side .primary", CURSOR]
            back=TO_LEARN
        >
            <div class="lesson contents">
                {lesson.head()}
                <div class="surface">
                    <When test=move || lesson.exercise.read().is_some()>
                        <BoardView cells on_gesture />
                    </When>
                </div>
                <Side>
                    <Status text=move || lesson.said() />
                    {lesson.loader.setbacks()}
                    {lesson.explanation.card(Callback::new(move |()| lesson.go_on()), false)}
                    <When test=is_at(Stage::Passed)>{lesson.result()}</When>
                </Side>
                <div class="thumb">{redrawn(move || lesson.controls())}</div>
            </div>
        </GamePage>
    }
    .into_any()
}

impl Lesson {
    fn goal(self) -> usize {
        match self.is_timed {
            true => ANSWERS_IN_A_RUN,
            false => ANSWERS_TO_PASS,
        }
    }

    /// Shows the picture or the next question, no sooner than after `delay_ms`.
    fn load(self, stage: Stage, delay_ms: u32) {
        self.loader.start(move || async move {
            let delay = TimeoutFuture::new(delay_ms);
            let request = match stage {
                Stage::Picture => service::picture(&self.topic),
                _ => service::exercise(&self.topic, &fresh_seed()),
            };
            let exercise = worker::try_ask(request)
                .await
                .ok_or(common::PART_UNREACHABLE)?;
            delay.await;
            self.explanation.close();
            show_scene(self.cells, &exercise.scene);
            self.exercise.set(Some(exercise));
            self.stage.set(stage);
            focus_soon(match stage {
                Stage::Picture => ".thumb .primary",
                _ => CURSOR,
            });
            Ok(())
        });
    }

    fn begin(self) {
        if self.is_timed {
            self.right.set(0);
            self.clock.stop_at(0);
        }
        self.load(Stage::Asking, 0);
    }

    /// The clock runs only while there is a question to look at.
    fn time_the_questions(self) {
        let is_away = RwSignal::new(false);
        let is_in_menu = RwSignal::new(false);
        on_menu(move |is_open| is_in_menu.set(is_open));
        listen(
            &document(),
            "visibilitychange",
            move |_: &web_sys::Event| {
                is_away.set(document().hidden());
            },
        );
        Effect::new(move || {
            let is_asking = self.is_timed && self.stage.get() == Stage::Asking;
            match is_asking && !is_away.get() && !is_in_menu.get() {
                true => self.clock.run(),
                false => self.clock.stop_at(self.clock.millis()),
            }
        });
    }

    fn answer(self, cell: Option<Cell>) {
        let (Stage::Asking, Some(exercise)) =
            (self.stage.get_untracked(), self.exercise.get_untracked())
        else {
            return;
        };
        self.stage.set(Stage::Answered(cell));
        let is_right = cell.is_some_and(|cell| exercise.is_right(cell));
        let penalty = if is_right { 0 } else { PENALTY_SECONDS * 1000 };
        self.clock.stop_at(self.clock.millis() + penalty);
        if is_right {
            self.count_right_answer();
        }
        match (self.is_timed && is_right, self.has_passed.get_value()) {
            (true, true) => self.go_on(),
            (true, false) => self.load(Stage::Asking, GLANCE_MS),
            (false, true) => self.explain(cell, text::FINISH),
            (false, false) => self.explain(cell, text::NEXT_POSITION),
        }
    }

    fn count_right_answer(self) {
        *self.right.write() += 1;
        let has_passed = self.right.get_untracked() == self.goal();
        self.has_passed.set_value(has_passed);
        change(|store| {
            learning::count_right_answer(store, self.topic);
            if self.is_timed && has_passed {
                self.best_before
                    .set_value(learning::best_time(store, self.topic));
                learning::note_time(store, self.topic, self.clock.millis());
            }
        });
    }

    /// `end` labels the last slide's button.
    fn explain(self, cell: Option<Cell>, end: Text) {
        let Some(exercise) = self.exercise.get_untracked() else {
            return;
        };
        let steps = exercise.explanation(cell);
        self.explanation.take_focus();
        self.explanation.open(steps.len().max(1), move |index| {
            if !steps.is_empty() {
                return Slide::step(&steps, index, &exercise.scene, end).with_choice(cell);
            }
            let cells = exercise.scene.position.grid().cells();
            let best = cells.filter(|&cell| exercise.is_right(cell));
            Slide {
                title: learn::BEST_GUESS.to_string(),
                text: text::lowest_risk(exercise.wanted),
                marks: vec![(marks::GUESS, best.collect())],
                next: end,
            }
        });
    }

    /// After an explanation.
    fn go_on(self) {
        if self.stage.get_untracked() == Stage::Picture {
            self.begin();
        } else if std::mem::take(&mut *self.has_passed.write_value()) {
            self.explanation.close();
            self.stage.set(Stage::Passed);
            focus_soon(".result .primary");
        } else {
            self.load(Stage::Asking, 0);
        }
    }

    /// Reactive.
    fn annotate(self) {
        let Some(exercise) = &*self.exercise.read() else {
            return;
        };
        let marks = match (self.stage.get(), &exercise.proof) {
            (Stage::Asking, _) => Vec::new(),
            (_, None) => {
                let odds = marks::odds(&exercise.risks, &exercise.scene);
                return self.explanation.annotate(odds);
            }
            _ if self.explanation.is_open() => Vec::new(),
            // Players learn these patterns by sight, so the picture marks every cell that they
            // settle.
            (Stage::Picture, _)
                if matches!(
                    self.topic,
                    Topic::OneTwoOne | Topic::OneTwoTwoOne | Topic::Reduced
                ) =>
            {
                let cells = exercise.scene.position.grid().cells();
                let with = |risk| {
                    cells
                        .clone()
                        .filter(|&cell| exercise.risks[cell] == Some(risk))
                        .collect()
                };
                vec![
                    (marks::MINE, with(Risk::Mine)),
                    (marks::SAFE, with(Risk::Safe)),
                ]
            }
            (Stage::Picture, Some(proof)) => marks::whole(proof, &exercise.scene),
            (Stage::Answered(cell), _) => vec![(marks::CHOSEN, Vec::from_iter(cell))],
            (Stage::Passed, _) => Vec::new(),
        };
        let notes = marks
            .into_iter()
            .flat_map(|(mark, cells)| cells.into_iter().map(move |cell| (cell, mark.note())));
        self.explanation.annotate(notes.collect());
    }

    fn said(self) -> String {
        let Some(exercise) = &*self.exercise.read() else {
            return common::LOADING.to_string();
        };
        match self.stage.get() {
            Stage::Picture if self.is_timed => {
                text::run_explained(ANSWERS_IN_A_RUN, PENALTY_SECONDS)
            }
            Stage::Picture => text::rule(self.topic).to_string(),
            Stage::Asking => text::question(exercise.wanted).to_string(),
            Stage::Answered(cell) => match cell.and_then(|cell| exercise.risks[cell]) {
                Some(risk) => text::answer(exercise.wanted, risk),
                None => text::SOLUTION.to_string(),
            },
            Stage::Passed => text::passed(self.goal()),
        }
    }

    fn head(self) -> AnyView {
        let left = move || match &*self.exercise.read() {
            Some(exercise) => mines_left(&exercise.scene),
            None => 0,
        };
        let clock = self.is_timed.then(|| {
            let time = move || page::clock(self.clock.seconds.get());
            view! { <span class="timing" role="timer" translate="no" aria-label=page::TIME>{time}</span> }.into_any()
        });
        view! {
            <div class="head">
                {play::counter(Signal::derive(left))}
                {clock}
                <label class="tally soft">
                    {move || text::tally(self.right.get(), self.goal())}
                    <progress max=self.goal().to_string() value=move || self.right.get().to_string() />
                </label>
            </div>
        }
        .into_any()
    }

    fn controls(self) -> AnyView {
        let start = if self.is_timed {
            text::START
        } else {
            text::TRY_IT
        };
        let show_picture = move || self.load(Stage::Picture, 0);
        match self.stage.get() {
            Stage::Picture => view! {
                <Button label=text::WHY icon=icons::BULB on_press=move || self.explain(None, start) />
                <Button label=start icon=icons::PLAY primary=true on_press=move || self.begin() />
            }
            .into_any(),
            _ => view! {
                {(!self.is_timed).then(|| view! {
                    <Button label=text::PATTERN icon=icons::BOOK on_press=show_picture />
                })}
                <Button label=page::SHOW_ME icon=icons::BULB on_press=move || self.answer(None) />
            }
            .into_any(),
        }
    }

    fn result(self) -> AnyView {
        if self.is_timed {
            let (millis, best) = (self.clock.millis(), self.best_before.get_value());
            let title = move || crate::text::numbers::seconds(millis);
            return view! {
                <ResultCard title won=true meant=move || text::against_best(millis, best)>
                    <div class="actions">
                        <Button label=common::AGAIN primary=true on_press=move || self.begin() />
                        <LinkButton label=text::TO_COURSE href=LEARN_ROUTE />
                    </div>
                </ResultCard>
            }
            .into_any();
        }
        let done = steps_done();
        let next = look(|store| learning::next_topic(store, self.topic));
        let href = next.map_or(ROUTE.into(), lesson_route);
        let label = move || match next {
            Some(topic) => text::onward(done, name(topic)),
            None => common::PLAY.to_string(),
        };
        view! {
            <ResultCard title=text::STEP_DONE won=true meant=move || text::steps_done(done)>
                <div class="actions">
                    <LinkButton label href primary=true />
                    <Button label=text::KEEP_ON on_press=move || self.begin() />
                    <LinkButton label=text::TIMED href=drill_route(self.topic) />
                </div>
            </ResultCard>
        }
        .into_any()
    }
}
