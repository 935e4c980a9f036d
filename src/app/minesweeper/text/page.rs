//! The controls around the board, and what games are called.

use super::options;
use crate::text::numbers::seconds;
use crate::text::{Text, daily, name_in};
use denkpause::games::minesweeper::{Grid, Kind, Spec};
use denkpause::lifecycle::minesweeper::Sitting;

pub const TITLE: Text = Text("Minesweeper", "Minesweeper");
pub const BLURB: Text = Text(
    "Clear the field by logic alone.",
    "Finde alle Minen – nur mit Logik.",
);

pub const MINES_LEFT: Text = Text("Mines left: ", "Übrige Minen: ");
pub const PAUSE: Text = Text("Pause", "Pause");
pub const RESUME: Text = Text("Resume", "Weiterspielen");
pub const FLAG_MODE: Text = Text("Flag mode", "Flaggen");
pub const PENCIL: Text = Text("Pencil", "Stift");
pub const PENCIL_TAKEN: Text = Text("Pencil on", "Stift an");
pub const PENCIL_DROPPED: Text = Text("Pencil off", "Stift aus");
pub const HINT: Text = Text("Hint", "Tipp");
pub const START_OVER: Text = Text("Start over", "Von vorn");
pub const UNDO: Text = Text("Undo", "Zug zurück");
pub const SAME_BOARD: Text = Text("Same board again", "Dasselbe Brett");
pub const OWN_GAME: Text = Text("Back to my game", "Zurück zu meinem Spiel");
pub const ANY_LOGIC: Text = Text("Allow any logic", "Jede Logik zulassen");
pub const PLAY_CLASSIC: Text = Text("Play Classic", "Klassisch spielen");

pub const NEW_HERE: Text = Text(
    "New here? Learn it in a minute.",
    "Neu hier? Lern es in einer Minute.",
);
pub const SHOW_ME: Text = Text("Show me", "Zeig’s mir");

pub const COLUMN: Text = Text("Column", "Spalte");
pub const ROW: Text = Text("Row", "Zeile");
pub const ACTION: Text = Text("Action", "Aktion");
pub const PLAY_MOVE: Text = Text("Play", "Ziehen");
pub const ACTIONS: Text = Text(
    "An empty action opens the cell, b marks it, x gives up.",
    "Eine leere Aktion öffnet das Feld, b markiert es, x gibt auf.",
);

pub const TIME: Text = Text("Time", "Zeit");
pub const THREE_BV: Text = Text("3BV", "3BV");
pub const SPEED: Text = Text("3BV/s", "3BV/s");
pub const CLICKS: Text = Text("Clicks", "Klicks");
pub const EFFICIENCY: Text = Text("Efficiency", "Effizienz");

pub fn fewer_mines(mines: usize) -> String {
    say!("Fewer mines ({mines})", "Weniger Minen ({mines})")
}

/// For the bar.
pub fn mode(kind: Kind, spec: Option<Spec>) -> String {
    match (kind, spec) {
        (Kind::Seminar, _) => options::SEMINAR.to_string(),
        (Kind::Graded(grade, _), _) => name_in(options::GRADES, grade).to_string(),
        (Kind::Daily(_), _) => say!("Daily puzzle", "Tagesrätsel"),
        (Kind::Given, _) | (_, None) => say!("Shared board", "Geteilt"),
        (_, Some(spec)) => match spec.level() {
            Some(level) => options::level(level).to_string(),
            None => format!("{}×{}", spec.grid().width(), spec.grid().height()),
        },
    }
}

/// What kind of game it was.
pub fn played(kind: Kind, grid: Grid, mines: usize) -> String {
    let (width, height) = (grid.width(), grid.height());
    let level = Spec::new(width, height, mines).ok().and_then(Spec::level);
    let grade = kind.grade().map(|grade| name_in(options::GRADES, grade));
    let size = match grade.or(level.map(options::level)) {
        Some(name) => name.to_string(),
        None if mines == 1 => say!("{width}×{height}, 1 mine", "{width}×{height}, 1 Mine"),
        None => say!(
            "{width}×{height}, {mines} mines",
            "{width}×{height}, {mines} Minen"
        ),
    };
    let rules = match kind {
        Kind::NoGuess(_) | Kind::NoGuessOn(..) => options::NO_GUESS,
        Kind::Graded(..) => Text("Puzzle", "Rätsel"),
        Kind::ClassicOpening | Kind::ClassicSafe => options::CLASSIC,
        Kind::Seminar => options::SEMINAR,
        Kind::Daily(_) => daily::DAILY,
        Kind::Given => Text("Shared board", "Geteiltes Brett"),
    };
    let mut name = format!("{size} · {rules}");
    if kind.terms().does_single_steps {
        name += Text(" · Single numbers done", " · Einzelne Zahlen erledigt").get();
    }
    if kind.terms().is_strict {
        name += Text(" · Strict", " · Streng").get();
    }
    name
}

pub fn slips(slips: usize) -> String {
    say!("Slips: {slips}", "Patzer: {slips}")
}

pub fn sitting(
    Sitting {
        games,
        wins,
        best_millis,
    }: Sitting,
) -> String {
    let best = best_millis.map(|millis| say!(", best {}", ", Bestzeit {}", seconds(millis)));
    let best = best.unwrap_or_default();
    match games {
        0 => String::new(),
        _ => say!(
            "This sitting: {wins} of {games} won{best}",
            "Zuletzt: {wins} von {games} gewonnen{best}"
        ),
    }
}

pub fn daily_summary(won: bool, millis: u32, assisted: bool) -> String {
    let time = seconds(millis);
    match (won, assisted) {
        (true, false) => say!(
            "Minesweeper: cleared in {time}",
            "Minesweeper: geräumt in {time}"
        ),
        (true, true) => say!(
            "Minesweeper: cleared with help",
            "Minesweeper: mit Hilfe geräumt"
        ),
        (false, _) => say!("Minesweeper: not cleared", "Minesweeper: nicht geräumt"),
    }
}

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
