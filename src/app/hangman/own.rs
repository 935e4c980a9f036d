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

type Loaded = (WordLanguage, Rc<[Entry]>);

#[derive(Clone, Copy)]
struct WordPicker {
    session: Session,
    list: StoredValue<Option<Loaded>, LocalStorage>,
    categories: RwSignal<Vec<String>>,
    loader: Loader,
}

impl WordPicker {
    /// Loads the chosen language's list. With `deal` it starts a word first, which on an empty board
    /// comes from the small sample if the options allow.
    fn prepare(self, deal: bool) {
        self.loader.start(move || async move {
            let chosen = untrack(options::chosen);
            let language = chosen.settings.language;
            if deal {
                let is_unrestricted = dealing::is_unrestricted(&chosen);
                let list = match is_unrestricted && !untrack(|| self.session.board.has_game()) {
                    true => with_deck(language, built_in::sample(language).await?).await,
                    false => self.load(language).await?,
                };
                let deal: Deal = match is_unrestricted {
                    true => dealing::any_word,
                    false => fetched!(hangman_extras, dealing::chosen_word, Deal)
                        .await
                        .ok_or(common::PART_UNREACHABLE)?,
                };
                self.deal(deal, &list, chosen);
            }
            TimeoutFuture::new(LIST_DELAY_MS).await;
            // The game on the page needs no list, so a failure can wait for the next word.
            let _ = self.load(language).await;
            Ok(())
        });
    }

    async fn load(self, language: WordLanguage) -> Result<Rc<[Entry]>, Text> {
        if let Some((_, list)) = self
            .list
            .get_value()
            .filter(|(loaded, _)| *loaded == language)
        {
            return Ok(list);
        }
        let list = with_deck(language, built_in::load(language).await?).await;
        self.categories
            .set(categories(&list).into_iter().map(String::from).collect());
        self.list.set_value(Some((language, list.clone())));
        Ok(list)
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

/// Reads which of its words have been dealt. If that fails, they may only repeat sooner.
async fn with_deck(language: WordLanguage, list: Vec<Entry>) -> Rc<[Entry]> {
    let _ = read(&[deck_key(language).range()]).await;
    list.into()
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
                .load(untrack(options::chosen).settings.language)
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
