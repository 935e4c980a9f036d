//! Hints and odds for a position that the player enters or pastes.

use super::coach::{Coach, Pupil};
use super::{mines_left, show_scene};
use crate::browser::Setting;
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::{Task, listen};
use crate::browser::worker;
use crate::minesweeper::board::{BoardView, Cells};
use crate::minesweeper::text::analyse as text;
use crate::minesweeper::text::learn;
use crate::minesweeper::text::{options, page};
use crate::minesweeper::{CURSOR, ROUTE, play};
use crate::text::Text;
use crate::ui::notices::{alert, clear_alert, offer};
use crate::ui::{Button, Choice, HowToPlay, LinkButton, NumberField, Page, Status, icons};
use denkpause::games::minesweeper::analysis::{self, Flaw, PasteError};
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{Cell, CellView, Gesture, Level, Mark, Move, Position};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::rc::Rc;
use web_sys::{ClipboardEvent, Element, KeyboardEvent, SubmitEvent};

/// The brushes are the numbers from 0 to 8, and these two.
const COVER: usize = 9;
const FLAG: usize = 10;

fn saved() -> Setting<String> {
    Setting::new("minesweeper.analysis", String::new())
}

#[derive(Clone, Copy)]
struct Desk {
    scene: RwSignal<Scene>,
    flaw: RwSignal<Option<Flaw>>,
    /// A hint has named a cell to open, which only the other game can do.
    awaits_number: RwSignal<bool>,
    cells: Cells,
}

pub fn page() -> AnyView {
    let beginner = Level::Beginner.spec();
    let blank = || Scene::unflagged(Position::covered(beginner.grid(), beginner.mines()));
    let scene = analysis::read(&saved().get(), None).unwrap_or_else(|_| blank());
    let cells = Cells::new(scene.position.grid()).never_turned();
    let desk = Desk {
        scene: RwSignal::new(scene),
        flaw: RwSignal::new(None),
        awaits_number: RwSignal::new(false),
        cells,
    };
    let (coach, examining) = (Coach::new(cells, Rc::new(desk)), Task::idle());
    Effect::new(move |before: Option<()>| {
        let scene = desk.scene.get();
        coach.refresh();
        untrack(|| show_scene(cells, &scene));
        if before.is_some() {
            saved().set(analysis::write(&scene));
        }
        examining.start(async move {
            if let Some(flaw) = worker::ask(service::flaw(&scene.position)).await {
                desk.flaw.set(flaw);
            }
        });
    });
    let brush = RwSignal::new(1);
    let on_gesture = move |gesture| match gesture {
        Gesture::Flag(cell) if cells.view(cell) == CellView::Flag => desk.paint(cell, COVER),
        Gesture::Flag(cell) => desk.paint(cell, FLAG),
        Gesture::Open(cell) | Gesture::Chord(cell) => desk.paint(cell, brush.get_untracked()),
    };
    let on_pick = Callback::new(move |index| brush.set(index));
    let digits = (0..COVER).map(|digit| TextProp::from(digit.to_string()));
    let options = digits
        .chain([text::COVERED.into(), text::FLAG.into()])
        .collect();
    view! {
        <Page name="minesweeper" title=learn::ANALYSE>
            <div class="mines analyse" on:keydown=move |event| shortcut(desk, coach, &event)>
                <div class="strip">
                    {play::counter(Signal::derive(move || mines_left(&desk.scene.read())))}
                    <div>{coach.hint_button(false.into())} {coach.odds_button()}</div>
                </div>
                <BoardView cells on_gesture />
                <Status text=move || desk.said() />
                {coach.card()}
                <Choice label=text::BRUSH options selected=brush.into() on_pick />
            </div>
            <div class="mines analyse">
                <div class="panel">{paste_form(desk)} {size_form(desk)}</div>
                <LinkButton label=page::OWN_GAME href=ROUTE icon=icons::BACK />
            </div>
            <HowToPlay paragraphs=text::HOW_TO_PLAY />
        </Page>
    }
    .into_any()
}

fn shortcut(desk: Desk, coach: Coach, event: &KeyboardEvent) {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return;
    }
    let key = event.key().to_ascii_lowercase();
    match (&*key, key.parse()) {
        (_, Ok(digit @ ..COVER)) => desk.paint(desk.cells.cursor(), digit),
        ("." | "delete" | "backspace", _) => desk.paint(desk.cells.cursor(), COVER),
        _ if !event.repeat() && coach.key(&key) => {}
        _ => return,
    }
    event.prevent_default();
}

