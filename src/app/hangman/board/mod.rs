//! One word on the screen: drawing, blanks, status and keys. It knows neither where the word came
//! from nor where its moves are saved.

mod attention;
mod console;
mod drawing;
mod keyboard;
mod result;
mod word;

pub use keyboard::composed;

use super::built_in;
use crate::hangman::text;
use crate::ui::{Status as StatusLine, When, redrawn};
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
struct Shown {
    game: Option<Game>,
    rejected: Option<Rejected>,
}

#[derive(Clone, Copy)]
pub struct Board {
    shown: RwSignal<Shown>,
    /// Counts the games shown. The elements are built once for each.
    dealt: RwSignal<usize>,
    /// Whether the last guess came from the guess field, which then gets the focus back.
    typing: RwSignal<bool>,
    /// The player's current choice of drawing, where that overrides the game's.
    drawing: Option<fn() -> Drawing>,
    /// Only then is the language of its words and clues known.
    is_built_in: bool,
}

impl Board {
    pub fn new(drawing: Option<fn() -> Drawing>) -> Self {
        Self {
            shown: RwSignal::default(),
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
        self.shown.set(Shown {
            game,
            rejected: None,
        });
        self.dealt.update(|count| *count += 1);
    }

    /// Asks the game something, reactively. Without a game the answer is the default.
    pub fn ask<T: Default>(self, question: impl FnOnce(&Game) -> T) -> T {
        self.shown
            .read()
            .game
            .as_ref()
            .map(question)
            .unwrap_or_default()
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
        let shown = &mut *self.shown.write();
        let Some(game) = &mut shown.game else {
            return false;
        };
        let rejected = game.play(step).err().map(Rejected::Refused);
        // After the clue, the status must not go back to an old verdict and say it again.
        if step != Move::AskForClue {
            shown.rejected = rejected;
        }
        rejected.is_none()
    }

    fn status(self) -> String {
        let shown = self.shown.read();
        match (&shown.game, shown.rejected) {
            (None, _) => text::LOADING.to_string(),
            (Some(game), None) => text::status(game),
            (Some(game), Some(Rejected::Refused(refusal))) => text::refusal(refusal, game),
            (Some(_), Some(Rejected::SeveralLetters)) => text::ONE_AT_A_TIME.to_string(),
        }
    }

    /// Builds `part` once for each game.
    fn per_game(self, part: impl Fn(&Game) -> AnyView + Send + 'static) -> AnyView {
        redrawn(move || {
            self.dealt.track();
            let game = self.shown.read_untracked().game.clone();
            untrack(|| game.as_ref().map(&part)).into_any()
        })
    }
}

/// `on_move` hears of each legal move once it is made. The children end the result card.
#[component]
pub fn BoardView(board: Board, on_move: Callback<Move>, children: ChildrenFn) -> impl IntoView {
    let play = Callback::new(move |step| {
        if board.play(step) {
            on_move.run(step);
        }
    });
    keyboard::listen_to_keys(board, play);
    attention::keep_focus(board);
    attention::announce_new_words(board);

    let stage = move |game: &Game| {
        view! {
            {drawing::view(board)}
            {word::tally(board)}
            {word::blanks(board, game)}
            {word::hint(board, game, play)}
        }
        .into_any()
    };
    let controls = move |game: &Game| {
        let (alphabet, children) = (game.alphabet().clone(), children.clone());
        view! {
            <When test=move || board.is_playing()>{keyboard::view(board, &alphabet, play)}</When>
            <When test=move || board.is_over()>{result::card(board, children())}</When>
        }
        .into_any()
    };
    let class = move || {
        String::from(match board.ask(|game| Some(game.status())) {
            Some(Status::Won) => "word-board solved",
            Some(Status::Lost) => "word-board failed",
            _ => "word-board",
        })
    };
    view! {
        <div class=class>
            <div class="scene">{board.per_game(stage)}</div>
            <StatusLine text=move || board.status() />
            <div class="controls">{board.per_game(controls)}</div>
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
