//! A pupil's way through a list: word by word, then a summary.

use super::board::{Board, BoardView};
use super::lists::saved;
use crate::browser::focus::rescue_focus;
use crate::browser::{fresh_seed, timestamp};
use crate::hangman::text as hangman;
use crate::hangman::text::modes as text;
use crate::saving::{Autosave, Found};
use crate::text::common;
use crate::ui::notices::announce_arrival;
use crate::ui::{Button, Dialog, HowToPlay, Icon, Page, ResultCard, Status, Tool, When, icons};
use denkpause::games::hangman::lesson::{Lesson, Mark, Plan, Step};
use denkpause::games::hangman::link::Link;
use denkpause::games::hangman::word_list::{Entry, SavedList};
use denkpause::games::random::seeded;
use denkpause::lifecycle::hangman::shared;
use denkpause::lifecycle::{Phase, Shown};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Class {
    link: StoredValue<Link>,
    lesson: RwSignal<Option<Lesson>>,
    /// The lesson was found begun, perhaps by another pupil, and waits for an answer.
    is_asking: RwSignal<bool>,
    board: Board,
    save: Autosave<Lesson>,
}

impl Class {
    fn ask<T: Default>(self, question: impl FnOnce(&Lesson) -> T) -> T {
        self.lesson
            .read()
            .as_ref()
            .map(question)
            .unwrap_or_default()
    }

    fn show_word(self) {
        self.is_asking.set(false);
        self.board.show(self.ask(|lesson| lesson.game().cloned()));
    }

    fn begin(self, plan: Plan) {
        self.lesson
            .set(self.save.begin(plan, &[]).map(|shown| shown.game));
        self.show_word();
    }

    fn start_afresh(self) {
        let link = self.link.read_value();
        self.begin(Plan::new(
            &link.list.entries,
            link.settings,
            &mut seeded(fresh_seed()),
        ));
    }

    fn show(self, found: Found<Lesson>) {
        let is_reopened = matches!(found, Found::Saved(_));
        let (Found::Saved(Shown { game, .. }) | Found::GoneBack(Shown { game, .. })) = found else {
            return self.start_afresh();
        };
        let is_practice = game.word_count() < self.link.read_value().list.entries.len();
        self.lesson.set(Some(game));
        match is_reopened && (is_practice || !self.save.is(Phase::Fresh)) {
            true => self.is_asking.set(true),
            false => self.show_word(),
        }
    }

    fn take(self, step: Step) {
        if let Some(lesson) = self.lesson.write().as_mut()
            && lesson.play(step).is_ok()
        {
            self.save.play(lesson, &(step, timestamp()));
        }
        if !matches!(step, Step::Play(_)) {
            self.show_word();
        }
    }

    fn keep_list(self) {
        let Link { list, settings, .. } = self.link.get_value();
        saved::add(SavedList { list, settings });
    }

    fn is_over(self) -> bool {
        self.ask(|lesson| lesson.game().is_none())
    }

    /// The number of the word being played, and of all words.
    fn progress(self) -> (usize, usize) {
        self.ask(|lesson| (lesson.results().len() + 1, lesson.word_count()))
    }
}

