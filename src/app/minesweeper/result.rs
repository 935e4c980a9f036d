//! The card that shows when a game is over.

use super::board::set_style;
use super::learn::in_game;
use super::session::Session;
use super::{ABOUT, CURSOR, exchange};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::spawn;
use crate::daily;
use crate::minesweeper::text::page as text;
use crate::text::numbers::{hundredths, or_dash, per_cent, seconds};
use crate::text::{Text, common};
use crate::ui::{Button, Figure, ResultCard, icons, redrawn};
use denkpause::games::daily::Day;
use denkpause::games::minesweeper::{Game, Kind, Move, Stats, Status};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn card(session: Session, again: Callback<()>) -> AnyView {
    spawn(async {
        TimeoutFuture::new(0).await;
        bring_into_sight();
    });
    redrawn(move || {
        let (game, kind) = (session.game.read(), session.kind.get());
        if game.status() == Status::Playing {
            return ().into_any();
        }
        let (won, assisted) = (game.status() == Status::Won, game.is_assisted());
        let (grid, mines, figures) = (game.grid(), game.board().mine_count(), figures(&game));
        let has_mines = !session.awaits_mines();
        let can_share = exchange::can_share(session);
        let daily = match kind {
            Kind::Daily(day) if session.save.state.get().counts && !game.is_revived() => {
                Some(daily_result(day, &game))
            }
            _ => None,
        };
        // The button is about to go, so the focus returns to where moves are made.
        let then_play = move |action: &dyn Fn()| {
            action();
            focus_soon(CURSOR);
        };
        let undo = move || then_play(&|| session.play(Move::Undo));
        let repeat = move || then_play(&|| session.repeat());
        view! {
            <ResultCard title=if won { text::CLEARED } else { text::NOT_CLEARED } won>
                {figures}
                <div class="actions">
                    <Button
                        label=common::AGAIN
                        primary=true
                        on_press=move || then_play(&|| again.run(()))
                    />
                    {has_mines.then(|| in_game::review_buttons(session, won))}
                    {(!won).then(|| view! {
                        <Button label=text::UNDO icon=icons::UNDO on_press=undo />
                    })}
                    {(has_mines && session.is_own()).then(|| view! {
                        <Button label=text::SAME_BOARD on_press=repeat />
                    })}
                    {can_share.then(|| exchange::share_button(session))}
                </div>
                {daily}
                <p class="soft">{move || text::played(kind, grid, mines, assisted)}</p>
            </ResultCard>
        }
        .into_any()
    })
}

/// Under a tall board the card would go unnoticed, so the page glides as far as "Again".
fn bring_into_sight() -> Option<()> {
    let again = document().query_selector(".result button").ok()??;
    let page: HtmlElement = document().document_element()?.unchecked_into();
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    // As a style, so that it yields to the rule for reduced motion.
    set_style(&page, "scroll-behavior", "smooth");
    again.scroll_into_view_with_scroll_into_view_options(&options);
    set_style(&page, "scroll-behavior", "");
    Some(())
}

fn daily_result(day: Day, game: &Game) -> AnyView {
    let (status, millis, assisted) = (game.status(), game.millis(), game.is_assisted());
    let summary = move || text::daily_summary(status == Status::Won, millis, assisted);
    daily::result(ABOUT.name, day, summary.into())
}

pub fn figures(game: &Game) -> AnyView {
    let stats = Stats::of(game);
    let figure = |label: Text, value: fn(Stats) -> String| {
        view! { <Figure label value=move || value(stats) /> }.into_any()
    };
    view! {
        <dl class="figures">
            {figure(text::TIME, |stats| seconds(stats.millis))}
            {figure(text::THREE_BV, |stats| stats.three_bv.to_string())}
            {figure(text::SPEED, |stats| or_dash(stats.speed().map(hundredths)))}
            {figure(text::CLICKS, |stats| stats.clicks.to_string())}
            {figure(text::EFFICIENCY, |stats| or_dash(stats.efficiency().map(per_cent)))}
        </dl>
    }
    .into_any()
}
