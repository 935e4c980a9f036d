//! The slider and the buttons that wind a review.

use super::{Review, mark};
use crate::minesweeper::text::review as text;
use crate::ui::{Tool, icons, redrawn};
use denkpause::games::minesweeper::review::Verdict;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Playback keeps the game's own pace, within these bounds for one move.
const QUICKEST_MOVE_MS: u32 = 40;
const SLOWEST_MOVE_MS: u32 = 1000;
/// The scrubber has this many places for the marks of guesses.
const TICKS: usize = 200;

pub(super) fn scrubber(review: Review) -> AnyView {
    let Review {
        step,
        last_step,
        playing,
        ..
    } = review;
    let ticks = redrawn(move || {
        let mut ticks = [None; TICKS + 1];
        for (step, verdict) in review.with_guesses(<[_]>::to_vec) {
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
    let forward = move || review.go_to(step.get_untracked() + 1);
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
            <Tool label=text::NEXT icon=icons::FORWARD on_press=forward />
        </div>
    }
    .into_any()
}

impl Review {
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
        let millis = move |step| self.playback.read_value().millis(step);
        self.task.start(async move {
            for step in from + 1..=self.last_step {
                let pause = millis(step) - millis(step - 1);
                TimeoutFuture::new(pause.clamp(QUICKEST_MOVE_MS, SLOWEST_MOVE_MS)).await;
                self.step_to(step);
            }
            self.playing.set(false);
        });
    }
}
