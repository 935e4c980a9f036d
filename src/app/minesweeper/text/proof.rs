//! Proofs in words.

use super::phrases::{
    are_left, boxed, by_count, circled, count, listed, mines, need, need_only, sum,
};
use crate::text::Text;
use denkpause::games::minesweeper::course::Topic;
use denkpause::games::minesweeper::hint::{Argument, Clue, Pattern, Proof};
use denkpause::games::minesweeper::solver::Reason;

pub const TOPICS: &[(Topic, Text)] = &[
    (Topic::OneNumber, Text("One number", "Eine Zahl")),
    (Topic::OneOne, Text("1-1", "1-1")),
    (Topic::OneTwo, Text("1-2", "1-2")),
    (Topic::OneTwoOne, Text("1-2-1", "1-2-1")),
    (Topic::OneTwoTwoOne, Text("1-2-2-1", "1-2-2-1")),
    (Topic::Reduced, Text("Subtracting mines", "Minen abziehen")),
    (
        Topic::SeveralNumbers,
        Text("Several numbers", "Mehrere Zahlen"),
    ),
    (Topic::MineCount, Text("Mine count", "Minenzahl")),
    (Topic::Guess, Text("Guessing well", "Gut raten")),
];

pub fn kind(proof: &Proof) -> Text {
    let topic = match proof.pattern {
        Pattern::TwoNumbers => return Text("Two numbers", "Zwei Zahlen"),
        Pattern::OneNumber => Topic::OneNumber,
        Pattern::OneOne => Topic::OneOne,
        Pattern::OneTwo => Topic::OneTwo,
        Pattern::OneTwoOne => Topic::OneTwoOne,
        Pattern::OneTwoTwoOne => Topic::OneTwoTwoOne,
        Pattern::SeveralNumbers => Topic::SeveralNumbers,
        Pattern::MineCount => Topic::MineCount,
    };
    TOPICS[topic as usize].1
}

/// Names a pattern that is worth knowing by sight.
fn pattern(proof: &Proof) -> Option<String> {
    let rule = match proof.pattern {
        Pattern::OneOne | Pattern::OneTwo => Text("", ""),
        Pattern::OneTwoOne => Text(
            ": along a wall, the mines lie beside the 1s",
            ": An einer Wand liegen die Minen neben den Einsen",
        ),
        Pattern::OneTwoTwoOne => Text(
            ": along a wall, the mines lie beside the 2s",
            ": An einer Wand liegen die Minen neben den Zweien",
        ),
        _ => return None,
    };
    let name = kind(proof);
    Some(match proof.is_reduced {
        true => say!(
            "With the known mines subtracted, this is the {name} pattern{rule}.",
            "Ziehst du die bekannten Minen ab, bleibt das Muster {name}{rule}."
        ),
        false => say!(
            "This is the {name} pattern{rule}.",
            "Das ist das Muster {name}{rule}."
        ),
    })
}

/// Says where to look, and no more.
pub fn look(proof: &Proof) -> String {
    let (circled, boxed) = (circled(proof), boxed(proof));
    match (proof.reason, &proof.clues[..]) {
        (Reason::MineCount, []) if proof.rivals.is_empty() => say!(
            "Look at how many mines are left.",
            "Schau nach, wie viele Minen noch übrig sind."
        ),
        (Reason::MineCount, clues) => {
            let numbers = match (clues, &proof.rivals[..]) {
                ([], _) => boxed,
                (_, []) => circled,
                _ => say!("{circled} and the {boxed}", "{circled} und die {boxed}"),
            };
            say!(
                "Look at the {numbers}, and at how many mines are left.",
                "Schau dir die {numbers} an und achte darauf, wie viele Minen noch übrig sind."
            )
        }
        (_, [Clue { number: 0, .. }]) => say!(
            "Look at the empty cell in the circle.",
            "Schau dir das leere Feld im Kreis an."
        ),
        _ if proof.rivals.is_empty() => {
            say!("Look at the {circled}.", "Schau dir die {circled} an.")
        }
        _ => say!(
            "Look at the {circled} and the {boxed} together.",
            "Schau dir die {circled} und die {boxed} zusammen an."
        ),
    }
}

