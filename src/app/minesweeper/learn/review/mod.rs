//! A finished game played back, with a verdict on each move that opened cells.

mod answer;
mod pace;
mod scrubber;

use super::explanation::{Explanation, Slide};
use super::marks::{self, Mark};
use crate::browser::focus::focus_soon;
use crate::browser::lifetime::{Task, listen, spawn};
use crate::browser::{files, keys};
use crate::minesweeper::board::{BoardView, Cells, Notes};
use crate::minesweeper::text::learn;
use crate::minesweeper::text::review as text;
use crate::minesweeper::thinking::think;
use crate::minesweeper::{ABOUT, LEARN_ROUTE, result};
use crate::text::numbers::or_dash;
use crate::ui::bar::Back;
use crate::ui::{Button, Figure, GamePage, Learn, Side, Status, When, icons};
use denkpause::games::minesweeper::formats::rawvf;
use denkpause::games::minesweeper::review::{self, Pace, Playback, Verdict};
use denkpause::games::minesweeper::{self as rules, Cell, service};
use leptos::prelude::*;

const SLIDER: &str = ".scrubber input";
/// Keeps scrubbing quick in a huge game of nothing but guesses.
const MARKED_GUESSES: usize = 200;

#[derive(Clone, Copy)]
struct Review {
    playback: StoredValue<Playback>,
    /// `None` until the worker has answered.
    judgement: RwSignal<Option<Judgement>>,
    pace: StoredValue<Option<Pace>>,
    step: RwSignal<usize>,
    last_step: usize,
    end: rules::Status,
    playing: RwSignal<bool>,
    /// The length of the pause that is being explained, and the place in the list of the next.
    pause_millis: RwSignal<Option<u32>>,
    next_pause: StoredValue<Option<usize>>,
    cells: Cells,
    explanation: Explanation,
    /// Playing back, or waiting for an explanation.
    task: Task,
}

struct Judgement {
    /// By index in the log.
    verdicts: Vec<Option<Verdict>>,
    /// The steps that were guesses, in order.
    guesses: Vec<(usize, Verdict)>,
}

/// With `explains_loss` it answers "Could I have known?" at once.
pub fn page(playback: Playback, explains_loss: bool, back: Back<String>) -> AnyView {
    let game = playback.game();
    let cells = Cells::new(game.grid());
    cells.show_all(game.grid(), &|cell| playback.view(cell));
    let (figures, request) = (result::figures(game), service::verdicts(&game.recording()));
    let review = Review {
        judgement: RwSignal::new(None),
        pace: StoredValue::new(None),
        step: RwSignal::new(playback.last_step()),
        last_step: playback.last_step(),
        end: game.status(),
        playback: StoredValue::new(playback),
        playing: RwSignal::new(false),
        pause_millis: RwSignal::new(None),
        next_pause: StoredValue::new(None),
        cells,
        explanation: Explanation::new(cells),
        task: Task::idle(),
    };
    // The board is first drawn around its cursor.
    cells.look_at(review.cell(review.last_step).unwrap_or(0));
    if explains_loss {
        review.explain();
    }
    spawn(async move {
        if let Some(verdicts) = think(request).await {
            review.judge(verdicts);
        }
    });
    Effect::new(move || review.explanation.annotate(review.notes()));
    // However an explanation ends, the board is then that of the move on show.
    Effect::new(move |was_open: Option<bool>| {
        let is_open = review.explanation.is_open();
        if was_open == Some(true) && !is_open {
            review.pause_millis.set(None);
            review.show(review.step.get_untracked());
        }
        is_open
    });
    focus_soon(SLIDER);
    let close = move || {
        review.explanation.close();
        focus_soon(SLIDER);
    };
    listen(&window(), "keydown", move |event| {
        if keys::shortcut(event).is_some_and(|key| key == "escape") {
            close();
        }
    });
    let on_end = Callback::new(move |()| match review.next_pause.get_value() {
        Some(index) => review.show_pause(index),
        None => close(),
    });
    view! {
        <GamePage
            name="minesweeper"
            title=ABOUT.title
            mode=learn::REVIEW
            learn=Learn::Route(LEARN_ROUTE)
            keys_to=&[".explanation .primary", SLIDER]
            back
        >
            <div class="review contents">
                <div class="surface"><BoardView cells on_gesture=|_| () /></div>
                <Side>
                    <Status text=move || review.said() />
                    {review.explanation.card(on_end, true)}
                    <div class="report">
                        {guesses(review)}
                        {figures}
                        {pace::section(review)}
                        <Button label=text::SAVE icon=icons::DOWNLOAD on_press=move || review.save() />
                    </div>
                </Side>
                <div class="thumb">{scrubber::scrubber(review)}</div>
            </div>
        </GamePage>
    }
    .into_any()
}

fn guesses(review: Review) -> AnyView {
    let count = move |verdict| {
        let count = move |judged: &Judgement| review::count(&judged.verdicts, verdict).to_string();
        move || or_dash(review.judgement.read().as_ref().map(count))
    };
    view! {
        <dl class="figures verdicts">
            <Figure label=text::PROVED value=count(Verdict::Proved) />
            <Figure label=text::FORCED value=count(Verdict::ForcedGuess) />
            <Figure label=text::NEEDLESS value=count(Verdict::NeedlessGuess) />
        </dl>
        <div class="actions">
            <When test=move || review.questioned().is_some()>
                <Button
                    label=learn::COULD_I_HAVE_KNOWN
                    primary=true
                    on_press=move || review.explain()
                />
            </When>
            <When test=move || review.with_guesses(|guesses| !guesses.is_empty())>
                <Button label=text::NEXT_GUESS on_press=move || review.go_to_next_guess() />
            </When>
        </div>
    }
    .into_any()
}

