//! The playing time.

use crate::browser::lifetime::Task;
use crate::browser::now;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Clock {
    /// The time counted before the current run.
    banked: StoredValue<u32>,
    running_since: StoredValue<Option<f64>>,
    ticker: Task,
    pub seconds: RwSignal<u32>,
}

impl Clock {
    pub fn stopped() -> Self {
        Self {
            banked: StoredValue::new(0),
            running_since: StoredValue::new(None),
            ticker: Task::idle(),
            seconds: RwSignal::new(0),
        }
    }

    pub fn millis(self) -> u32 {
        let run = self
            .running_since
            .get_value()
            .map_or(0.0, |since| now() - since);
        self.banked.get_value().saturating_add(run as u32)
    }

    pub fn stop_at(self, millis: u32) {
        self.ticker.cancel();
        self.running_since.set_value(None);
        self.banked.set_value(millis);
        self.seconds.set(millis / 1000);
    }

    pub fn run(self) {
        if self.running_since.get_value().is_some() {
            return;
        }
        self.running_since.set_value(Some(now()));
        self.ticker.start(async move {
            loop {
                TimeoutFuture::new(1000 - self.millis() % 1000).await;
                self.seconds.set(self.millis() / 1000);
            }
        });
    }
}
