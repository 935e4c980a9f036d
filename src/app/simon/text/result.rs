//! What Simon says of a game that is over.

use crate::text::Text;
use denkpause::games::simon::{Mode, Variant};

pub const GOAL_REACHED: Text = Text("Goal reached!", "Ziel erreicht!");
pub const NEW_BEST: Text = Text("A new best!", "Neuer Rekord!");
pub const TRAINING_OVER: Text = Text("Training done", "Training beendet");
pub const WRONG_BUTTON: Text = Text("Wrong button", "Falsche Taste");
pub const OUT_OF_TIME: Text = Text("Out of time", "Zu spät");
pub const PRESSED: Text = Text("You pressed", "Gedrückt");
pub const RIGHT: Text = Text("Correct button", "Richtig war");
pub const PLAY_THIS: Text = Text("Play this sequence", "Folge abspielen");
pub const PLAY_LONGEST: Text = Text("Play the longest", "Längste abspielen");
pub const TRY_TRAINING: Text = Text("Try Training", "Zum Training");
pub const TO_CHART: Text = Text("Your span over time", "Dein Verlauf");
pub const FIRST_ATTEMPT: Text = Text("Your first attempt", "Dein erster Versuch");
pub const AVERAGE: Text = Text("Average", "Durchschnitt");

/// What the score of a mode is called.
pub fn score(mode: Mode) -> Text {
    match mode {
        Mode::Training => Text("Span", "Spanne"),
        _ => super::LENGTH,
    }
}

/// `place` is the game's among the best, and `best` the score to beat.
pub fn standing(mode: Mode, reached: usize, place: Option<usize>, best: usize) -> String {
    if mode == Mode::Training && reached == 0 {
        return say!(
            "No sequence was right this time",
            "Diesmal war keine Folge richtig"
        );
    }
    let standing = match place {
        Some(1) => say!("your longest so far", "so weit kamst du noch nie"),
        _ if best == 0 => return format!("{} {reached}", score(mode)),
        _ if best == reached => say!("level with your best", "Rekord eingestellt"),
        Some(place) => say!("rank {place}, best {best}", "Platz {place}, Rekord {best}"),
        None => say!("your best is {best}", "dein Rekord ist {best}"),
    };
    format!("{} {reached} · {standing}", score(mode))
}

pub fn slipped(player: usize) -> String {
    say!("Player {player} slipped", "Person {player} hat sich vertan")
}

pub fn steps(reached: usize, variant: Variant) -> String {
    let goal = variant.goal.steps().unwrap_or(reached);
    say!(
        "{reached} of {goal} steps",
        "{reached} von {goal} Schritten"
    )
}
