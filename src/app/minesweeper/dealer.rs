//! Laying the mines once the first click is known, and the wait for a no-guess board.

use super::SOLVER;
use super::settings::{LOGIC, MODE, Mode, SIZE};
use super::table::Table;
use crate::browser::fresh_seed;
use crate::browser::lifetime::Task;
use crate::text::minesweeper::{page as text, status};
use crate::text::shell;
use crate::ui::{Button, lazily, redrawn};
use denkpause::games::minesweeper::generate::{GenerateError, Logic};
use denkpause::games::minesweeper::service::{Reply, Request};
use denkpause::games::minesweeper::{Cell, Kind, Puzzle, Spec};
use denkpause::games::random::seeded;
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
pub struct Dealer {
    progress: RwSignal<Progress>,
    request: Task,
    patience: Task,
}

impl Dealer {
    pub fn idle() -> Self {
        let dealer = Self {
            progress: RwSignal::new(Progress::Idle),
            request: Task::idle(),
            patience: Task::idle(),
        };
        on_cleanup(move || dealer.cancel());
        dealer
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
            SOLVER.restart();
        }
        self.settle(Progress::Idle);
    }

    fn settle(self, progress: Progress) {
        self.patience.cancel();
        self.progress.set(progress);
    }

    pub fn deal(self, table: Table, start: Cell) {
        let Some(spec) = Spec::of(table.game.read_untracked().board()) else {
            return table.restart();
        };
        let (kind, seed) = (table.kind.get_untracked(), fresh_seed());
        let Kind::NoGuess(logic) = kind else {
            let puzzle = Puzzle::draw(kind, spec, Some(start), &mut seeded(seed));
            return table.lay(puzzle.board, start);
        };
        self.progress.set(Progress::Asked);
        self.patience.start(async move {
            TimeoutFuture::new(PATIENCE_MS).await;
            self.progress.set(Progress::Slow);
            table.message.set(status::DEALING.into());
        });
        self.request.start(async move {
            let reply = SOLVER
                .ask(&Request::Generate {
                    spec,
                    start,
                    logic,
                    seed,
                })
                .await;
            self.settle(Progress::Idle);
            match reply {
                Some(Reply::Generated(Ok(board))) => table.lay(board, start),
                Some(Reply::Generated(Err(error))) => {
                    self.settle(Progress::Failed(error, spec));
                    table.message.set(status::no_board(error).into());
                }
                _ => table.message.set(status::CANCELLED.into()),
            }
        });
    }
}

/// Lies over the board while the wait is long, and when it was in vain.
pub fn panel(table: Table) -> AnyView {
    redrawn(move || match table.dealer.progress.get() {
        Progress::Idle | Progress::Asked => ().into_any(),
        Progress::Slow => waiting(table),
        Progress::Failed(error, spec) => lazily!(
            minesweeper_extras,
            ways_out(table: Table, error: GenerateError, spec: Spec)
        ),
    })
}

fn waiting(table: Table) -> AnyView {
    let on_press = move || {
        table.dealer.cancel();
        table.message.set(status::CANCELLED.into());
        table.cells.focus();
    };
    view! {
        <div class="over-board">
            <progress aria-label=status::DEALING></progress>
            <Button label=shell::CANCEL on_press />
        </div>
    }
    .into_any()
}

fn ways_out(table: Table, error: GenerateError, spec: Spec) -> AnyView {
    let too_easy = error == GenerateError::TooEasy;
    let fewer = spec.with_fewer_mines();
    let label = move || match too_easy {
        true => text::ANY_LOGIC.get().to_owned(),
        false => text::fewer_mines(fewer.mines()),
    };
    let retry = move || {
        table.cells.focus();
        table.restart();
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
