//! Where the game's time and clicks went.

use super::Review;
use crate::browser::worker;
use crate::minesweeper::learn::course::drill_route;
use crate::minesweeper::learn::explanation::Slide;
use crate::minesweeper::learn::marks::{self, Mark};
use crate::minesweeper::text::{course, learn, proof, review as text};
use crate::text::numbers::seconds;
use crate::text::{common, name_in};
use crate::ui::{Button, Figure, LinkButton, awaited, redrawn};
use denkpause::games::minesweeper::review::{Pace, Pause};
use denkpause::games::minesweeper::{Rules, service};
use denkpause::lifecycle::learning::LARGEST_REVIEWED_AREA;
use leptos::prelude::*;
use std::fmt::Write;

/// The chart's width and height, in units of its own. It is stretched to fit.
const CHART_SIZE: u64 = 1000;

/// Each pause costs a search of the whole board, so on a large one this waits to be asked.
pub(super) fn section(review: Review) -> AnyView {
    let area = review.playback.read_value().game().grid().area();
    let is_wanted = RwSignal::new(area <= LARGEST_REVIEWED_AREA);
    let load = move || async move {
        let request = service::pace(&review.playback.read_value().game().recording());
        let pace = worker::try_ask(request).await.flatten();
        let pace = pace.ok_or(common::PART_UNREACHABLE)?;
        Ok(move || report(review, pace))
    };
    redrawn(move || match is_wanted.get() {
        true => untrack(|| awaited(load)),
        false => view! { <Button label=text::FIND_PAUSES on_press=move || is_wanted.set(true) /> }
            .into_any(),
    })
}

fn report(review: Review, pace: Pace) -> AnyView {
    let chart = chart(review, &pace);
    let item = |(index, pause): (usize, &Pause)| {
        let (step, millis, topic) = (pause.step, pause.millis, pause.topic);
        view! {
            <li>
                <button type="button" on:click=move |_| review.show_pause(index)>
                    <b>{move || seconds(millis)}</b>
                    " "
                    <span>{text::pattern(topic)}</span>
                    " "
                    <span class="soft">{move || text::after_move(step)}</span>
                </button>
            </li>
        }
        .into_any()
    };
    let items: Vec<_> = pace.pauses.iter().enumerate().map(item).collect();
    let pauses = (!items.is_empty())
        .then(|| view! { <h2>{text::PAUSES}</h2><ol class="pauses">{items}</ol> }.into_any());
    let drill = pace.costs.first().map(|cost| {
        let topic = cost.topic;
        let label = move || format!("{}: {}", course::TIMED, name_in(proof::TOPICS, topic));
        view! { <LinkButton label href=drill_route(topic) /> }.into_any()
    });
    let usual = pace.usual_millis;
    let wasted = pace.wasted_clicks.to_string();
    // Seminar rules have no chords.
    let has_chords = review.playback.read_value().game().rules() == Rules::Standard;
    let idle = has_chords.then(|| {
        view! { <Figure label=text::IDLE_FLAGS value=pace.idle_flags.len().to_string() /> }
            .into_any()
    });
    let show_idle = (has_chords && !pace.idle_flags.is_empty()).then(|| {
        view! { <Button label=text::SHOW_IDLE_FLAGS on_press=move || review.show_idle_flags() /> }
            .into_any()
    });
    review.pace.set_value(Some(pace));
    view! {
        {chart}
        {pauses}
        {drill}
        <dl class="figures">
            <Figure label=text::USUAL value=move || seconds(usual) />
            <Figure label=text::WASTED value=wasted />
            {idle}
        </dl>
        {show_idle}
    }
    .into_any()
}

/// The 3BV solved over time, with a band for each listed pause and a line at the move on show.
fn chart(review: Review, pace: &Pace) -> Option<AnyView> {
    let &(total, solved) = pace.progress.last().filter(|&&(total, _)| total > 0)?;
    let top = pace
        .progress
        .iter()
        .map(|&(_, solved)| solved)
        .max()?
        .max(1);
    let x = move |millis: u32| u64::from(millis) * CHART_SIZE / u64::from(total);
    let x_at = move |step| x(review.playback.read_value().millis(step));
    let (mut curve, mut bands) = (format!("M0 {CHART_SIZE}"), String::new());
    for &(millis, solved) in &pace.progress {
        let y = CHART_SIZE - solved as u64 * CHART_SIZE / top as u64;
        let _ = write!(curve, "L{} {y}", x(millis));
    }
    for pause in &pace.pauses {
        let (from, to) = (x_at(pause.step), x_at(pause.step + 1));
        let _ = write!(bands, "M{from} 0H{to}V{CHART_SIZE}H{from}z");
    }
    let now = move || format!("M{} 0V{CHART_SIZE}", x_at(review.step.get()));
    let view = view! {
        <h2>{text::PACE}</h2>
        <figure class="pace">
            <svg
                viewBox=format!("0 0 {CHART_SIZE} {CHART_SIZE}")
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="bands" d=bands />
                <path class="curve" d=curve />
                <path class="now" d=now />
            </svg>
            <figcaption class="soft">{move || text::pace(solved, total)}</figcaption>
        </figure>
    };
    Some(view.into_any())
}

impl Review {
    /// Shows the board during one of the longest pauses, and what there was to see.
    pub(super) fn show_pause(self, index: usize) {
        let pace = self.pace.read_value();
        let Some(pauses) = pace.as_ref().map(|pace| &pace.pauses) else {
            return;
        };
        let pause = pauses[index].clone();
        self.go_to(pause.step);
        let next = Some(index + 1).filter(|&next| next < pauses.len());
        self.next_pause.set_value(next);
        self.pause_millis.set(Some(pause.millis));
        let end = next.map_or(learn::GOT_IT, |_| text::NEXT_PAUSE);
        self.present(pause.steps.len().max(1), move |index| {
            let mut slide = match (pause.steps.is_empty(), pause.topic) {
                (false, _) => Slide::step(&pause.steps, index, &pause.scene, end),
                (true, Some(_)) => Slide::plain(text::A_GUESS, text::NOTHING_TO_SEE),
                (true, None) => Slide::plain(learn::REVIEW, text::TOO_COMPLEX),
            };
            // The last click is marked after the proof, because the board pans to the first mark.
            // It is left out where it would hide a mark of the proof.
            let near = pause.scene.near;
            if !slide.marks.iter().any(|(_, cells)| cells.contains(&near)) {
                slide
                    .marks
                    .push((Mark(marks::CHOSEN.0, text::LAST_CLICK), vec![near]));
            }
            if pause.steps.is_empty() {
                slide.next = end;
            }
            slide
        });
    }

    fn show_idle_flags(self) {
        let flags = self
            .pace
            .read_value()
            .as_ref()
            .map(|pace| pace.idle_flags.clone());
        self.go_to(self.last_step);
        self.present(1, move |_| Slide {
            marks: vec![(
                Mark(marks::CHOSEN.0, text::IDLE),
                flags.clone().unwrap_or_default(),
            )],
            ..Slide::plain(text::IDLE_FLAGS, text::IDLE_EXPLAINED)
        });
    }
}
