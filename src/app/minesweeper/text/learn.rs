//! Hints and odds, and what the marks on the board are called.

use super::board::place;
use crate::text::Text;
use crate::text::numbers::per_cent;
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::solver::SolveError;
use denkpause::games::minesweeper::{Cell, Orientation};

/// A longer list cannot be kept in mind. Each cell's own name tells its mark as well.
const MOST_PLACES: usize = 8;

pub const ODDS: Text = Text("Show the odds", "Minenrisiko anzeigen");
pub const ODDS_EXPLAINED: Text = Text(
    "Each covered cell shows its chance of a mine in per cent. A game with hints or odds sets no record.",
    "Jedes verdeckte Feld zeigt sein Minenrisiko in Prozent. Mit Tipps oder dieser Anzeige gibt es keinen Rekord.",
);
pub const ODDS_SHOWN: Text = Text("The odds are shown.", "Das Minenrisiko wird angezeigt.");
pub const ODDS_HIDDEN: Text = Text("The odds are hidden.", "Das Minenrisiko ist ausgeblendet.");
pub const ANALYSE: Text = Text("Analyse", "Analyse");
pub const REVIEW: Text = Text("Review", "Rückblick");
pub const COULD_I_HAVE_KNOWN: Text = Text("Could I have known?", "Hätte ich’s wissen können?");

pub const EXPLANATION: Text = Text("Explanation", "Erklärung");
pub const EXPLAIN: Text = Text("Explain", "Erklären");
pub const MAKE_THE_MOVE: Text = Text("Make the move", "Zug ausführen");
pub const REMOVE_THE_FLAG: Text = Text("Remove the flag", "Flagge entfernen");
pub const TAKE_THE_RISK: Text = Text("Take the risk", "Riskieren");
pub const NEXT_STEP: Text = Text("Next step", "Nächster Schritt");
pub const GOT_IT: Text = Text("Got it", "Verstanden");

pub const WRONG_FLAG: Text = Text("Wrong flag", "Falsche Flagge");
pub const BEST_GUESS: Text = Text("Best guess", "Beste Chance");
pub const THINKING: Text = Text("Thinking …", "Einen Moment …");
pub const FLAG_IS_WRONG: Text = Text(
    "The crossed-out flag cannot be right.",
    "Die durchgestrichene Flagge kann nicht stimmen.",
);
pub const MINE_FIRST: Text = Text(
    "A mine needs its flag first.",
    "Zuerst braucht eine Mine ihre Flagge.",
);
pub const SOLVED: Text = Text(
    "Nothing is left to find: every covered cell is a mine.",
    "Hier ist alles geklärt: Unter jedem verdeckten Feld liegt eine Mine.",
);
pub const FIRST_IS_SAFE: Text = Text(
    "Open any cell you like. The first one is always safe.",
    "Öffne ein Feld deiner Wahl. Das erste ist immer sicher.",
);

pub fn unsolved(error: SolveError) -> Text {
    match error {
        SolveError::Contradiction => Text(
            "This position is impossible: no layout of mines fits it.",
            "Diese Stellung ist unmöglich: Keine Verteilung der Minen passt dazu.",
        ),
        SolveError::TooComplex => Text(
            "This position is too complex to work out exactly.",
            "Diese Stellung ist zu verwickelt, um sie genau auszurechnen.",
        ),
    }
}

pub fn guess(risk: Risk) -> String {
    say!(
        "No cell is certain to be safe, so you have to guess. The marked cell gives you the best chance to win. Its risk of a mine is {}.",
        "Kein Feld ist sicher, du musst also raten. Mit dem markierten Feld stehen deine Chancen am besten. Sein Minenrisiko liegt bei {}.",
        amount(risk)
    )
}

pub fn amount(risk: Risk) -> String {
    match risk {
        Risk::Safe => per_cent(0),
        Risk::BelowOnePercent => say!("under {}", "unter {}", per_cent(1)),
        Risk::Percent(percent) => per_cent(percent.into()),
        Risk::Above99Percent => say!("over {}", "über {}", per_cent(99)),
        Risk::Mine => per_cent(100),
    }
}

/// For a cell's accessible name.
pub fn spoken(risk: Risk) -> String {
    match risk {
        Risk::Safe => SAFE.to_string(),
        Risk::Mine => MINE.to_string(),
        _ => say!("risk {}", "Risiko {}", amount(risk)),
    }
}

pub const CIRCLED: Text = Text("circled", "im Kreis");
pub const BOXED: Text = Text("boxed", "im Rahmen");
pub const STRIPED: Text = Text("striped", "gestreift");
pub const SAFE: Text = Text("certainly safe", "sicher");
pub const MINE: Text = Text("certainly a mine", "sicher eine Mine");
pub const KNOWN_MINE: Text = Text("dashed, a known mine", "gestrichelt, bekannte Mine");
pub const KNOWN_SAFE: Text = Text(
    "dashed, known to be safe",
    "gestrichelt, als sicher bekannt",
);
pub const CROSSED_OUT: Text = Text("crossed out", "durchgestrichen");
pub const MARKED: Text = Text("marked as the best guess", "als beste Chance markiert");
pub const CHOSEN: Text = Text("your choice", "deine Wahl");

/// Where the cells with one mark are, for those who cannot see it.
pub fn legend(mark: Text, cells: &[Cell], shown: Orientation) -> String {
    let places = cells.iter().take(MOST_PLACES);
    let places: Vec<_> = places.map(|&cell| place(cell, shown)).collect();
    let more = match cells.len().saturating_sub(MOST_PLACES) {
        0 => String::new(),
        more => say!(" and {more} more", " und {more} weitere"),
    };
    format!(" {mark}: {}{more}.", places.join("; "))
}

pub fn step_of(kind: Text, step: usize, steps: usize) -> String {
    match steps {
        1 => kind.to_string(),
        _ => say!(
            "Step {step} of {steps} · {kind}",
            "Schritt {step} von {steps} · {kind}"
        ),
    }
}

/// It ends in a count, so that it differs from the last report and screen readers read it.
pub fn followed(opened: usize, flagged: usize, to_go: usize) -> String {
    let opened = match opened {
        1 => say!("1 cell opened", "1 Feld geöffnet"),
        _ => say!("{opened} cells opened", "{opened} Felder geöffnet"),
    };
    match flagged {
        0 => say!("{opened}. {to_go} to go.", "{opened}. Noch {to_go}."),
        _ => say!(
            "{opened} and {flagged} flagged. {to_go} to go.",
            "{opened} und {flagged} markiert. Noch {to_go}."
        ),
    }
}

pub fn flagged(flagged: usize, left: isize) -> String {
    say!(
        "{flagged} flags set. Mines left: {left}.",
        "{flagged} Flaggen gesetzt. Übrige Minen: {left}."
    )
}
