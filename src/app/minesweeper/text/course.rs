//! Learn: the course and its drills.

use super::learn::amount;
use crate::text::Text;
use crate::text::numbers::seconds;
use denkpause::games::minesweeper::course::Topic;
use denkpause::games::minesweeper::hint::Risk;
use denkpause::games::minesweeper::review::Cost;
use denkpause::lifecycle::learning::ANSWERS_TO_PASS;
use strum::VariantArray;

pub const COURSE: Text = Text("The course", "Der Kurs");
pub const TO_COURSE: Text = Text("To the course", "Zum Kurs");
pub const COSTS: Text = Text("Where your time goes", "Wo deine Zeit bleibt");
pub const NO_COSTS: Text = Text(
    "Play a few games without hints. The patterns at which you pause longest then show here.",
    "Spiel ein paar Runden ohne Tipps. Dann stehen hier die Muster, bei denen du am längsten stockst.",
);
pub const ELSEWHERE: Text = Text("Games from elsewhere", "Spiele aus anderen Programmen");
pub const ELSEWHERE_EXPLAINED: Text = Text(
    "Get hints and odds for any position, or review a replay: AVF, RMV, EVF, MVF or RAWVF.",
    "Lass dir zu jeder Stellung Tipps und das Minenrisiko zeigen oder sieh dir eine Aufzeichnung an: AVF, RMV, EVF, MVF oder RAWVF.",
);

pub const TIMED: Text = Text("Against the clock", "Gegen die Uhr");
pub const WHY: Text = Text("Why?", "Warum?");
pub const TRY_IT: Text = Text("Try it", "Ausprobieren");
pub const START: Text = Text("Start", "Start");
pub const PATTERN: Text = Text("The pattern", "Das Muster");
pub const NEXT_POSITION: Text = Text("Next position", "Nächste Stellung");
pub const FINISH: Text = Text("Finish", "Abschließen");
pub const SOLUTION: Text = Text("Here is the solution.", "Hier ist die Lösung.");
pub const STEP_DONE: Text = Text("Step done", "Schritt geschafft");
pub const KEEP_ON: Text = Text("Keep practising", "Weiter üben");

/// What the topic's picture shows.
pub fn rule(topic: Topic) -> Text {
    match topic {
        Topic::OneNumber => Text(
            "If a number has just as many covered neighbours as it counts, they are all mines. Once it has its mines, its other neighbours are safe.",
            "Hat eine Zahl nur so viele verdeckte Nachbarn, wie sie angibt, sind das alles Minen. Hat sie ihre Minen, sind die übrigen Nachbarn sicher.",
        ),
        Topic::OneOne => Text(
            "The 1 at the edge has its mine in two cells. The next 1 touches both of them, so its third cell is safe.",
            "Die 1 am Rand hat ihre Mine in einem von zwei Feldern. Die nächste 1 berührt beide, also ist ihr drittes Feld sicher.",
        ),
        Topic::OneTwo => Text(
            "A 1 allows only one mine in the cells that it shares with a 2. So the 2’s other cell is a mine, and the 1’s other cell is safe.",
            "Eine 1 lässt nur eine Mine in den Feldern zu, die sie mit einer 2 teilt. Also ist das andere Feld der 2 eine Mine und das andere der 1 sicher.",
        ),
        Topic::OneTwoOne => Text(
            "With 1-2-1 along a wall, the mines lie beside the 1s. The cell beside the 2 is safe, and so are those past both ends.",
            "Bei 1-2-1 an einer Wand liegen die Minen neben den Einsen. Das Feld neben der 2 ist sicher, ebenso die Felder hinter beiden Enden.",
        ),
        Topic::OneTwoTwoOne => Text(
            "With 1-2-2-1 along a wall, the mines lie beside the 2s. The cells beside the 1s are safe, and so are those past both ends.",
            "Bei 1-2-2-1 an einer Wand liegen die Minen neben den Zweien. Die Felder neben den Einsen sind sicher, ebenso die hinter beiden Enden.",
        ),
        Topic::Reduced => Text(
            "Subtract from each number the flags that it touches. What is left is often a pattern that you know: here 2-3-2 turns into 1-2-1.",
            "Zieh von jeder Zahl die Flaggen ab, die sie berührt. Oft bleibt ein Muster, das du kennst: Hier wird aus 2-3-2 ein 1-2-1.",
        ),
        Topic::SeveralNumbers => Text(
            "Sometimes it takes several numbers. The two 1s give the 3 at most two mines, so its third must lie where neither of them reaches.",
            "Manchmal braucht es mehrere Zahlen. Die beiden Einsen geben der 3 höchstens zwei Minen. Ihre dritte muss dort liegen, wo keine der beiden hinreicht.",
        ),
        Topic::MineCount => Text(
            "Near the end, look at the mines left. If the numbers need all of them, every other cell is safe.",
            "Schau gegen Ende auf die übrigen Minen. Brauchen die Zahlen sie alle, ist jedes andere Feld sicher.",
        ),
        Topic::Guess => Text(
            "If nothing is certain, compare the risks, shown here in per cent. A cell far from the numbers is often safer than one beside them.",
            "Ist nichts sicher, vergleich die Risiken, hier in Prozent. Ein Feld abseits der Zahlen ist oft sicherer als eines daneben.",
        ),
    }
}

