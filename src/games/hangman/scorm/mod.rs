//! SCORM 1.2, by which a learning platform runs a list and keeps each pupil's progress.
//!
//! The functions give pairs for `LMSSetValue`, in the order in which they are to be set.

#[cfg(feature = "reader")]
mod package;

use super::assignment::{Assignment, MAX_WORD_IDS};
use super::code;
use super::letters::{base_letter, capital};
use super::practice::{Card, Direction, LONGEST_REST, Outcome, Practice, Progress, Standing};
use super::word_list::tidy;
use crate::games::daily::Day;

#[cfg(feature = "reader")]
pub use package::package;

const VERSION: u8 = 1;
const MAX_SUSPEND_CHARS: usize = 4_096;
/// The limit is 255, and JavaScript counts some characters twice.
const MAX_RESPONSE_CHARS: usize = 127;
/// A card is one byte: its high half says how many days before the last word it is due, and its low
/// half holds its standing. Each pair of masks, one for each direction, keeps less than the pair
/// before, and the first with which the list fits is used. First the days are dropped, then the
/// cards for asking the clue, and last everything but whether a word is known.
const KEPT_BITS: [[u8; 2]; 4] = [[0xFF, 0xFF], [0x0F, 0x0F], [0x0F, 0], [0x08, 0]];

/// The assignment, the pupil, the time practised, the day when the last word is due, and the cards.
type Suspended = (u64, u64, u64, Day, [Vec<u8>; 2]);

/// To be set and committed after each word. `session_ms` is the time practised since the launch.
pub fn report(practice: &Practice, session_ms: u64) -> Vec<(String, String)> {
    let (known, all) = practice.known(Direction::ToWord);
    let status = if known == all {
        "completed"
    } else {
        "incomplete"
    };
    let seconds = (session_ms / 1000).min(9999 * 3600);
    let time = format!(
        "{:04}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    );
    let values = [
        ("cmi.core.score.min", "0".into()),
        ("cmi.core.score.max", "100".into()),
        ("cmi.core.score.raw", (100 * known / all).to_string()),
        ("cmi.core.lesson_status", status.into()),
        ("cmi.core.session_time", time),
        ("cmi.core.exit", "suspend".into()),
    ];
    let data = suspend(practice).map(|data| ("cmi.suspend_data", data));
    values
        .into_iter()
        .chain(data)
        .map(|(name, value)| (name.into(), value))
        .collect()
}

/// To be set once, when the question gets its outcome; empty before. `number` is the value of
/// `cmi.interactions._count`.
pub fn interaction(practice: &Practice, number: usize) -> Vec<(String, String)> {
    let Some(question) = practice.question().filter(|asked| asked.outcome.is_some()) else {
        return Vec::new();
    };
    let word = &question.game.entry().word;
    // An ID is ASCII without spaces.
    let letters = word.chars().map(|letter| base_letter(capital(letter)));
    let letters: String = letters.filter(char::is_ascii_alphanumeric).collect();
    let kind = ["word", "clue"][practice.direction() as usize];
    let answer = question.answer.as_ref().map_or("", |answer| &answer.0);
    let is_known = question.outcome == Some(Outcome::Known);
    let values = [
        ("id", format!("{kind}-{}-{letters}", question.word)),
        ("type", "fill-in".into()),
        ("correct_responses.0.pattern", word.clone()),
        (
            "student_response",
            tidy(answer).chars().take(MAX_RESPONSE_CHARS).collect(),
        ),
        ("result", if is_known { "correct" } else { "wrong" }.into()),
    ];
    values
        .map(|(name, value)| (format!("cmi.interactions.{number}.{name}"), value))
        .into()
}

/// `None` if not even the known words fit, which takes over 10,000 of them.
fn suspend(practice: &Practice) -> Option<String> {
    let Progress {
        pupil,
        practised_ms,
        cards,
    } = practice.progress();
    let last = cards
        .iter()
        .flatten()
        .map(|card| card.due)
        .max()
        .unwrap_or(Day(0));
    let byte = |card: &Card| {
        let days = last.0.saturating_sub(card.due.0).min(2 * LONGEST_REST - 1) as u8;
        if card.standing.is_tried() {
            days << 4 | card.standing.bits()
        } else {
            0
        }
    };
    let packed = KEPT_BITS.iter().map(|masks| {
        let bytes = [0, 1].map(|side| {
            cards[side]
                .iter()
                .map(|card| byte(card) & masks[side])
                .collect()
        });
        let suspended: Suspended = (practice.assignment().id, *pupil, *practised_ms, last, bytes);
        code::write(VERSION, &crate::bytes::of(&suspended))
    });
    packed
        .into_iter()
        .find(|data| data.len() <= MAX_SUSPEND_CHARS)
}

/// The progress in `cmi.suspend_data`. `None` if it is empty, damaged or another list's.
pub fn resume(data: &str, assignment: &Assignment) -> Option<Progress> {
    let (_, plain) = code::read(data, VERSION, 3 * MAX_WORD_IDS).ok()?;
    let (id, pupil, practised_ms, last, bytes): Suspended = crate::bytes::read(&plain)?;
    let card = |byte: u8| match Standing::from_bits(byte) {
        standing if standing.is_tried() => Card {
            standing,
            due: Day(last.0.saturating_sub(i32::from(byte >> 4))),
        },
        _ => Card::NEW,
    };
    let cards = bytes.map(|side| side.into_iter().map(card).collect());
    (id == assignment.id).then_some(Progress {
        pupil,
        practised_ms,
        cards,
    })
}
