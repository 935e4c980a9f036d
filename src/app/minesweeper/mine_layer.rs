//! Laying the mines once the first click is known, and the wait for a no-guess board.

use super::session::Session;
use super::settings::{LOGIC, MODE, Mode, SIZE};
use crate::browser::fresh_seed;
use crate::browser::lifetime::Task;
use crate::browser::worker;
use crate::minesweeper::text::{page as text, status};
use crate::saving::look;
use crate::text::common;
use crate::ui::{Button, lazily, redrawn};
use denkpause::games::minesweeper::generate::{GenerateError, Logic};
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{Cell, Level, Puzzle, Spec};
use denkpause::games::random::seeded;
use denkpause::lifecycle::minesweeper::is_newcomer;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// A shorter wait is not worth showing.
const PATIENCE_MS: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Idle,
    Asked,
    Slow,
    Failed(GenerateError, Spec),
}

#[derive(Clone, Copy)]
pub struct MineLayer {
    progress: RwSignal<Progress>,
    request: Task,
    patience: Task,
}

impl MineLayer {
    pub fn idle() -> Self {
        let mine_layer = Self {
            progress: RwSignal::new(Progress::Idle),
            request: Task::idle(),
            patience: Task::idle(),
        };
        on_cleanup(move || mine_layer.cancel());
        mine_layer
    }

    pub fn is_busy(self) -> bool {
        matches!(
            self.progress.get_untracked(),
            Progress::Asked | Progress::Slow
        )
    }

    pub fn cancel(self) {
        if self.is_busy() {
            self.request.cancel();
            worker::restart(service::WORKER);
        }
        self.settle(Progress::Idle);
    }

    fn settle(self, progress: Progress) {
        self.patience.cancel();
        self.progress.set(progress);
    }

    pub fn deal(self, session: Session, start: Cell) {
        let Some(spec) = Spec::of(session.game.read_untracked().board()) else {
            return session.restart();
        };
        let (kind, seed) = (session.kind.get_untracked(), fresh_seed());
        let Some(mut logic) = kind.logic() else {
            let puzzle = Puzzle::draw(kind, spec, Some(start), &mut seeded(seed));
            return session.lay(puzzle.board, start);
        };
        // A newcomer gets a board that single numbers clear, since they know no patterns yet.
        if logic == Logic::Any && spec == Level::Beginner.spec() && look(is_newcomer) {
            logic = Logic::Simple;
        }
        self.progress.set(Progress::Asked);
        self.patience.start(async move {
            TimeoutFuture::new(PATIENCE_MS).await;
            self.progress.set(Progress::Slow);
            session.message.set(status::DEALING.into());
        });
        self.request.start(async move {
            let reply = worker::ask(service::generate(&spec, &start, &logic, &seed)).await;
            self.settle(Progress::Idle);
            match reply {
                Some(Ok(board)) => session.lay(board, start),
                Some(Err(error)) => {
                    self.settle(Progress::Failed(error, spec));
                    session.message.set(status::no_board(error).into());
                }
                _ => session.message.set(status::CANCELLED.into()),
            }
        });
    }
}

/// Lies over the board while the wait is long, and when it was in vain.
pub fn panel(session: Session) -> AnyView {
    redrawn(move || match session.mine_layer.progress.get() {
        Progress::Idle | Progress::Asked => ().into_any(),
        Progress::Slow => waiting(session),
        Progress::Failed(error, spec) => lazily!(
            minesweeper_extras,
            ways_out(session: Session, error: GenerateError, spec: Spec)
        ),
    })
}

fn waiting(session: Session) -> AnyView {
    let on_press = move || {
        session.mine_layer.cancel();
        session.message.set(status::CANCELLED.into());
        session.cells.focus();
    };
    view! {
        <div class="over-board">
            <progress aria-label=status::DEALING></progress>
            <Button label=common::CANCEL on_press />
        </div>
    }
    .into_any()
}

fn ways_out(session: Session, error: GenerateError, spec: Spec) -> AnyView {
    let too_easy = error == GenerateError::TooEasy;
    let fewer = spec.with_fewer_mines();
    let label = move || match too_easy {
        true => text::ANY_LOGIC.get().to_owned(),
        false => text::fewer_mines(fewer.mines()),
    };
    let retry = move || {
        session.cells.focus();
        session.restart();
    };
    let ease = move || {
        if too_easy {
            LOGIC.set(Logic::Any)
        } else {
            SIZE.set(fewer)
        }
        retry();
    };
    let classic = move || {
        MODE.set(Mode::Classic);
        retry();
    };
    view! {
        <div class="over-board">
            <Button label on_press=ease primary=true />
            <Button label=text::PLAY_CLASSIC on_press=classic />
        </div>
    }
    .into_any()
}