pub fn explain(proof: &Proof) -> String {
    let mut sentences = Vec::new();
    if proof.rests_on_unflagged {
        sentences.push(if proof.known_safe.is_empty() {
            say!(
                "A dashed outline marks a mine that other numbers prove.",
                "Gestrichelt ist, was andere Zahlen schon als Mine verraten."
            )
        } else {
            say!(
                "A dashed outline marks a cell that other numbers have settled.",
                "Gestrichelt ist, was andere Zahlen schon geklärt haben."
            )
        });
    }
    sentences.push(match proof.argument {
        Argument::Single if proof.mines.is_empty() => satisfied(proof.clues[0], proof.safe.len()),
        Argument::Single => cornered(proof),
        Argument::Balance if proof.mines.is_empty() => contained(proof),
        Argument::Balance => overflowing(proof),
        Argument::Tally => tally(proof),
        Argument::Rest { mines_left } => rest(proof, mines_left),
        Argument::Refutation {
            mines_left,
            too_many,
            bound,
        } => super::refutation::explain(proof, mines_left, too_many, bound),
        Argument::Trial { mines_left } => trial(proof, mines_left),
    });
    sentences.extend(pattern(proof));
    if proof.doubts_a_flag {
        sentences.push(say!(
            "Flags that are not proved do not count here.",
            "Unbewiesene Flaggen zählen dabei nicht."
        ));
    }
    sentences.join(" ")
}

/// "its other neighbour is safe", in the word order that follows "so" and "also".
fn others_are_safe(owners: usize, cells: usize) -> String {
    let whose = if owners == 1 { "its" } else { "their" };
    match cells {
        1 => say!(
            "{whose} other covered neighbour is safe",
            "ist ihr übriges Nachbarfeld sicher"
        ),
        _ => say!(
            "{whose} other covered neighbours are safe",
            "sind ihre übrigen Nachbarfelder sicher"
        ),
    }
}

fn satisfied(Clue { number, .. }: Clue, safe: usize) -> String {
    let (safe, all) = (others_are_safe(1, safe), mines(number.into()));
    match number {
        0 => say!(
            "An empty cell touches no mine, so all its neighbours are safe.",
            "Ein leeres Feld berührt keine Mine. Also sind alle seine Nachbarfelder sicher."
        ),
        1 => say!(
            "The 1 already touches its mine, so {safe}.",
            "Die 1 hat ihre Mine schon. Also {safe}."
        ),
        _ => say!(
            "The {number} already touches its {all}, so {safe}.",
            "Die {number} hat ihre {all} schon. Also {safe}."
        ),
    }
}

fn cornered(proof: &Proof) -> String {
    let (Clue { number, needs, .. }, cells) = (proof.clues[0], count(proof.mines.len()));
    let so = match needs {
        1 => Text("so that cell is a mine", "Also liegt dort eine Mine"),
        2 => Text("so both are mines", "Also liegt unter beiden eine Mine"),
        _ => Text("so they are all mines", "Also liegt unter jedem eine Mine"),
    };
    match (needs, number == needs && proof.known_safe.is_empty()) {
        (1, true) => say!(
            "The 1 touches only one covered cell, {so}.",
            "Die 1 berührt nur ein verdecktes Feld. {so}."
        ),
        (_, true) => say!(
            "The {number} touches only {cells} covered cells, {so}.",
            "Die {number} berührt nur {cells} verdeckte Felder. {so}."
        ),
        (1, false) => say!(
            "The {number} {} and has only one cell left for it, {so}.",
            "Die {number} {}, und dafür bleibt nur ein Feld. {so}.",
            need(&proof.clues)
        ),
        (_, false) => say!(
            "The {number} {} and has only {cells} cells left for them, {so}.",
            "Die {number} {}, und dafür bleiben nur {cells} Felder. {so}.",
            need(&proof.clues)
        ),
    }
}