fn number(field: RwSignal<String>) -> Option<usize> {
    field.read_untracked().trim().parse().ok()
}

fn paste_form(desk: Desk) -> AnyView {
    let (pasted, mines) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let read = move || {
        if desk.replace(analysis::read(&pasted.read_untracked(), number(mines))) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus_soon(CURSOR);
        }
    };
    // Outside the fields, pasting needs no aim.
    listen(&window(), "paste", move |event: &ClipboardEvent| {
        let is_field = matches!(
            event_target::<Element>(event).matches("textarea, [type=text]"),
            Ok(true)
        );
        if let (false, Some(Ok(text))) = (
            is_field,
            event.clipboard_data().map(|data| data.get_data("text")),
        ) {
            pasted.set(text);
            read();
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        read();
    };
    view! {
        <form class="size-form" on:submit=submit>
            <label class="pasted">
                <span>{text::POSITION}</span>
                <textarea
                    rows="4"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="5x3n3\n01F..\n012..\n001.."
                    prop:value=move || pasted.get()
                    on:input=move |event| pasted.set(event_target_value(&event))
                />
            </label>
            <NumberField label=text::MINES_IF_UNSTATED text=mines />
            <button class="button primary">{text::READ}</button>
        </form>
    }
    .into_any()
}

fn size_form(desk: Desk) -> AnyView {
    let [width, height, mines] = [(); 3].map(|()| RwSignal::new(String::new()));
    Effect::new(move |before| {
        let position = &desk.scene.read().position;
        let now = [
            position.grid().width(),
            position.grid().height(),
            position.mine_count(),
        ];
        if before != Some(now) {
            for (field, value) in [width, height, mines].iter().zip(now) {
                field.set(value.to_string());
            }
        }
        now
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let [width, height] = [width, height].map(|side| number(side).unwrap_or(0));
        let resized = analysis::resized(&desk.scene.read_untracked(), width, height, number(mines));
        desk.replace(resized);
    };
    let clear = move || {
        let Scene { position, .. } = desk.scene.get_untracked();
        desk.replace(Ok(Scene::unflagged(Position::covered(
            position.grid(),
            position.mine_count(),
        ))));
    };
    view! {
        <details>
            <summary>{text::SIZE}</summary>
            <form class="size-form" on:submit=submit>
                <NumberField label=options::WIDTH text=width />
                <NumberField label=options::HEIGHT text=height />
                <NumberField label=options::MINES text=mines />
                <div class="actions">
                    <button class="button">{text::APPLY}</button>
                    <Button label=text::CLEAR on_press=clear />
                </div>
            </form>
        </details>
    }
    .into_any()
}

impl Desk {
    fn paint(self, cell: Cell, brush: usize) {
        let clue = (brush < COVER).then_some(brush as u8);
        self.awaits_number.set(false);
        self.scene.write().set(cell, clue, brush == FLAG);
    }

    /// False if there is no scene, which is then told.
    fn replace(self, scene: Result<Scene, PasteError>) -> bool {
        let scene = match scene {
            Ok(scene) => scene,
            Err(error) => {
                alert(move || text::refused(error));
                return false;
            }
        };
        clear_alert();
        self.awaits_number.set(false);
        let old = std::mem::replace(&mut *self.scene.write(), scene);
        if !is_blank(&old) {
            offer(text::REPLACED, text::BRING_BACK, move || {
                self.scene.set(old.clone())
            });
        }
        true
    }

    fn said(self) -> String {
        let (shown, scene) = (self.cells.orientation(), self.scene.read());
        let said = match self.flaw.get() {
            Some(flaw) => return text::impossible(flaw, shown),
            None if self.awaits_number.get() => text::OPEN_IT_THERE,
            None if is_blank(&scene) => text::INVITATION,
            None => text::POSSIBLE,
        };
        said.to_string()
    }
}

fn is_blank(Scene { position, .. }: &Scene) -> bool {
    position
        .grid()
        .cells()
        .all(|cell| position.clue(cell).is_none())
}

impl Pupil for Desk {
    fn scene(&self) -> Result<Scene, Option<Text>> {
        Ok(self.scene.get())
    }

    fn follow(&self, moves: Vec<Move>) {
        for action in moves {
            match action {
                Move::Mark(cell, Mark::Flag) => self.paint(cell, FLAG),
                Move::Mark(cell, _) => self.paint(cell, COVER),
                Move::Open(cell) => {
                    self.awaits_number.set(true);
                    self.cells.look_at(cell);
                    self.cells.focus();
                }
                _ => {}
            }
        }
    }
}
