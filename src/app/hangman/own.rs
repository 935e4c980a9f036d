//! The player's own game, with words from the built-in lists.

use super::board::{Board, BoardView};
use super::built_in;
use super::options::{self, Options, chosen};
use super::session::Session;
use crate::browser::fresh_seed;
use crate::browser::lifetime::Task;
use crate::browser::storage::{Journal, records};
use crate::hangman::text;
use crate::hangman::text::modes;
use crate::text::{common, daily};
use crate::ui::notices::clear_alert;
use crate::ui::{Button, Dialog, HowToPlay, LinkButton, Page, Tool, WayBack, icons, lazily};
use denkpause::games::hangman::deck::{Deck, categories, select};
use denkpause::games::hangman::word_list::Entry;
use denkpause::games::hangman::{Puzzle, WordLanguage};
use denkpause::games::random::seeded;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// Reading a list would hold up the first paint of a saved game, which does not need it.
const STOCKING_DELAY_MS: u32 = 150;

/// A built-in list, and which of its words the player has had.
struct Stock {
    language: WordLanguage,
    list: Vec<Entry>,
    deck: Deck,
}

impl Stock {
    fn deck_key(language: WordLanguage) -> String {
        ["deck/hangman/", built_in::code(language)].concat()
    }

    async fn load(language: WordLanguage) -> Option<Self> {
        let list = built_in::load(language).await?;
        let deck = records::get(&Self::deck_key(language))
            .await
            .unwrap_or_default();
        Some(Self {
            language,
            list,
            deck,
        })
    }

    fn draw(&mut self, chosen: &Options) -> Option<Puzzle> {
        let random = &mut seeded(fresh_seed());
        let selection = select(
            &self.list,
            &chosen.category,
            chosen.difficulty,
            chosen.settings,
        );
        let entry = self.deck.draw(&selection, random)?;
        drop(records::put(Self::deck_key(self.language), &self.deck));
        Some(match chosen.sly {
            true => Puzzle::sly(entry, &self.list, chosen.settings, random),
            false => Puzzle::new(entry, &self.list, chosen.settings),
        })
    }
}

#[derive(Clone, Copy)]
struct Dealer {
    session: Session,
    stock: StoredValue<Option<Stock>>,
    categories: RwSignal<Vec<String>>,
    task: Task,
}

impl Dealer {
    /// Has the chosen language's list at hand, and with `deal` starts a word from it.
    fn prepare(self, deal: bool) {
        let chosen = untrack(chosen);
        let language = chosen.settings.language;
        self.task.start(async move {
            if !deal {
                TimeoutFuture::new(STOCKING_DELAY_MS).await;
            }
            if self
                .stock
                .read_value()
                .as_ref()
                .is_none_or(|stock| stock.language != language)
            {
                let Some(stock) = Stock::load(language).await else {
                    return;
                };
                let names = categories(&stock.list).into_iter().map(String::from);
                self.categories.set(names.collect());
                self.stock.set_value(Some(stock));
            }
            if deal {
                self.deal(&chosen);
            }
        });
    }

    fn deal(self, chosen: &Options) -> Option<()> {
        let puzzle = self.stock.write_value().as_mut()?.draw(chosen)?;
        if self.session.board.is_unfinished() {
            self.session.record();
        }
        self.session.begin(puzzle, None);
        Some(())
    }
}

pub fn page() -> AnyView {
    let board = Board::new(Some(options::drawing)).with_built_in_words();
    let session = Session::new(Journal::new("hangman"), board);
    let dealer = Dealer {
        session,
        stock: StoredValue::new(None),
        categories: RwSignal::default(),
        task: Task::idle(),
    };
    session.load(Callback::new(move |()| dealer.prepare(!board.has_game())));

    // Switching the interface language can change the chosen too, and that never ends a game.
    let open = RwSignal::new(false);
    Effect::new(move |before: Option<Options>| {
        let now = chosen();
        if before.is_some_and(|before| before != now) {
            untrack(|| dealer.prepare(open.get() || board.ask(|game| game.guesses().len()) == 0));
        }
        now
    });

    let new_word = Callback::new(move |()| {
        if !board.has_game() {
            clear_alert();
        }
        dealer.prepare(true);
    });
    let on_move = Callback::new(move |step| {
        session.save(step);
        if board.is_over() {
            session.record();
        }
    });
    let categories = dealer.categories;
    let tools = view! {
        <Tool label=text::NEW_WORD icon=icons::RESTART on_press=new_word />
        <Tool label=common::OPTIONS icon=icons::OPTIONS on_press=move || open.set(true) />
    };
    view! {
        <Page name="hangman" title=common::HANGMAN tools=tools.into_any()>
            <BoardView board on_move>
                <div class="actions">
                    <Button label=common::AGAIN primary=true on_press=new_word />
                </div>
            </BoardView>
            <div class="actions">
                <LinkButton
                    label=modes::TWO_PLAYERS
                    icon=icons::PEOPLE
                    href="#/hangman/two-players"
                />
                <LinkButton label=text::WORD_LISTS icon=icons::LIST href="#/hangman/lists" />
            </div>
            <HowToPlay paragraphs=text::HOW_TO_PLAY />
            <Dialog title=common::OPTIONS open>
                {lazily!(hangman_extras, options::fields(categories: RwSignal<Vec<String>>))}
                <hr />
                <WayBack journal=session.journal open />
                <LinkButton label=daily::DAILY href="#/hangman/daily" />
            </Dialog>
        </Page>
    }
    .into_any()
}
