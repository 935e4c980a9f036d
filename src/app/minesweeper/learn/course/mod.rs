//! Learn: the rules, the course with its progress, and the ways to Analyse and to a replay.

mod costs;
mod diagram;
mod lesson;

use super::TO_GAME;
use crate::browser::Setting;
use crate::browser::files::on_drop;
use crate::minesweeper::text::{course as text, help, learn, options, proof};
use crate::minesweeper::{LEARN_ROUTE, exchange};
use crate::saving::{look, read};
use crate::text::{Text, common, name_in};
use crate::ui::{FileButton, Folded, Icon, LinkButton, Page, awaited, icons};
use denkpause::games::minesweeper::course::{Topic, sketch};
use denkpause::lifecycle::learning;
use diagram::diagram;
use leptos::prelude::*;
use strum::VariantArray;

const SHOWS_RULES: Setting<bool> = Setting::new("minesweeper.shows-rules", true);
/// Ends the route of a drill against the clock.
const TIMED: &str = "/timed";

/// `rest` is `learn/` and a topic, or anything else for the overview.
pub fn page(rest: String) -> AnyView {
    let topic = rest.split('/').nth(1).and_then(|name| name.parse().ok());
    let is_timed = rest.ends_with(TIMED);
    awaited(move || async move {
        // Progress only ever rises, so the course can do without what cannot be read just now.
        let _ = read(&learning::reads()).await;
        Ok(move || topic.map_or_else(overview, |topic| lesson::page(topic, is_timed)))
    })
}

fn lesson_route(topic: Topic) -> String {
    format!("{LEARN_ROUTE}/{topic}")
}

pub fn drill_route(topic: Topic) -> String {
    lesson_route(topic) + TIMED
}

fn name(topic: Topic) -> Text {
    name_in(proof::TOPICS, topic)
}

fn steps_done() -> usize {
    let is_done = |&&topic: &&Topic| look(|store| learning::is_done(store, topic));
    Topic::VARIANTS.iter().filter(is_done).count()
}

fn overview() -> AnyView {
    let open = exchange::file_opener();
    on_drop(open);
    view! {
        <Page name="minesweeper learn" title=common::LEARN back=TO_GAME>
            {rules()}
            {course()}
            {costs::section()}
            <section>
                <h2>{text::ELSEWHERE}</h2>
                <p class="soft">{text::ELSEWHERE_EXPLAINED}</p>
                <div class="actions">
                    <LinkButton label=learn::ANALYSE icon=icons::PERCENT href="#/minesweeper/analyse" />
                    <FileButton label=options::OPEN_FILE on_file=Callback::new(open) />
                </div>
            </section>
        </Page>
    }
    .into_any()
}

fn rules() -> AnyView {
    let rule = |&(picture, said): &(&str, Text)| {
        view! { <li>{diagram(picture)}<p>{said}</p></li> }.into_any()
    };
    view! {
        <Folded title=common::HOW_TO_PLAY remembered=SHOWS_RULES>
            <ul class="rules">{help::RULES.iter().map(rule).collect::<Vec<_>>()}</ul>
            <div class="actions">
                <LinkButton label=help::GUIDED_BOARD icon=icons::PLAY href="#/minesweeper/guide" />
            </div>
            <p class="soft">{help::KEYS}</p>
        </Folded>
    }
    .into_any()
}

fn course() -> AnyView {
    let done = steps_done();
    let onward = look(|store| learning::next_topic(store, Topic::OneNumber)).map(|topic| {
        let label = move || text::onward(done, name(topic));
        view! { <LinkButton label href=lesson_route(topic) primary=true /> }.into_any()
    });
    view! {
        <section>
            <div class="course-head">
                <div>
                    <h2>{text::COURSE}</h2>
                    <p class="soft">{move || text::steps_done(done)}</p>
                </div>
                {onward}
            </div>
            <ol class="steps">{Topic::VARIANTS.iter().copied().map(step).collect::<Vec<_>>()}</ol>
        </section>
    }
    .into_any()
}

fn step(topic: Topic) -> AnyView {
    let right = look(|store| learning::right_answers(store, topic));
    let best = look(|store| learning::best_time(store, topic));
    let is_done = right == learning::ANSWERS_TO_PASS;
    let rows = sketch(topic).rsplit(' ').next().unwrap_or_default();
    view! {
        <li>
            <a href=lesson_route(topic)>
                <div class="thumbnail">{diagram(rows)}</div>
                <div>
                    <b>{name(topic)}</b>
                    " "
                    <span class="soft">{move || text::standing(right, best)}</span>
                </div>
                {is_done.then(|| view! { <Icon path=icons::CHECK /> }.into_any())}
            </a>
        </li>
    }
    .into_any()
}
