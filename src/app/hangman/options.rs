//! The player's own settings, and their fields.

use crate::browser::Setting;
use crate::hangman::text::{self, modes};
use crate::text::{Language, Text, daily, language, name_in};
use crate::ui::{Folded, Select, When, choice_of, redrawn, select_of, switch_of};
use denkpause::games::hangman::{Difficulty, Drawing, Lives, Settings, Spelling, WordLanguage};
use denkpause::lifecycle::hangman::Word;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

const LIVES: Setting<Lives> = Setting::new("hangman.lives", Lives::Ten);
const DRAWING: Setting<Drawing> = Setting::new("hangman.drawing", Drawing::Gallows);
const SPELLING: Setting<Spelling> = Setting::new("hangman.spelling", Spelling::AsWritten);
const DIFFICULTY: Setting<Difficulty> = Setting::new("hangman.difficulty", Difficulty::Mixed);
const SLY: Setting<bool> = Setting::new("hangman.sly", false);

/// Follows the interface language until the player chooses.
pub fn word_language() -> Setting<WordLanguage> {
    let default = match language() {
        Language::German => WordLanguage::German,
        Language::English => WordLanguage::English,
    };
    Setting::new("hangman.language", default)
}

/// Empty for all categories.
fn category() -> Setting<String> {
    let key = match word_language().get() {
        WordLanguage::German => "hangman.category.de",
        WordLanguage::English => "hangman.category.en",
    };
    Setting::new(key, String::new())
}

pub fn drawing() -> Drawing {
    DRAWING.get()
}

pub fn settings() -> Settings {
    Settings {
        lives: LIVES.get(),
        drawing: drawing(),
        spelling: SPELLING.get(),
        language: word_language().get(),
    }
}

/// The options that cannot change during a game, so that a change deals a new word.
#[derive(Clone, PartialEq)]
pub struct Options {
    pub settings: Settings,
    pub category: String,
    pub difficulty: Difficulty,
    pub sly: bool,
}

pub fn chosen() -> Options {
    // The drawing can change during a game, so it is left out.
    let settings = Settings {
        drawing: Drawing::default(),
        ..settings()
    };
    let sly = SLY.get();
    // Sly mode uses the whole list, whatever the category and difficulty.
    let (category, difficulty) = match sly {
        true => Default::default(),
        false => (category().get(), DIFFICULTY.get()),
    };
    Options {
        settings,
        category,
        difficulty,
        sly,
    }
}

/// Chooses the options of a game that the player has gone back to.
pub fn adopt(Word { puzzle, drawn_from }: Word, is_sly: bool) {
    word_language().adopt(puzzle.settings.language);
    LIVES.adopt(puzzle.settings.lives);
    SPELLING.adopt(puzzle.settings.spelling);
    SLY.adopt(is_sly);
    if let Some((name, difficulty)) = drawn_from {
        category().adopt(name);
        DIFFICULTY.adopt(difficulty);
    }
}

/// What the bar calls the chosen options.
pub fn name() -> String {
    let chosen = chosen();
    match chosen.difficulty {
        _ if chosen.sly => text::SLY_SHORT.to_string(),
        _ if !chosen.category.is_empty() => chosen.category,
        Difficulty::Mixed => text::ALL_WORDS.to_string(),
        difficulty => name_in(text::DIFFICULTIES, difficulty).to_string(),
    }
}

/// `categories` are those of the current word language.
pub fn fields(categories: RwSignal<Vec<String>>) -> AnyView {
    view! {
        {language_field()}
        <When test=|| !SLY.get()>
            <div>
                {select_of(text::DIFFICULTY, DIFFICULTY, text::DIFFICULTIES)}
                <p class="soft">{|| modes::difficulty_explained(DIFFICULTY.get()).to_string()}</p>
            </div>
            {redrawn(move || category_field(categories.get()))}
        </When>
        <div>{switch_of(text::SLY, SLY)}<p class="soft">{text::SLY_EXPLAINED}</p></div>
        <Folded>{rule_fields()}</Folded>
        {other_ways("#/hangman")}
    }
    .into_any()
}

/// Links to the ways to play, without the one at the route `here`.
pub fn other_ways(here: &str) -> AnyView {
    const WAYS: [(&str, Text, Text); 4] = [
        ("#/hangman", modes::ALONE, modes::ALONE_EXPLAINED),
        ("#/hangman/daily", daily::DAILY, modes::DAILY_EXPLAINED),
        (
            "#/hangman/two-players",
            modes::TWO_PLAYERS,
            modes::TWO_PLAYERS_EXPLAINED,
        ),
        ("#/hangman/lists", text::WORD_LISTS, modes::LISTS_EXPLAINED),
    ];
    let link = |(route, name, line): (&'static str, Text, Text)| {
        view! { <a href=route><b>{name}</b> " " <span class="soft">{line}</span></a> }.into_any()
    };
    let links: Vec<_> = WAYS
        .into_iter()
        .filter(|way| way.0 != here)
        .map(link)
        .collect();
    view! { <nav class="ways" aria-label=modes::OTHER_WAYS>{links}</nav> }.into_any()
}

pub fn drawing_field() -> AnyView {
    choice_of(text::DRAWING, DRAWING, text::DRAWINGS)
}

pub fn language_field() -> AnyView {
    redrawn(|| choice_of(text::WORD_LANGUAGE, word_language(), text::WORD_LANGUAGES))
}

pub fn rule_fields() -> AnyView {
    view! {
        {select_of(text::LIVES, LIVES, text::LIVES_OPTIONS)}
        {drawing_field()}
        <When test=|| word_language().get() == WordLanguage::German>
            {choice_of(text::SPELLING, SPELLING, text::SPELLINGS)}
        </When>
    }
    .into_any()
}

fn category_field(mut names: Vec<String>) -> AnyView {
    let mut options = vec![TextProp::from(text::ALL_CATEGORIES)];
    options.extend(names.iter().cloned().map(TextProp::from));
    names.insert(0, String::new());
    let on_pick = Callback::new({
        let names = names.clone();
        move |index: usize| category().set(names[index].clone())
    });
    let selected = Signal::derive(move || {
        let chosen = category().get();
        names.iter().position(|name| *name == chosen).unwrap_or(0)
    });
    view! { <Select label=text::CATEGORY options selected on_pick /> }.into_any()
}
