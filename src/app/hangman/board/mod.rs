//! One word on the screen: drawing, blanks, status and keys. It knows neither where the word came
//! from nor where its moves are saved.

mod attention;
mod console;
mod drawing;
pub mod keyboard;
mod result;
pub mod word;

pub use keyboard::composed;

use super::built_in;
use crate::browser::lifetime::watch;
use crate::hangman::text;
use crate::ui::{Button, Side, Status as StatusLine, When, icons, lazily, redrawn};
use denkpause::games::hangman::alphabet::Alphabet;
use denkpause::games::hangman::{Drawing, Game, Move, Refusal, Status};
use leptos::prelude::*;

/// Input that was no move.
#[derive(Clone, Copy)]
enum Rejected {
    Refused(Refusal),
    SeveralLetters,
}

#[derive(Default)]
struct Contents {
    game: Option<Game>,
    rejected: Option<Rejected>,
}

#[derive(Clone, Copy)]
pub struct Board {
    contents: StoredValue<Contents>,
    /// Counts the changes to `contents`. It outlives each word's readers, so they [`watch`] it.
    changes: StoredValue<ArcRwSignal<usize>>,
    /// Counts the games shown. The elements are built once for each.
    dealt: RwSignal<usize>,
    /// Whether the last guess came from the guess field, which then gets the focus back.
    typing: RwSignal<bool>,
    /// The player's current choice of drawing, where that overrides the game's.
    drawing: Option<fn() -> Drawing>,
    /// Whether the word is from a built-in list. Only those say what language they are in.
    is_built_in: bool,
}

impl Board {
    pub fn new(drawing: Option<fn() -> Drawing>) -> Self {
        Self {
            contents: StoredValue::default(),
            changes: StoredValue::default(),
            dealt: RwSignal::new(0),
            typing: RwSignal::new(false),
            drawing,
            is_built_in: false,
        }
    }

    pub fn with_built_in_words(self) -> Self {
        Self {
            is_built_in: true,
            ..self
        }
    }

    /// The `lang` of the word, its category and its clue.
    fn language(self) -> Option<&'static str> {
        self.ask(|game| {
            self.is_built_in
                .then(|| built_in::code(game.settings().language))
        })
    }

    pub fn show(self, game: Option<Game>) {
        self.follow(game);
        self.dealt.update(|count| *count += 1);
    }

    /// Shows the same word after a move that was made elsewhere.
    pub fn follow(self, game: Option<Game>) {
        self.contents.set_value(Contents {
            game,
            rejected: None,
        });
        self.notify();
    }

    fn notify(self) {
        self.changes.read_value().update(|count| *count += 1);
    }

    fn reject(self, why: Option<Rejected>) {
        self.contents.write_value().rejected = why;
        self.notify();
    }

    /// Has the current reader run again after each change.
    pub fn track(self) {
        watch(&self.changes.read_value());
    }

    /// Asks the game something, reactively. Without a game the answer is the default.
    pub fn ask<T: Default>(self, question: impl FnOnce(&Game) -> T) -> T {
        self.track();
        let contents = self.contents.read_value();
        contents.game.as_ref().map(question).unwrap_or_default()
    }

    pub fn has_game(self) -> bool {
        self.ask(|_| true)
    }

    pub fn is_playing(self) -> bool {
        self.ask(|game| game.status() == Status::Playing)
    }

    pub fn is_over(self) -> bool {
        self.has_game() && !self.is_playing()
    }

    fn drawing(self, game: &Game) -> Drawing {
        self.drawing
            .map_or(game.settings().drawing, |chosen| chosen())
    }

    /// Returns whether the move was legal.
    fn play(self, step: Move) -> bool {
        let played = (self.contents.write_value().game.as_mut()).map(|game| game.play(step));
        match step {
            // Keeps a refusal in the status. Clearing it would have the last guess read out again.
            Move::AskForClue => self.notify(),
            Move::Guess(_) => self.reject(played.and_then(Result::err).map(Rejected::Refused)),
        }
        played == Some(Ok(()))
    }

    fn status(self) -> String {
        self.track();
        let contents = self.contents.read_value();
        match (&contents.game, contents.rejected) {
            (None, _) => text::LOADING.to_string(),
            (Some(game), None) => text::status(game),
            (Some(game), Some(Rejected::Refused(refusal))) => text::refusal(refusal, game),
            (Some(_), Some(Rejected::SeveralLetters)) => text::ONE_AT_A_TIME.to_string(),
        }
    }

    /// Builds `part` once for each game.
    pub fn per_game(self, part: impl Fn(&Game) -> AnyView + Send + 'static) -> AnyView {
        redrawn(move || {
            self.dealt.track();
            let game = self.contents.read_value().game.clone();
            untrack(|| game.as_ref().map(&part)).into_any()
        })
    }

    /// The CSS classes of the element around the whole board.
    pub fn class(self) -> String {
        String::from(match self.ask(|game| Some(game.status())) {
            Some(Status::Won) => "contents word-board solved",
            Some(Status::Lost) => "contents word-board failed",
            _ => "contents word-board",
        })
    }

    /// The drawing, the lives, the used letters, and `more` below those.
    pub fn head(self, more: AnyView) -> AnyView {
        view! {
            <div class="head">
                {self.per_game(move |_| drawing::view(self))}
                <div class="tally">{self.per_game(move |_| word::tally(self))}{more}</div>
            </div>
        }
        .into_any()
    }
}

