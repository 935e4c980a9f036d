//! An opened replay: its final board and its figures.

use super::board::{BoardView, Cells};
use super::result;
use crate::text::minesweeper::page as text;
use crate::ui::{Button, ResultCard, icons};
use denkpause::games::minesweeper::{Game, Recording, Status};
use leptos::prelude::*;

pub fn screen(recording: Recording, reviewed: RwSignal<Option<Recording>>) -> AnyView {
    let Ok(game) = Game::replay(recording) else {
        return ().into_any();
    };
    let cells = Cells::new(game.grid());
    cells.show_all(game.grid(), &|cell| game.view(cell));
    let (won, figures) = (game.status() == Status::Won, result::figures(&game));
    view! {
        <div class="mines">
            <BoardView cells on_gesture=|_| () />
            <ResultCard title=text::REPLAY won>
                {figures}
                <div class="actions">
                    <Button label=text::OWN_GAME icon=icons::BACK on_press=move || reviewed.set(None) />
                </div>
            </ResultCard>
        </div>
    }
    .into_any()
}
