//! One way to wait, on every page: say that it is loading, then what failed, with "Try again".

use super::notices::announce;
use super::{Button, When, redrawn};
use crate::browser::focus::rescue_focus;
use crate::browser::lifetime::Task;
use crate::browser::worker;
use crate::text::{Text, common};
use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::rc::Rc;

/// After this long a download may never end.
const PATIENCE_MS: u32 = 8_000;

/// Its error says what failed.
type Job = Rc<dyn Fn() -> LocalBoxFuture<'static, Result<(), Text>>>;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Idle,
    Loading,
    Slow,
    Failed(Text),
}

/// Runs one job at a time, and shows how it is going.
#[derive(Clone, Copy)]
pub struct Loader {
    progress: RwSignal<Progress>,
    job: StoredValue<Option<Job>, LocalStorage>,
    work: Task,
    patience: Task,
}

impl Loader {
    pub fn idle() -> Self {
        Self {
            progress: RwSignal::new(Progress::Idle),
            job: StoredValue::new_local(None),
            work: Task::idle(),
            patience: Task::idle(),
        }
    }

    pub fn start<Work>(self, job: impl Fn() -> Work + 'static)
    where
        Work: Future<Output = Result<(), Text>> + 'static,
    {
        self.run(Rc::new(move || Box::pin(job())));
    }

    /// Gives up the job, and forgets that it failed.
    pub fn cancel(self) {
        self.work.cancel();
        self.patience.cancel();
        self.progress.set(Progress::Idle);
    }

    fn run(self, job: Job) {
        let work = job();
        self.job.set_value(Some(job));
        self.progress.set(Progress::Loading);
        self.patience.start(async move {
            TimeoutFuture::new(PATIENCE_MS).await;
            self.progress.set(Progress::Slow);
        });
        self.work.start(async move {
            let done = work.await;
            self.patience.cancel();
            self.progress
                .set(done.map_or_else(Progress::Failed, |()| Progress::Idle));
        });
    }

    /// Empty while there is nothing to wait for.
    pub fn view(self) -> AnyView {
        view! {
            <When test=move || self.progress.get() == Progress::Loading>
                <p class="loading unveiled">{common::LOADING}</p>
            </When>
            {self.setbacks()}
        }
        .into_any()
    }

    /// Shows only that the job is slow or has failed, for a page whose own status line says
    /// "Loading".
    pub fn setbacks(self) -> AnyView {
        let run_again = move || {
            if let Some(job) = self.job.get_value() {
                self.run(job);
            }
            rescue_focus("main");
        };
        // Only a reload gives up a download that hangs.
        let reload = || drop(window().location().reload());
        redrawn(move || match self.progress.get() {
            Progress::Idle | Progress::Loading => ().into_any(),
            Progress::Slow => setback(common::STILL_LOADING, reload.into()),
            Progress::Failed(what) => setback(what, run_again.into()),
        })
    }
}

fn setback(what: Text, on_press: Callback<()>) -> AnyView {
    announce(untrack(|| what.to_string()));
    view! {
        <div class="setback">
            <p>{what}</p>
            <Button label=common::TRY_AGAIN primary=true on_press />
        </div>
    }
    .into_any()
}

/// The notice for requests that wait for a worker which could not be loaded.
pub fn stranded_requests() -> AnyView {
    view! {
        <When test=worker::has_stranded>
            <div class="notice alert stranded">
                <p>{common::PART_UNREACHABLE}</p>
                <Button label=common::TRY_AGAIN on_press=worker::retry_stranded />
            </div>
        </When>
    }
    .into_any()
}

type Build = Box<dyn FnOnce() -> AnyView>;

/// The view that `load` gives a way to build. Until then it shows a [`Loader`].
pub fn awaited<Work, View>(load: impl Fn() -> Work + 'static) -> AnyView
where
    Work: Future<Output = Result<View, Text>> + 'static,
    View: FnOnce() -> AnyView + 'static,
{
    awaited_boxed(Box::new(move || {
        let work = load();
        Box::pin(async move { Ok(Box::new(work.await?) as Build) })
    }))
}

fn awaited_boxed(load: Box<dyn Fn() -> LocalBoxFuture<'static, Result<Build, Text>>>) -> AnyView {
    let (loader, build) = (Loader::idle(), StoredValue::new_local(None));
    let is_loaded = RwSignal::new(false);
    loader.start(move || {
        let work = load();
        async move {
            build.set_value(Some(work.await?));
            is_loaded.set(true);
            Ok(())
        }
    });
    redrawn(move || {
        is_loaded.track();
        let build = build.try_update_value(Option::take).flatten();
        untrack(|| build.map_or_else(|| loader.view(), |build| build()))
    })
}