/// Fills a game's frame. The children are the actions of the result card.
#[component]
pub fn BoardView(
    board: Board,
    /// Hears of each legal move once it is made.
    on_move: Callback<Move>,
    #[prop(optional)] new_word: Option<Callback<()>>,
    /// Stands above the word.
    #[prop(optional)]
    caption: Option<AnyView>,
    children: ChildrenFn,
) -> impl IntoView {
    let play = Callback::new(move |step| {
        if board.play(step) {
            on_move.run(step);
        }
    });
    keyboard::listen_to_keys(board, play);
    attention::keep_focus(board);
    attention::announce_new_words(board);

    let stage = move |game: &Game| vec![word::blanks(board, game), word::hint(board)].into_any();
    let keys = move |game: &Game| {
        let alphabet = game.alphabet().clone();
        view! {
            <When test=move || board.is_playing()>{keyboard::keys(board, &alphabet, play)}</When>
            <When test=move || board.is_over()>{result::solution(board)}</When>
        }
        .into_any()
    };
    let ending = ViewFn::from(move || children());
    let card = move |_: &Game| {
        let ending = ending.clone();
        let card = move || {
            let ending = ending.clone();
            lazily!(hangman_extras, result::card(board: Board, ending: ViewFn))
        };
        view! { <When test=move || board.is_over()>{card()}</When> }.into_any()
    };
    let is_told = Signal::derive(move || board.ask(|game| game.clue().is_some()));
    let ask_for_clue = move || play.run(Move::AskForClue);
    let new_word = new_word.map(|on_press| {
        view! { <Button label=text::NEW_WORD icon=icons::RESTART on_press /> }.into_any()
    });
    view! {
        <div class=move || board.class()>
            {board.head(().into_any())}
            <div class="surface">{caption}{board.per_game(stage)}</div>
            <div class="key-area">{board.per_game(keys)}</div>
            <Side><StatusLine text=move || board.status() />{board.per_game(card)}</Side>
            <div class="thumb">
                <When test=move || board.is_playing()>{keyboard::field(board, play)}</When>
                <When test=move || board.ask(Game::has_clue)>
                    <Button label=text::CLUE icon=icons::BULB disabled=is_told on_press=ask_for_clue />
                </When>
                {new_word}
            </div>
        </div>
    }
}

fn direction(alphabet: &Alphabet) -> &'static str {
    if alphabet.is_right_to_left() {
        "rtl"
    } else {
        "ltr"
    }
}