pub fn question(wanted: Risk) -> Text {
    match wanted {
        Risk::Safe => Text(
            "Find a cell that is certainly safe.",
            "Finde ein Feld, das garantiert sicher ist.",
        ),
        Risk::Mine => Text(
            "Find a mine that has no flag yet.",
            "Finde eine Mine, die noch keine Flagge hat.",
        ),
        _ => Text(
            "Find a cell with the lowest risk. None is certain.",
            "Finde ein Feld mit dem kleinsten Risiko. Keines ist sicher.",
        ),
    }
}

pub fn answer(wanted: Risk, chosen: Risk) -> String {
    let verdict = match wanted == chosen {
        true => Text("Right!", "Richtig!"),
        false => Text("Not quite.", "Leider nicht."),
    };
    match chosen {
        Risk::Safe => say!(
            "{verdict} That cell is safe.",
            "{verdict} Dieses Feld ist sicher."
        ),
        Risk::Mine => say!(
            "{verdict} That is a mine.",
            "{verdict} Dort liegt eine Mine."
        ),
        _ => say!(
            "{verdict} That cell’s risk of a mine is {}.",
            "{verdict} Dort liegt das Minenrisiko bei {}.",
            amount(chosen)
        ),
    }
}

pub fn lowest_risk(risk: Risk) -> String {
    say!(
        "Each figure says in how many of 100 possible layouts its cell is a mine. A question mark stands for the lowest risk, {}.",
        "Jeder Wert sagt, in wie vielen von 100 möglichen Verteilungen dort eine Mine liegt. Ein Fragezeichen steht für das kleinste Risiko, {}.",
        amount(risk)
    )
}

pub fn tally(right: usize, goal: usize) -> String {
    match right <= goal {
        true => say!("{right} of {goal}", "{right} von {goal}"),
        false => say!("{right} right", "{right} richtig"),
    }
}

pub fn passed(goal: usize) -> String {
    say!("That makes {goal} right.", "Das waren {goal} Richtige.")
}

pub fn run_explained(answers: usize, penalty: u32) -> String {
    say!(
        "Solve {answers} positions with this pattern as fast as you can. A miss costs {penalty} seconds.",
        "Löse {answers} Stellungen mit diesem Muster, so schnell du kannst. Ein Fehler kostet {penalty} Sekunden."
    )
}

/// `best` is from before this run.
pub fn against_best(millis: u32, best: Option<u32>) -> String {
    match best {
        None => say!("Your first time to beat.", "Deine erste Bestzeit."),
        Some(best) if millis < best => say!(
            "A new best, {} faster.",
            "Neue Bestzeit, {} schneller.",
            seconds(best - millis)
        ),
        Some(best) => say!("Your best is {}.", "Deine Bestzeit: {}.", seconds(best)),
    }
}

pub fn steps_done(done: usize) -> String {
    let steps = Topic::VARIANTS.len();
    say!(
        "{done} of {steps} steps done",
        "{done} von {steps} Schritten geschafft"
    )
}

pub fn onward(steps_done: usize, topic: Text) -> String {
    match steps_done {
        0 => say!("Start: {topic}", "Los: {topic}"),
        _ => say!("Next: {topic}", "Weiter: {topic}"),
    }
}

/// How far the player has got with one step.
pub fn standing(right: usize, best_millis: Option<u32>) -> String {
    match (right, best_millis) {
        (0, _) => String::new(),
        (_, Some(best)) => say!("Best time {}", "Bestzeit {}", seconds(best)),
        (ANSWERS_TO_PASS, _) => say!("Done", "Geschafft"),
        _ => tally(right, ANSWERS_TO_PASS),
    }
}

pub fn costs_explained(games: usize) -> String {
    match games {
        1 => say!(
            "What you paused at in your last game without hints.",
            "Hier hast du in deinem letzten Spiel ohne Tipps gestockt."
        ),
        _ => say!(
            "What you paused at in your last {games} games without hints.",
            "Hier hast du in deinen letzten {games} Spielen ohne Tipps gestockt."
        ),
    }
}

pub fn cost(Cost { millis, pauses, .. }: Cost) -> String {
    let lost = seconds(millis);
    match pauses {
        1 => say!("{lost} lost in one pause", "{lost} in einer Pause verloren"),
        _ => say!(
            "{lost} lost in {pauses} pauses",
            "{lost} in {pauses} Pausen verloren"
        ),
    }
}
