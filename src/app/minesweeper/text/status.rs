//! The line under the board.

use super::board::place;
use crate::text::Text;
use denkpause::games::minesweeper::generate::GenerateError;
use denkpause::games::minesweeper::{
    CellView, Game, Kind, Loss, Mark, Move, Orientation, Refusal, TypedError,
};
use leptos::text_prop::TextProp;

pub const WON: Text = Text(
    "You won! Every safe cell is open.",
    "Gewonnen! Alle sicheren Felder sind offen.",
);
pub const PAUSED: Text = Text("Paused. The clock has stopped.", "Pause. Die Uhr steht.");
pub const DEALING: Text = Text(
    "Looking for a board that needs no guessing …",
    "Ein Brett ohne Raten wird gesucht …",
);
pub const CANCELLED: Text = Text(
    "The search was stopped. Open a cell to try again.",
    "Die Suche wurde abgebrochen. Öffne ein Feld für einen neuen Versuch.",
);

pub fn greeting(kind: Kind, game: &Game) -> Text {
    match kind {
        _ if kind.terms().is_strict && game.opened() > 0 => Text(
            "Strict rule: opening a cell without proof loses.",
            "Strenge Regel: Wer ein Feld ohne Beweis öffnet, verliert.",
        ),
        _ if kind.grade().is_some() => Text(
            "A puzzle: open only what you can prove safe.",
            "Ein Rätsel: Öffne nur, was nachweislich sicher ist.",
        ),
        _ if game.opened() > 0 => Text(
            "Open every cell that hides no mine.",
            "Öffne alle Felder, unter denen keine Mine liegt.",
        ),
        Kind::NoGuess(_) | Kind::NoGuessOn(..) | Kind::Graded(..) | Kind::Daily(_) => Text(
            "Open any cell. You will never have to guess.",
            "Öffne irgendein Feld. Raten musst du nie.",
        ),
        Kind::ClassicOpening | Kind::ClassicSafe => Text(
            "Open any cell. The first one is safe.",
            "Öffne irgendein Feld. Das erste ist sicher.",
        ),
        Kind::Seminar => Text(
            "Seminar rules: even the first move can hit a mine.",
            "Seminarregeln: Schon der erste Zug kann eine Mine treffen.",
        ),
        Kind::Given => Text(
            "This board has no start cell, so the first move can hit a mine.",
            "Dieses Brett hat kein Startfeld. Schon der erste Zug kann eine Mine treffen.",
        ),
    }
}

pub fn no_board(error: GenerateError) -> Text {
    match error {
        GenerateError::TooEasy => Text(
            "No board of this size was found that needs advanced logic.",
            "In dieser Größe fand sich kein Brett, das schwierige Logik braucht.",
        ),
        _ => Text(
            "No board with this many mines was found that needs no guessing.",
            "Mit so vielen Minen fand sich kein Brett, das ohne Raten aufgeht.",
        ),
    }
}

pub fn lost(loss: Loss, shown: Orientation) -> String {
    match loss {
        Loss::OpenedMine(cell) => say!(
            "Game over. You opened a mine in {}.",
            "Spiel vorbei. In {} lag eine Mine.",
            place(cell, shown)
        ),
        Loss::MarkedSafeCell(cell) => say!(
            "Game over. You marked {}, which is not a mine.",
            "Spiel vorbei. Du hast {} markiert, aber dort liegt keine Mine.",
            place(cell, shown)
        ),
        Loss::Unproved(cell) => say!(
            "Game over. You had no proof for {}.",
            "Spiel vorbei. Für {} gab es keinen Beweis.",
            place(cell, shown)
        ),
        Loss::GaveUp => say!(
            "Game over. You gave up.",
            "Spiel vorbei. Du hast aufgegeben."
        ),
    }
}

