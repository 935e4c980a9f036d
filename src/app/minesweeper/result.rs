//! The card that shows when a game is over.

use super::table::Table;
use super::{CURSOR, exchange, focus_soon};
use crate::text::minesweeper::page as text;
use crate::text::{Text, shell};
use crate::ui::{Button, Figure, ResultCard, icons, redrawn};
use denkpause::games::minesweeper::{Game, Move, Stats, Status};
use leptos::prelude::*;

pub fn card(table: Table, linked: bool, again: Callback<()>) -> AnyView {
    redrawn(move || {
        let (game, kind) = (table.game.read(), table.kind.get());
        if game.status() == Status::Playing {
            return ().into_any();
        }
        let (won, assisted) = (game.status() == Status::Won, game.is_assisted());
        let (grid, mines, figures) = (game.grid(), game.board().mine_count(), figures(&game));
        let has_mines = !table.awaits_mines();
        let can_share = has_mines && exchange::can_share(&game);
        // The button is about to go, so the focus returns to where moves are made.
        let then_play = move |action: &dyn Fn()| {
            action();
            focus_soon(CURSOR);
        };
        let undo = move || then_play(&|| table.play(Move::Undo));
        let repeat = move || then_play(&|| table.repeat());
        view! {
            <ResultCard title=if won { text::CLEARED } else { text::NOT_CLEARED } won>
                <p class="soft">{move || text::played(kind, grid, mines, assisted)}</p>
                {figures}
                <div class="actions">
                    <Button label=shell::AGAIN primary=true on_press=move || then_play(&|| again.run(())) />
                    {(!won).then(|| view! { <Button label=text::UNDO icon=icons::UNDO on_press=undo /> })}
                    {(has_mines && !linked).then(|| view! { <Button label=text::SAME_BOARD on_press=repeat /> })}
                    {can_share.then(|| exchange::share_button(table))}
                </div>
            </ResultCard>
        }
        .into_any()
    })
}

pub fn figures(game: &Game) -> AnyView {
    let stats = Stats::of(game);
    let figure = |label: Text, value: fn(Stats) -> String| {
        view! { <Figure label value=move || value(stats) /> }.into_any()
    };
    view! {
        <dl class="figures">
            {figure(text::TIME, |stats| text::seconds(stats.millis))}
            {figure(text::THREE_BV, |stats| stats.three_bv.to_string())}
            {figure(text::SPEED, |stats| text::or_dash(stats.speed().map(text::hundredths)))}
            {figure(text::CLICKS, |stats| stats.clicks.to_string())}
            {figure(text::EFFICIENCY, |stats| text::or_dash(stats.efficiency().map(text::per_cent)))}
        </dl>
    }
    .into_any()
}