/// Playing neither reads nor changes the device's own settings, lists or records.
pub fn page(link: Link, is_own: bool) -> AnyView {
    let name = link.list.name.clone();
    let class = Class {
        save: Autosave::new(shared(&link)),
        link: StoredValue::new(link),
        lesson: RwSignal::new(None),
        is_asking: RwSignal::new(false),
        board: Board::new(None),
    };
    class.save.open(move |found| class.show(found));

    let open = RwSignal::new(false);
    let and_close = move |action: fn(Class)| {
        Callback::new(move |()| {
            open.set(false);
            action(class);
        })
    };
    let tools = view! { <Tool label=common::OPTIONS icon=icons::OPTIONS on_press=move || open.set(true) /> };
    view! {
        <Page name="hangman" title=super::ABOUT.title tools=tools.into_any()>
            <div class="progress">
                <b>{name}</b>
                <When test=move || class.board.has_game()>{progress(class)}</When>
            </div>
            <When test=move || class.is_asking.get()>{question(class)}</When>
            <When test=move || class.board.has_game()>{word(class)}</When>
            <When test=move || class.is_over() && !class.is_asking.get()>{summary(class)}</When>
            <HowToPlay paragraphs=hangman::HOW_TO_PLAY />
            <Dialog title=common::OPTIONS open>
                <When test=move || !class.is_over()>
                    <Button label=text::STOP on_press=and_close(|class| class.take(Step::Stop)) />
                </When>
                <Button label=text::START_AFRESH on_press=and_close(Class::start_afresh) />
                {class.save.way_back_button(open)}
                <When test=!is_own>
                    <hr />
                    <Button label=text::SAVE_LIST on_press=move || class.keep_list() />
                </When>
            </Dialog>
        </Page>
    }
    .into_any()
}

fn progress(class: Class) -> AnyView {
    view! {
        <progress
            aria-hidden="true"
            max=move || class.progress().1.to_string()
            value=move || class.progress().0.saturating_sub(1).to_string()
        />
        <span>{move || text::progress(class.progress())}</span>
    }
    .into_any()
}

fn question(class: Class) -> AnyView {
    let place = move || match class.is_over() {
        true => text::FINISHED.to_string(),
        false => text::progress(class.progress()),
    };
    rescue_focus(".result .primary");
    announce_arrival(text::CONTINUE_OR_NOT.to_string());
    view! {
        <section class="result">
            <h2>{place}</h2>
            <Status text=text::CONTINUE_OR_NOT />
            <div class="actions">
                <Button label=common::CONTINUE primary=true on_press=move || class.show_word() />
                <Button label=text::START_AFRESH on_press=move || class.start_afresh() />
            </div>
        </section>
    }
    .into_any()
}

fn word(class: Class) -> AnyView {
    let onward = move || match class.progress() {
        (word, words) if word == words => text::TO_SUMMARY.get(),
        _ => text::NEXT_WORD.get(),
    };
    view! {
        <BoardView board=class.board on_move=Callback::new(move |step| class.take(Step::Play(step)))>
            <div class="actions">
                <Button label=onward primary=true on_press=move || class.take(Step::Next) />
            </div>
        </BoardView>
    }
    .into_any()
}

fn summary(class: Class) -> AnyView {
    let rows = |solved| {
        class.ask(|lesson| {
            let results = lesson.results().filter(|(_, mark)| mark.solved == solved);
            results.map(row).collect::<Vec<_>>()
        })
    };
    let (missed, solved) = (rows(false), rows(true));
    let (found, all) = (solved.len(), solved.len() + missed.len());
    let practise = move || {
        if let Some(plan) = class.ask(|lesson| lesson.practice(&mut seeded(fresh_seed()))) {
            class.begin(plan);
        }
    };
    rescue_focus(".result .primary");
    announce_arrival(text::score(found, all));
    view! {
        <ResultCard title=text::SUMMARY won=found == all>
            <Status text=move || text::score(found, all) />
            <div class="actions">
                <When test=found != all>
                    <Button label=text::PRACTISE primary=true on_press=practise />
                </When>
                <Button
                    label=text::NEXT_PUPIL
                    primary=found == all
                    on_press=move || class.start_afresh()
                />
            </div>
            <ul class="marks">{missed}{solved}</ul>
        </ResultCard>
    }
    .into_any()
}

fn row((entry, mark): (&Entry, Mark)) -> AnyView {
    let (class, path) = match mark.solved {
        true => ("solved", icons::CHECK),
        false => ("", icons::CLOSE),
    };
    let (word, clue) = (entry.with_article(), entry.clue.clone());
    view! {
        <li class=class>
            <Icon path />
            <div>
                <b translate="no">{word}</b>
                " "
                <span class="soft">{move || text::mark(mark)}</span>
                <p class="soft">{clue}</p>
            </div>
        </li>
    }
    .into_any()
}
