//! The gallows and the flower, on a 200×200 grid.

use super::{Board, console};
use crate::hangman::text;
use crate::ui::When;
use crate::ui::lazily;
use crate::ui::theme::{Theme, theme};
use denkpause::games::hangman::drawing::{Stroke, gallows, petals};
use denkpause::games::hangman::{Drawing, Game, Lives, Status};
use leptos::prelude::*;

const FACE: &str = "M130 59v1M142 59v1M131 69q5-3 10 0";
const FREED: &str = "M136 68a17 17 0 1 0 .1 0M130 82v1M142 82v1M129 90q7 8 14 0M136 103v46\
    M136 120q-22-4-33-26M136 120q22-4 33-26M136 149q-10 14-15 33M136 149q10 14 15 33";
const STEM: &str = "M100 72q-8 60 0 111M98 170c-20 2-32-8-36-24 18-2 32 8 36 24z\
    M97 160c2-16 18-26 38-22-4 16-20 26-38 22z";
const BLOSSOM: &str = "M100 48a20 20 0 1 0 .1 0z";

pub fn view(board: Board) -> AnyView {
    let is = move |drawing| board.ask(|game| board.drawing(game) == drawing);
    let lives = board.ask(|game| game.settings().lives);
    let label = move || board.ask(|game| text::drawing(board.drawing(game), game));
    view! {
        <When test=|| theme() == Theme::Console>
            {lazily!(hangman_extras, console::view(board: Board))}
        </When>
        <When test=|| theme() != Theme::Console>
            <svg class="drawing" viewBox="0 0 200 200" role="img" aria-label=label>
                <When test=move || is(Drawing::Gallows)>{gallows_view(board, lives)}</When>
                <When test=move || is(Drawing::Flower)>{flower_view(board, lives)}</When>
            </svg>
        </When>
    }
    .into_any()
}

/// A length of 1 lets one animation draw any stroke.
fn path(class: &'static str, outline: String) -> AnyView {
    view! { <path class=class d=outline pathLength="1" /> }.into_any()
}

fn outline(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Ground => "M14 188q86-5 172 0",
        Stroke::Post => "M52 186q-2-86 0-172",
        Stroke::Strut => "M28 186l23-30 23 30",
        Stroke::Beam => "M40 16q56-4 112 0",
        Stroke::Brace => "M52 52l36-36",
        Stroke::Rope => "M136 16v28",
        Stroke::Head => "M136 44a17 17 0 1 0 .1 0",
        Stroke::Body => "M136 79q2 24 0 48",
        Stroke::LeftArm => "M136 90q-12 8-21 24",
        Stroke::RightArm => "M137 90q12 8 21 24",
        Stroke::LeftLeg => "M136 127q-10 14-16 35",
        Stroke::RightLeg => "M136 127q10 14 16 35",
    }
}

/// Dots show the strokes to come. On a win the figure steps down.
fn gallows_view(board: Board, lives: Lives) -> AnyView {
    let is_won = move || board.ask(|game| game.status() == Status::Won);
    let stroke = |(stroke, _): (Stroke, bool)| {
        let (class, face) = match stroke {
            Stroke::Ground | Stroke::Post | Stroke::Strut | Stroke::Beam | Stroke::Brace => {
                ("wood", "")
            }
            Stroke::Rope => ("rope", ""),
            Stroke::Head => ("figure", FACE),
            _ => ("figure", ""),
        };
        let is_drawn = move || {
            gallows(lives, board.ask(Game::misses)).any(|part| part == (stroke, true))
                && (class == "wood" || !is_won())
        };
        view! { <When test=is_drawn>{path(class, [outline(stroke), face].concat())}</When> }
            .into_any()
    };
    let dots: String = gallows(lives, 0)
        .map(|(stroke, _)| outline(stroke))
        .collect();
    view! {
        <path class="dots" d=dots />
        {gallows(lives, 0).map(stroke).collect::<Vec<_>>()}
        <When test=is_won>
            {path("wood", outline(Stroke::Ground).into())}
            {path("freed", FREED.into())}
        </When>
    }
    .into_any()
}

fn flower_view(board: Board, lives: Lives) -> AnyView {
    let width = 5 + 150 / lives.count();
    let petal = |(index, (angle, _)): (usize, (usize, bool))| {
        let is_on =
            move || petals(lives, board.ask(Game::misses)).any(|petal| petal == (angle, true));
        let place = move || match is_on() {
            true => format!("translate(100px,68px) rotate({angle}deg) scale(1)"),
            false => resting_place(index),
        };
        view! {
            <path
                class=move || String::from(if is_on() { "petal" } else { "fallen" })
                d=format!("M0-12C-{width}-30-{width}-62 0-62S{width}-30 0-12z")
                style:transform=place
            />
        }
        .into_any()
    };
    let face = move || {
        let mouth = board.ask(|game| match game.status() {
            Status::Won => "M91 72q9 14 18 0z",
            Status::Lost => "M93 78q7-6 14 0",
            Status::Playing if game.lives_left() <= 3 => "M94 76h12",
            Status::Playing => "M92 73q8 8 16 0",
        });
        ["M93 63v1M107 63v1", mouth].concat()
    };
    view! {
        {path("stem", STEM.into())}
        {path("soil", outline(Stroke::Ground).into())}
        {petals(lives, 0).enumerate().map(petal).collect::<Vec<_>>()}
        {path("blossom", BLOSSOM.into())}
        <path class="face" d=face />
    }
    .into_any()
}

/// Fallen petals lie scattered to the right and left of the stem.
fn resting_place(index: usize) -> String {
    let (distance, tilt) = (52 - index / 2 * 23 % 55, 96 - 3 * index);
    let (x, angle) = match index % 2 {
        0 => (100 + distance, tilt),
        _ => (100 - distance, 360 - tilt),
    };
    format!(
        "translate({x}px,{}px) rotate({angle}deg) scale(.5)",
        179 - index % 3
    )
}