/// The rivals touch every cell of the clues, and need no more than they do.
fn contained(proof: &Proof) -> String {
    let (circled, boxed, need) = (circled(proof), boxed(proof), need(&proof.clues));
    let which = by_count(
        Clue::needed(&proof.clues),
        Text("it", "muss"),
        Text("they", "müssen"),
    );
    let (safe, theirs) = (
        others_are_safe(proof.rivals.len(), proof.safe.len()),
        need_only(&proof.rivals),
    );
    let gets = by_count(
        proof.rivals.len(),
        Text("gets", "bekommt"),
        Text("get", "bekommen"),
    );
    let them = by_count(
        Clue::needed(&proof.rivals),
        Text("it", "sie"),
        Text("them", "sie"),
    );
    say!(
        "The {circled} {need}, and {which} must lie in the striped cells. The {boxed} {theirs} and {gets} {them} there, so {safe}.",
        "Die {circled} {need}, und die {which} in den gestreiften Feldern liegen. Die {boxed} {theirs} und {gets} {them} genau dort. Also {safe}."
    )
}

/// The rivals allow too few mines in the shared cells.
fn overflowing(proof: &Proof) -> String {
    let (circled, boxed, need) = (circled(proof), boxed(proof), need(&proof.clues));
    let (allowed, missing) = (count(Clue::needed(&proof.rivals)), count(proof.mines.len()));
    let fit = by_count(
        Clue::needed(&proof.rivals),
        Text("fits", "passt"),
        Text("fit", "passen"),
    );
    let theirs = need_only(&proof.rivals);
    let limit = say!(
        "The {circled} {need}. Only {allowed} {fit} in the striped cells, as they touch the {boxed}, which {theirs}.",
        "Die {circled} {need}. In die gestreiften Felder {fit} nur {allowed}: Sie grenzen an die {boxed}, und die {theirs}."
    );
    let overflow = match proof.mines.len() {
        1 => say!(
            " So the missing mine lies in the one other cell next to the {circled}.",
            " Die fehlende Mine liegt also im übrigen Nachbarfeld der {circled}."
        ),
        _ => say!(
            " So the {missing} missing mines fill the other cells next to the {circled}.",
            " Die {missing} fehlenden Minen füllen also die übrigen Nachbarfelder der {circled}."
        ),
    };
    if proof.safe.is_empty() {
        return limit + &overflow;
    }
    let gets = by_count(
        proof.rivals.len(),
        Text("gets all it needs", "bekommt"),
        Text("get all they need", "bekommen"),
    );
    let safe = others_are_safe(proof.rivals.len(), proof.safe.len());
    say!(
        "{limit}{overflow} The {boxed} {gets} from the striped cells, so {safe}.",
        "{limit}{overflow} Die {boxed} {gets} aus den gestreiften Feldern genug, also {safe}."
    )
}

/// Some cells count for several numbers of a side, so only the difference between the sides is known.
fn tally(proof: &Proof) -> String {
    let (circled, boxed) = (circled(proof), boxed(proof));
    let (ours, theirs) = (need(&proof.clues), need(&proof.rivals));
    let sums = say!(
        "The {circled} {ours}, and the {boxed} {theirs}. Each striped cell touches as many circles as boxes, so a mine there counts the same on both sides.",
        "Die {circled} {ours}, die {boxed} {theirs}. Jedes gestreifte Feld berührt gleich viele Kreise wie Rahmen, eine Mine dort zählt also für beide Seiten gleich."
    );
    let lead = match proof.mines.len() {
        0 => say!(
            " No cell counts more for the circles.",
            " Kein Feld zählt mehr für die Kreise."
        ),
        1 => say!(
            " Only one cell counts more for the circles, so their extra mine lies there.",
            " Nur ein Feld zählt mehr für die Kreise. Dort liegt also ihre zusätzliche Mine."
        ),
        mines => say!(
            " Only {} cells count more for the circles, so their extra mines lie there.",
            " Nur {} Felder zählen mehr für die Kreise. Dort liegen also ihre zusätzlichen Minen.",
            count(mines)
        ),
    };
    let safe = match proof.safe.len() {
        0 => Text("", ""),
        1 => Text(
            " A mine on the ticked cell would tip the balance towards the boxes, so it is safe.",
            " Eine Mine auf dem Feld mit dem Haken wäre eine zu viel für die Rahmen. Also ist es sicher.",
        ),
        _ => Text(
            " A mine on a ticked cell would tip the balance towards the boxes, so those are safe.",
            " Eine Mine auf einem Feld mit Haken wäre eine zu viel für die Rahmen. Also sind diese Felder sicher.",
        ),
    };
    sums + &lead + safe.get()
}

