//! The player's own game, with words from the built-in lists.

use super::board::{Board, BoardView};
use super::built_in;
use super::dealing::{self, Deal};
use super::frame::Frame;
use super::options::{self, Options};
use super::session::Session;
use crate::browser::fresh_seed;
use crate::browser::lifetime::spawn;
use crate::saving::{change, look, read};
use crate::text::{Text, common};
use crate::ui::{Button, Loader, fetched, lazily};
use denkpause::games::hangman::WordLanguage;
use denkpause::games::hangman::deck::categories;
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::random::seeded;
use denkpause::lifecycle::hangman::{deck, deck_key, keep_deck};
use denkpause::lifecycle::{Phase, Source};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::rc::Rc;

/// The whole list would hold up the first screen, which does not need it.
const LIST_DELAY_MS: u32 = 1_000;

#[derive(Clone)]
struct Loaded {
    language: WordLanguage,
    /// False for the small sample.
    is_whole: bool,
    words: Rc<[Entry]>,
}

#[derive(Clone, Copy)]
struct WordPicker {
    session: Session,
    list: StoredValue<Option<Loaded>, LocalStorage>,
    categories: RwSignal<Vec<String>>,
    loader: Loader,
}

impl WordPicker {
    /// Loads the chosen language's list. With `deal` it starts a word first. If the options allow,
    /// that never waits for the whole list, or letters typed meanwhile would go to the old word.
    fn prepare(self, deal: bool) {
        self.loader.start(move || async move {
            let chosen = untrack(options::chosen);
            let language = chosen.settings.language;
            let is_first_screen = self.list.read_value().is_none();
            if deal {
                let is_unrestricted = dealing::is_unrestricted(&chosen);
                let list = self.load(language, !is_unrestricted).await?;
                let deal: Deal = match is_unrestricted {
                    true => dealing::any_word,
                    false => fetched!(hangman_extras, dealing::chosen_word, Deal)
                        .await
                        .ok_or(common::PART_UNREACHABLE)?,
                };
                self.deal(deal, &list, chosen);
            }
            if is_first_screen {
                TimeoutFuture::new(LIST_DELAY_MS).await;
            }
            // The game on the page needs no list, so a failure can wait for the next word.
            let _ = self.load(language, true).await;
            Ok(())
        });
    }

    async fn load(self, language: WordLanguage, is_whole: bool) -> Result<Rc<[Entry]>, Text> {
        let will_do = |list: &Loaded| list.language == language && (list.is_whole || !is_whole);
        if let Some(list) = self.list.get_value().filter(will_do) {
            return Ok(list.words);
        }
        let words: Rc<[Entry]> = match is_whole {
            true => built_in::load(language).await?.into(),
            false => built_in::sample(language).await?.into(),
        };
        // The deck knows which words have been dealt. If this fails, they may only repeat sooner.
        let _ = read(&[deck_key(language).range()]).await;
        if is_whole {
            self.categories
                .set(categories(&words).into_iter().map(String::from).collect());
        }
        self.list.set_value(Some(Loaded {
            language,
            is_whole,
            words: words.clone(),
        }));
        Ok(words)
    }

    fn deal(self, deal: Deal, list: &[Entry], chosen: Options) -> Option<()> {
        let (language, random) = (chosen.settings.language, &mut seeded(fresh_seed()));
        let mut deck = look(|store| deck(store, language));
        let word = deal(list, chosen, &mut deck, random)?;
        change(|store| keep_deck(store, language, &deck));
        self.session.begin(word);
        Some(())
    }
}

pub fn page() -> AnyView {
    let board = Board::new(Some(options::drawing)).with_built_in_words();
    let session = Session::new(Source::Own, board);
    let picker = WordPicker {
        session,
        list: StoredValue::new_local(None),
        categories: RwSignal::default(),
        loader: Loader::idle(),
    };
    session.open(Callback::new(move |()| picker.prepare(!board.has_game())));

    // New options deal a new word only if they were set in the dialog, or the game has no move yet.
    // Switching the interface language changes them too, and must not end a game.
    let open = RwSignal::new(false);
    Effect::new(move |before: Option<Options>| {
        let now = options::chosen();
        if before.is_some_and(|before| before != now) {
            untrack(|| picker.prepare(open.get() || session.save.is(Phase::Fresh)));
        }
        now
    });

    let new_word = Callback::new(move |()| picker.prepare(true));
    let categories = picker.categories;
    let fields = move || {
        // The dialog lists the categories, which takes the whole list.
        spawn(async move {
            _ = picker
                .load(untrack(options::chosen).settings.language, true)
                .await
        });
        lazily!(hangman_extras, dialog(session: Session, open: RwSignal<bool>, categories: RwSignal<Vec<String>>))
    };
    view! {
        <Frame mode=options::name open options=fields>
            <BoardView board on_move=session.on_move() new_word caption=picker.loader.setbacks()>
                <Button label=common::AGAIN primary=true on_press=new_word />
            </BoardView>
        </Frame>
    }
    .into_any()
}

fn dialog(session: Session, open: RwSignal<bool>, categories: RwSignal<Vec<String>>) -> AnyView {
    vec![
        session.save.way_back_button(open),
        options::fields(categories),
    ]
    .into_any()
}
