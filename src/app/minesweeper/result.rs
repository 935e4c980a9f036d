//! The card that shows when a game is over.

use super::learn::in_game;
use super::session::Session;
use super::{ABOUT, CURSOR, exchange};
use crate::browser::Setting;
use crate::browser::focus::{move_focus, rescue_focus};
use crate::daily;
use crate::minesweeper::text::{page, result as text};
use crate::saving::look;
use crate::text::numbers::{hundredths, or_dash, per_cent, seconds};
use crate::text::{Text, common};
use crate::ui::{Button, Figure, Folded, ResultCard, icons, redrawn};
use denkpause::games::daily::Day;
use denkpause::games::minesweeper::{Game, Kind, Move, Stats, Status};
use denkpause::lifecycle::minesweeper::best_millis;
use denkpause::lifecycle::{Source, results};
use leptos::prelude::*;

const SHOWS_FIGURES: Setting<bool> = Setting::new("minesweeper.figures", false);

pub fn card(session: Session) -> AnyView {
    // What ended the game may have gone with it, such as the fields for typed moves.
    rescue_focus(".result .primary");
    redrawn(move || {
        let (game, kind) = (session.game.read(), session.kind.get());
        if game.status() == Status::Playing {
            return ().into_any();
        }
        let (won, millis) = (game.status() == Status::Won, game.millis());
        let (grid, mines, figures) = (game.grid(), game.board().mine_count(), figures(&game));
        let daily = match kind {
            Kind::Daily(day) if session.save.state.get().counts && !game.is_revived() => {
                Some(daily_result(day, &game))
            }
            _ => None,
        };
        let actions = actions(session, won, daily.is_some());
        view! {
            <ResultCard title=move || text::title(won, millis) won meant=move || meant(session)>
                {actions}
                {daily}
                <Folded title=text::FIGURES remembered=SHOWS_FIGURES>
                    {figures}
                    <p class="soft">{move || page::played(kind, grid, mines)}</p>
                </Folded>
            </ResultCard>
        }
        .into_any()
    })
}

/// The line under the card's title: how far the player got, or how the time ranks. Reactive.
fn meant(session: Session) -> String {
    let (game, state) = (session.game.read(), session.save.state.get());
    // `place` is set once other tabs' results have been read, and the rank may differ then.
    session.save.place.track();
    let meant = match game.status() {
        Status::Lost(_) => text::how_far(game.opened(), game.to_go()),
        _ if game.slips() > 0 => text::slipped(game.slips()),
        _ if game.is_assisted() => text::ASSISTED.to_string(),
        _ if !state.counts => String::new(),
        _ => look(|store| match results::place(store, ABOUT.name, state.id) {
            Some(place) => text::place(place),
            None => best_millis(store, state.id).map_or_else(String::new, text::best),
        }),
    };
    match session.save.slot().source {
        Source::Shared(_) => text::shared(game.board().three_bv(), &meant),
        _ => meant,
    }
}

fn actions(session: Session, won: bool, is_days_attempt: bool) -> AnyView {
    // The button is about to go, so the focus returns to where moves are made.
    let then_play = move |action: fn(Session)| {
        move || {
            action(session);
            move_focus("body, .result *", CURSOR);
        }
    };
    let has_mines = !session.awaits_mines();
    let undo = then_play(|session| session.play(Move::Undo));
    view! {
        <div class="actions">
            {is_days_attempt.then(|| daily::onward(ABOUT.name))}
            <Button label=common::AGAIN primary=!is_days_attempt on_press=then_play(Session::again) />
            {has_mines.then(|| in_game::review_buttons(session, won))}
            {(!won).then(|| view! { <Button label=page::UNDO icon=icons::UNDO on_press=undo /> })}
            {(has_mines && session.is_own()).then(|| view! {
                <Button label=page::SAME_BOARD on_press=then_play(Session::repeat) />
            })}
            {exchange::can_share(session).then(|| exchange::share_button(session))}
        </div>
    }
    .into_any()
}

fn daily_result(day: Day, game: &Game) -> AnyView {
    let (status, millis, assisted) = (game.status(), game.millis(), game.is_assisted());
    let summary = move || page::daily_summary(status == Status::Won, millis, assisted);
    daily::result(ABOUT.name, day, summary.into())
}

pub fn figures(game: &Game) -> AnyView {
    let stats = Stats::of(game);
    let is_unfinished = game.status() != Status::Won;
    let estimated_time = |stats: Stats| {
        let millis = stats
            .estimated_millis()
            .and_then(|millis| millis.try_into().ok());
        or_dash(millis.map(seconds))
    };
    let figure = |label: Text, value: fn(Stats) -> String| {
        view! { <Figure label value=move || value(stats) /> }.into_any()
    };
    view! {
        <dl class="figures">
            {figure(page::TIME, |stats| seconds(stats.millis))}
            {figure(page::THREE_BV, |stats| stats.three_bv.to_string())}
            {is_unfinished.then(|| figure(text::SOLVED, |stats| stats.cleared_three_bv.to_string()))}
            {is_unfinished.then(|| figure(text::ESTIMATED, estimated_time))}
            {figure(page::SPEED, |stats| or_dash(stats.speed().map(hundredths)))}
            {figure(page::CLICKS, |stats| stats.clicks.to_string())}
            {figure(page::EFFICIENCY, |stats| or_dash(stats.efficiency().map(per_cent)))}
        </dl>
    }
    .into_any()
}