fn rest(proof: &Proof, left: usize) -> String {
    let (are_left, spare) = (are_left(left), count(proof.mines.len()));
    match (&proof.clues[..], &proof.mines[..]) {
        ([], []) => say!(
            "All mines are found, so every other covered cell is safe.",
            "Alle Minen sind gefunden. Also ist jedes andere verdeckte Feld sicher."
        ),
        ([], [_]) => say!(
            "{are_left}, and only one covered cell where it can lie.",
            "{are_left} und nur ein verdecktes Feld, unter dem sie liegen kann."
        ),
        ([], _) => say!(
            "{are_left}, and just as many covered cells. So each of them is a mine.",
            "{are_left} und genauso viele verdeckte Felder. Also liegt unter jedem eine Mine."
        ),
        (clues, mines) => {
            let conclusion = match mines {
                [] => say!(
                    "That leaves none for the other covered cells, so they are safe.",
                    "Für die anderen verdeckten Felder bleibt keine, also sind sie sicher."
                ),
                [_] => say!(
                    "The last mine must lie in the only other covered cell.",
                    "Für die letzte Mine bleibt nur das eine übrige Feld."
                ),
                _ => say!(
                    "The other {spare} must fill the {spare} remaining cells.",
                    "Für die anderen {spare} bleiben genau {spare} Felder."
                ),
            };
            let (held, sum, circled) = (count(Clue::needed(clues)), sum(clues), circled(proof));
            say!(
                "{are_left}. The striped cells must hold exactly {held}{sum} for the {circled}. {conclusion}",
                "{are_left}. Die gestreiften Felder enthalten genau {held}{sum} für die {circled}. {conclusion}"
            )
        }
    }
}

fn trial(proof: &Proof, left: Option<usize>) -> String {
    let circled = circled(proof) + &listed(&proof.clues, |clue| clue.number, ", ");
    let all = match proof.clues.len() {
        2 => say!("both", "beide"),
        clues => say!("all {}", "alle {}", count(clues)),
    };
    let task = match left {
        Some(1) => say!(
            "{}. Try every cell on which it makes {all} {circled} right.",
            "{}. Probier aus, wo sie liegen kann, damit {all} {circled} stimmen.",
            are_left(1)
        ),
        Some(left) => say!(
            "{}. Try every way to place them so that {all} {circled} are right.",
            "{}. Probier aus, wie sie liegen können, damit {all} {circled} stimmen.",
            are_left(left)
        ),
        None => say!(
            "Try every way to place mines so that {all} {circled} are right.",
            "Probier aus, wie die Minen liegen können, damit {all} {circled} stimmen."
        ),
    };
    let free = by_count(
        proof.safe.len(),
        Text(
            "the ticked cell stays free",
            "bleibt das Feld mit dem Haken frei",
        ),
        Text(
            "the ticked cells stay free",
            "bleiben die Felder mit dem Haken frei",
        ),
    );
    let mined = by_count(
        proof.mines.len(),
        Text(
            "a mine lands on the marked cell",
            "landet eine Mine auf dem markierten Feld",
        ),
        Text(
            "mines land on the marked cells",
            "landen Minen auf den markierten Feldern",
        ),
    );
    match (proof.safe.len(), proof.mines.len()) {
        (_, 0) => say!("{task} Each time, {free}.", "{task} Jedes Mal {free}."),
        (0, _) => say!("{task} Each time, {mined}.", "{task} Jedes Mal {mined}."),
        _ => say!(
            "{task} Each time, {free} and {mined}.",
            "{task} Jedes Mal {free}, und es {mined}."
        ),
    }
}