/// Each report ends in a count, so that it differs from the last and screen readers read it.
pub fn after_move(
    game: &Game,
    action: Move,
    refusal: Option<&Refusal>,
    opened_before: usize,
) -> Option<TextProp> {
    if let Some(&refusal) = refusal {
        return refused(refusal).map(Into::into);
    }
    let done = match action {
        Move::Open(cell) | Move::Chord(cell) => {
            let opened = game.opened() - opened_before;
            let to_go = game.to_go();
            let view = Some(game.view(cell)).filter(|_| action == Move::Open(cell));
            return Some((move || cells_opened(opened, view, to_go)).into());
        }
        Move::Mark(cell, _) if game.view(cell) == CellView::Found => {
            Text("Mine found.", "Mine gefunden.")
        }
        Move::Mark(_, Mark::Flag) => Text("Flag set.", "Flagge gesetzt."),
        Move::Mark(_, Mark::Question) => Text("Question mark set.", "Fragezeichen gesetzt."),
        Move::Mark(_, Mark::None) => Text("Mark removed.", "Markierung entfernt."),
        Move::Slip(_) => Text(
            "Not proved, so not opened.",
            "Nicht bewiesen, daher nicht geöffnet.",
        ),
        Move::Suppose(_, Some(true)) => Text("Mine supposed.", "Mine vermutet."),
        Move::Suppose(_, Some(false)) => Text("Supposed safe.", "Als sicher vermutet."),
        Move::Suppose(_, None) => Text("Erased.", "Ausradiert."),
        Move::Undo => Text("Move undone.", "Zug zurückgenommen."),
        _ => return None,
    };
    let left = game.mines_left();
    Some((move || mines_left(done, left)).into())
}

fn cells_opened(opened: usize, view: Option<CellView>, to_go: usize) -> String {
    match (opened, view) {
        (1, Some(CellView::Open(clue @ 1..))) => say!(
            "1 cell opened: it shows {clue}. {to_go} to go.",
            "1 Feld geöffnet: eine {clue}. Noch {to_go}."
        ),
        (1, _) => say!(
            "1 cell opened. {to_go} to go.",
            "1 Feld geöffnet. Noch {to_go}."
        ),
        _ => say!(
            "{opened} cells opened. {to_go} to go.",
            "{opened} Felder geöffnet. Noch {to_go}."
        ),
    }
}

fn mines_left(done: Text, left: isize) -> String {
    match left {
        ..=-1 => say!(
            "{done} There are more flags than mines.",
            "{done} Es sind mehr Flaggen als Minen."
        ),
        1 => say!("{done} 1 mine left.", "{done} Noch 1 Mine."),
        _ => say!("{done} {left} mines left.", "{done} Noch {left} Minen."),
    }
}

fn refused(refusal: Refusal) -> Option<Text> {
    Some(match refusal {
        Refusal::GameOver | Refusal::OffBoard => return None,
        Refusal::AlreadyOpen => Text("That cell is already open.", "Dieses Feld ist schon offen."),
        Refusal::SameMark => Text(
            "That cell is already marked.",
            "Dieses Feld ist schon markiert.",
        ),
        Refusal::Flagged => Text(
            "That cell has a flag.",
            "Auf diesem Feld steht eine Flagge.",
        ),
        Refusal::NoChord => Text("Nothing opened.", "Nichts geöffnet."),
        Refusal::NothingToUndo => Text(
            "There is no move to undo.",
            "Es gibt keinen Zug zum Zurücknehmen.",
        ),
    })
}

pub fn mistyped(error: TypedError) -> String {
    let rule = match error {
        TypedError::Column { max } => say!(
            "The column must be a whole number from 1 to {max}.",
            "Die Spalte muss eine ganze Zahl von 1 bis {max} sein."
        ),
        TypedError::Row { max } => say!(
            "The row must be a whole number from 1 to {max}.",
            "Die Zeile muss eine ganze Zahl von 1 bis {max} sein."
        ),
        TypedError::Action => say!(
            "The action must be empty, b or x.",
            "Die Aktion muss leer, b oder x sein."
        ),
    };
    say!(
        "{rule} Enter all three again.",
        "{rule} Gib alle drei neu ein."
    )
}
