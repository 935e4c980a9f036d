//! Hangman: find a word letter by letter.
//!
//! ```
//! use denkpause::games::hangman::word_list::read_shipped;
//! use denkpause::games::hangman::{Game, Move, Puzzle, Settings, Status};
//!
//! let list = read_shipped("café");
//! let mut game = Game::new(Puzzle::new(&list[0], &list, Settings::default())).unwrap();
//! for letter in "faxce".chars() {
//!     game.play(Move::Guess(letter)).unwrap();
//! }
//! assert_eq!((game.status(), game.lives_left()), (Status::Won, 9));
//! ```

pub mod alphabet;
pub mod ascii_art;
pub mod assignment;
pub mod class_results;
#[cfg(feature = "links")]
mod code;
pub mod deck;
pub mod difficulty;
pub mod drawing;
mod game;
pub mod hand_in;
pub mod letters;
pub mod link;
pub mod old_lesson;
pub mod practice;
mod puzzle;
mod record;
#[cfg(feature = "links")]
pub mod scorm;
pub mod settings;
mod sly;
pub mod word_list;

pub use difficulty::Difficulty;
pub use game::{Dodge, Game, Guess, Move, Refusal, Status};
pub use letters::{capitals, has_letter};
pub use puzzle::{Puzzle, Secret};
pub use record::Record;
pub use settings::{Drawing, Lives, Settings, Spelling, WordLanguage};
