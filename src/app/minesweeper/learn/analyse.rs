//! Hints and odds for a position that the player enters or pastes.

use super::coach::{Coach, Coached};
use super::marks::{self, Mark as Marking};
use super::{TO_LEARN, mines_left, show_scene};
use crate::browser::lifetime::{Task, listen};
use crate::browser::{Setting, closest, keys, worker};
use crate::minesweeper::board::{BoardView, Cells, Notes};
use crate::minesweeper::text::analyse as text;
use crate::minesweeper::text::{learn, options, page};
use crate::minesweeper::{ABOUT, CURSOR, LEARN_ROUTE, play};
use crate::text::Text;
use crate::ui::notices::{alert, clear_alert, offer};
use crate::ui::{
    Button, Choice, Dialog, Folded, GamePage, Learn, NumberField, Side, Status, icons,
};
use denkpause::games::minesweeper::analysis::{self, Flaw, PasteError};
use denkpause::games::minesweeper::hint::Scene;
use denkpause::games::minesweeper::service;
use denkpause::games::minesweeper::{Cell, CellView, Gesture, Level, Mark, Move, Position};
use leptos::prelude::*;
use leptos::text_prop::TextProp;
use std::rc::Rc;
use web_sys::{ClipboardEvent, KeyboardEvent, SubmitEvent};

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
    /// The cells that a hint said to open. The player does that in the game that is being analysed,
    /// and then enters their numbers here.
    awaited: RwSignal<Vec<Cell>>,
    /// Whether the dialog for a whole position is open.
    is_entering: RwSignal<bool>,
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
        awaited: RwSignal::default(),
        is_entering: RwSignal::new(false),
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
    let (pasted, mines) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // Text that is pasted outside a field is taken as a position.
    listen(&window(), "paste", move |event: &ClipboardEvent| {
        let text = event.clipboard_data().map(|data| data.get_data("text"));
        if let (None, Some(Ok(text))) = (closest(event, "textarea, [type=text]"), text) {
            pasted.set(text);
            desk.read(pasted, mines);
        }
    });
    listen(&window(), "keydown", move |event| {
        shortcut(desk, coach, event)
    });
    view! {
        <GamePage
            name="minesweeper"
            title=ABOUT.title
            mode=learn::ANALYSE
            options=desk.is_entering
            learn=Learn::Route(LEARN_ROUTE)
            keys_to=&[CURSOR]
            back=TO_LEARN
        >
            <div class="analyse contents">
                <div class="head">
                    {play::counter(Signal::derive(move || mines_left(&desk.scene.read())))}
                </div>
                <div class="surface"><BoardView cells on_gesture /></div>
                <Side>
                    <div class=move || if coach.is_explaining() { "visually-hidden" } else { "" }>
                        <Status text=move || desk.said() />
                    </div>
                    {coach.card()}
                </Side>
                <div class="thumb">
                    <Choice label=text::BRUSH options selected=brush.into() on_pick />
                    <Button label=page::HINT icon=icons::BULB on_press=move || coach.hint() />
                    <Button
                        label=text::ODDS
                        icon=icons::PERCENT
                        pressed=Signal::from(coach.shows_odds)
                        on_press=move || coach.toggle_odds()
                    />
                    <Button
                        label=text::POSITION
                        icon=icons::PENCIL
                        on_press=move || desk.is_entering.set(true)
                    />
                </div>
            </div>
            <Dialog title=text::POSITION open=desk.is_entering>
                {paste_form(desk, pasted, mines)}
                <Folded title=text::SIZE>{size_form(desk)}</Folded>
                <Folded title=text::HOW_TO_ENTER>
                    <p class="soft">{text::ON_THE_BOARD}</p>
                    <p class="soft">{text::AS_TEXT}</p>
                </Folded>
            </Dialog>
        </GamePage>
    }
    .into_any()
}

fn shortcut(desk: Desk, coach: Coach, event: &KeyboardEvent) {
    let is_plain = !event.ctrl_key() && !event.meta_key();
    let Some(key) = keys::shortcut(event).filter(|_| is_plain) else {
        return;
    };
    match (&*key, key.parse()) {
        (_, Ok(digit @ ..COVER)) => desk.paint(desk.cells.cursor(), digit),
        ("." | "delete" | "backspace", _) => desk.paint(desk.cells.cursor(), COVER),
        _ if coach.key(&key) => {}
        _ => return,
    }
    event.prevent_default();
}

fn number(field: RwSignal<String>) -> Option<usize> {
    field.read_untracked().trim().parse().ok()
}

fn paste_form(desk: Desk, pasted: RwSignal<String>, mines: RwSignal<String>) -> AnyView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        desk.read(pasted, mines);
    };
    view! {
        <form class="entry" on:submit=submit>
            <label class="pasted">
                <span>{text::POSITION_AS_TEXT}</span>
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
        <form class="entry" on:submit=submit>
            <NumberField label=options::WIDTH text=width />
            <NumberField label=options::HEIGHT text=height />
            <NumberField label=options::MINES text=mines />
            <div class="actions">
                <button class="button">{text::APPLY}</button>
                <Button label=text::CLEAR on_press=clear />
            </div>
        </form>
    }
    .into_any()
}

impl Desk {
    fn paint(self, cell: Cell, brush: usize) {
        let clue = (brush < COVER).then_some(brush as u8);
        self.awaited.write().retain(|&other| other != cell);
        self.scene.write().set(cell, clue, brush == FLAG);
    }

    fn read(self, pasted: RwSignal<String>, mines: RwSignal<String>) {
        self.replace(analysis::read(&pasted.read_untracked(), number(mines)));
    }

    /// Takes a new position and closes the dialog. After an error the dialog opens instead, so that
    /// the player can mend the input.
    fn replace(self, scene: Result<Scene, PasteError>) {
        let scene = match scene {
            Ok(scene) => scene,
            Err(error) => {
                self.is_entering.set(true);
                return alert(move || text::refused(error));
            }
        };
        clear_alert();
        self.awaited.write().clear();
        self.is_entering.set(false);
        let old = std::mem::replace(&mut *self.scene.write(), scene);
        if !is_blank(&old) {
            offer(text::REPLACED, text::BRING_BACK, move || {
                self.awaited.write().clear();
                self.scene.set(old.clone())
            });
        }
    }

    fn said(self) -> String {
        let (shown, scene) = (self.cells.orientation(), self.scene.read());
        let said = match self.flaw.get() {
            Some(flaw) => return text::impossible(flaw, shown),
            None if !self.awaited.read().is_empty() => text::OPEN_IT_THERE,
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

impl Coached for Desk {
    fn scene(&self) -> Result<Scene, Option<Text>> {
        Ok(self.scene.get())
    }

    fn notes(&self) -> Notes {
        let note = Marking(marks::CHOSEN.0, text::AWAITED).note();
        let awaited = self.awaited.read();
        awaited.iter().map(|&cell| (cell, note.clone())).collect()
    }

    fn follow(&self, moves: Vec<Move>) {
        self.awaited.write().clear();
        for action in moves {
            match action {
                Move::Mark(cell, Mark::Flag) => self.paint(cell, FLAG),
                Move::Mark(cell, _) => self.paint(cell, COVER),
                Move::Open(cell) => {
                    self.awaited.write().push(cell);
                    self.cells.look_at(cell);
                    self.cells.focus();
                }
                _ => {}
            }
        }
    }
}