fn mark(verdict: Verdict) -> Mark {
    let name = match verdict {
        Verdict::Proved => "proved",
        Verdict::ForcedGuess => "forced",
        Verdict::NeedlessGuess => "needless",
        Verdict::First | Verdict::Unknown => "chosen",
    };
    Mark(name, text::verdict(verdict))
}

impl Review {
    fn judge(self, verdicts: Vec<Option<Verdict>>) {
        let playback = self.playback.read_value();
        let judged = |step| Some((step, (*verdicts.get(playback.entry(step)?.0)?)?));
        let judged = (1..=self.last_step).filter_map(judged);
        let guesses = judged.filter(|(_, verdict)| verdict.is_guess()).collect();
        self.judgement.set(Some(Judgement { verdicts, guesses }));
    }

    /// Touches only the cells that differ between the steps.
    fn show(self, step: usize) {
        let mut playback = self.playback.write_value();
        let changed = playback.seek(step);
        self.cells.show(&changed, &|cell| playback.view(cell), None);
    }

    /// Opens an explanation, which stands at the top of the panel.
    fn present(self, count: usize, slide: impl Fn(usize) -> Slide + Send + Sync + 'static) {
        if let Ok(Some(side)) = document().query_selector(".side") {
            side.set_scroll_top(0);
        }
        self.explanation.take_focus();
        self.explanation.open(count, slide);
    }

    fn save(self) {
        let recording = self.playback.read_value().game().recording();
        let (grid, mines) = (recording.board.grid(), recording.board.mine_count());
        let name = format!(
            "minesweeper-{}x{}n{mines}.rawvf",
            grid.width(),
            grid.height()
        );
        // As plain text, some browsers would add `.txt` to the name.
        let text = rawvf::write(&recording);
        files::download(&name, "application/octet-stream", text.as_bytes());
    }

    fn step_to(self, step: usize) {
        self.show(step);
        self.step.set(step);
        if let Some(cell) = self.cell(step) {
            self.cells.reveal(cell);
        }
    }

    fn go_to(self, step: usize) {
        self.task.cancel();
        self.playing.set(false);
        self.next_pause.set_value(None);
        self.pause_millis.set(None);
        self.explanation.close();
        self.step_to(step.min(self.last_step));
    }

    fn go_to_next_guess(self) {
        let now = self.step.get_untracked();
        let next = |guesses: &[(usize, Verdict)]| {
            let later = guesses.iter().find(|&&(step, _)| step > now);
            later.or(guesses.first()).copied()
        };
        if let Some((step, _)) = untrack(|| self.with_guesses(next)) {
            self.go_to(step);
        }
    }

    fn cell(self, step: usize) -> Option<Cell> {
        self.playback.read_value().entry(step)?.1.action.cell()
    }

    /// Reactive.
    fn verdict(self, step: usize) -> Option<Verdict> {
        let (index, _) = self.playback.read_value().entry(step)?;
        *self.judgement.read().as_ref()?.verdicts.get(index)?
    }

    /// Reactive.
    fn with_guesses<T>(self, action: impl FnOnce(&[(usize, Verdict)]) -> T) -> T {
        action(
            self.judgement
                .read()
                .as_ref()
                .map_or(&[], |judged| &judged.guesses),
        )
    }

    /// The step that "Could I have known?" is about: the guess on show, or else the one that lost.
    fn questioned(self) -> Option<usize> {
        let step = self.step.get();
        match (self.verdict(step), self.end) {
            (Some(verdict), _) if verdict.is_guess() => Some(step),
            (_, rules::Status::Lost(_)) => Some(self.last_step),
            _ => None,
        }
    }

    /// Marks the move on show, and the latest guesses before it.
    fn notes(self) -> Notes {
        if self.explanation.is_open() {
            return Vec::new();
        }
        let now = self.step.get();
        let earlier = self.with_guesses(|guesses| {
            let end = guesses.partition_point(|&(step, _)| step < now);
            guesses[end.saturating_sub(MARKED_GUESSES)..end].to_vec()
        });
        let marks = earlier
            .into_iter()
            .map(|(step, verdict)| (step, mark(verdict)));
        let marks = marks.chain([(now, self.verdict(now).map_or(marks::CHOSEN, mark))]);
        let note = |(step, mark): (usize, Mark)| Some((self.cell(step)?, mark.note()));
        marks.filter_map(note).collect()
    }

    fn said(self) -> String {
        let step = self.step.get();
        if let Some(millis) = self.pause_millis.get() {
            return text::paused(millis, step);
        }
        let Some((_, entry)) = self.playback.read_value().entry(step) else {
            return text::BEFORE_THE_START.to_string();
        };
        let (verdict, shown) = (self.verdict(step), self.cells.orientation());
        let mut said = text::step((step, self.last_step), entry, verdict, shown);
        if step == self.last_step && self.end != rules::Status::Playing {
            said += text::outcome(self.end == rules::Status::Won).get();
        }
        said
    }
}
