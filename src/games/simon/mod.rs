//! Simon: repeat a sequence that grows.
//!
//! ```
//! use denkpause::games::simon::{Action, Game, Move, Puzzle, Status, Variant};
//!
//! let mut game = Game::new(Puzzle::own(Variant::CLASSIC));
//! game.play(&Move { at_ms: 0, action: game.deal(7) })?;
//! let shown = game.shown()[0];
//! game.play(&Move { at_ms: 900, action: Action::Press(shown) })?;
//! assert_eq!((game.status(), game.reached()), (Status::Dealing, 1));
//! # Ok::<(), denkpause::games::simon::Refusal>(())
//! ```

mod draw;
mod game;
mod holds;
mod pad;
mod playback;
mod puzzle;
mod record;
pub mod training;
mod variant;

pub use game::{Action, Game, Mistake, Move, Refusal, Status};
pub use holds::{Holds, Source};
pub use pad::Pad;
pub use playback::{Flash, Narration, Playback, Tempo};
pub use puzzle::Puzzle;
pub use record::{Outcome, Record};
pub use variant::{Buttons, Cue, Goal, Level, Mode, Variant};
