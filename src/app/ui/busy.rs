//! Says that long work is going on, to the eye and to screen readers.

use super::notices::announce;
use crate::browser::lifetime::{Task, detach};
use crate::text::Text;
use futures::channel::oneshot::channel;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::pin::pin;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// A shorter wait is not worth showing.
const PATIENCE_MS: u32 = 300;
/// A hidden tab paints no frames, so the wait for one needs an end.
const FRAME_PATIENCE_MS: u32 = 1_000;

/// For work that waits for a worker or the database. It begins at once, and `what` is told only if
/// it is slow, so it may follow every keystroke or move.
pub async fn waiting<T>(what: Text, work: impl Future<Output = T>) -> T {
    match select(pin!(work), TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((done, _)) => done,
        Either::Right(((), work)) => {
            let _banner = Banner::show(what, "busy");
            work.await
        }
    }
}

/// For work that may freeze the page, so `what` has to be painted before it begins.
pub async fn blocking(what: Text, work: impl Future<Output = ()>) {
    let _banner = Banner::show(what, "busy unveiled");
    painted().await;
    work.await;
    // Presses made while the page was frozen arrive only now, and must find the work under way.
    TimeoutFuture::new(0).await;
}

/// What a button does that saves a file. The file comes even if the page is left, so `begin` has to
/// read all that it needs of the page. A double click, or a press meanwhile, makes no second file.
pub fn making_file<Work: Future<Output = ()> + 'static>(
    what: Text,
    begin: impl Fn() -> Work + Copy,
) -> impl Fn() + Copy {
    let is_running = StoredValue::new(false);
    move || {
        let click = window().event().dyn_into::<MouseEvent>();
        if !is_running.get_value() && !click.is_ok_and(|click| click.detail() > 1) {
            is_running.set_value(true);
            let work = untrack(begin);
            detach(async move {
                blocking(what, work).await;
                is_running.try_set_value(false);
            });
        }
    }
}

/// The long work of one component, for buttons that must not start it twice.
#[derive(Clone, Copy)]
pub struct Busy {
    jobs: RwSignal<usize>,
    task: Task,
}

impl Busy {
    pub fn idle() -> Self {
        Self {
            jobs: RwSignal::new(0),
            task: Task::idle(),
        }
    }

    /// Reactive.
    pub fn is_busy(self) -> bool {
        self.jobs.get() > 0
    }

    /// Runs `work` as [`blocking`] does, unless other work is under way.
    pub fn start(self, what: Text, work: impl Future<Output = ()> + 'static) {
        if !untrack(|| self.is_busy()) {
            self.task.start(self.during(blocking(what, work)));
        }
    }

    /// Cancels what [`Busy::start`] began.
    pub fn cancel(self) {
        self.task.cancel();
    }

    /// Is busy from now until `work` ends or is dropped.
    pub fn during(self, work: impl Future<Output = ()>) -> impl Future<Output = ()> {
        self.jobs.update(|jobs| *jobs += 1);
        let job = Job(self);
        async move {
            work.await;
            drop(job);
        }
    }
}

struct Job(Busy);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.jobs.try_update(|jobs| *jobs -= 1);
    }
}

/// Floats over the page until it is dropped. It belongs to no view, since work may outlive its page.
struct Banner(Element);

impl Banner {
    fn show(what: Text, class: &str) -> Option<Self> {
        let what = untrack(|| what.get());
        announce(what.into());
        let banner = document().create_element("p").ok()?;
        banner.set_class_name(class);
        banner.set_attribute("aria-hidden", "true").ok()?;
        banner.set_inner_html("<progress></progress>");
        banner.prepend_with_str_1(what).ok()?;
        document().body()?.append_child(&banner).ok()?;
        Some(Self(banner))
    }
}

impl Drop for Banner {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// Waits until the screen shows the changes just made.
async fn painted() {
    let (send, frame) = channel();
    request_animation_frame(move || _ = send.send(()));
    select(frame, TimeoutFuture::new(FRAME_PATIENCE_MS)).await;
    // The frame's callbacks run before it is painted.
    TimeoutFuture::new(0).await;
}
