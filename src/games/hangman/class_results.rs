//! What the teacher sees: who practised, and which words were hardest.

use std::cmp::Reverse;

use super::assignment::Assignment;
use super::capitals;
use super::hand_in::HandIn;
use super::practice::Standing;
use super::word_list::Entry;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassResults {
    /// By name.
    pub pupils: Vec<PupilResult>,
    /// Every word that gave someone trouble, the hardest first.
    pub hardest: Vec<HardWord>,
    words: Vec<String>,
}

/// Counts only the words that the list has now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilResult {
    pub hand_in: HandIn,
    /// The name, and a number after it if an earlier pupil has the same: "Anna (2)".
    pub label: String,
    pub known: usize,
    pub tried: usize,
    /// In the list's order.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HardWord {
    pub entry: Entry,
    /// Each of these counts pupils.
    pub tried_by: usize,
    pub missed_by: usize,
    pub still_unknown_to: usize,
}

impl ClassResults {
    /// Passes over hand-ins for other assignments, and all but each pupil's latest.
    pub fn new(entries: &[Entry], assignment: &Assignment, mut hand_ins: Vec<HandIn>) -> Self {
        hand_ins.retain(|hand_in| hand_in.assignment == assignment.id);
        hand_ins.sort_by(|one, other| other.cmp(one));
        hand_ins.dedup_by_key(|hand_in| hand_in.pupil);
        hand_ins.sort_by_cached_key(|hand_in| (capitals(&hand_in.name), hand_in.pupil));
        let mut pupils = Vec::new();
        for namesakes in hand_ins.chunk_by(|one, next| capitals(&one.name) == capitals(&next.name))
        {
            let numbered = (1..).zip(namesakes);
            pupils.extend(
                numbered.map(|(number, hand_in)| PupilResult::new(hand_in, number, assignment)),
            );
        }

        let mut hardest = Vec::new();
        for (at, entry) in entries.iter().enumerate() {
            let standings = || pupils.iter().filter_map(|pupil| pupil.standings.get(at));
            let tried = || standings().filter(|standing| standing.is_tried());
            let trouble: usize = tried().map(|standing| usize::from(standing.trouble)).sum();
            let word = HardWord {
                entry: entry.clone(),
                tried_by: tried().count(),
                missed_by: tried().filter(|standing| standing.trouble > 0).count(),
                still_unknown_to: tried().filter(|standing| !standing.known).count(),
            };
            hardest.extend((trouble > 0).then_some((word, trouble)));
        }
        hardest.sort_by_key(|(word, trouble)| {
            Reverse((word.missed_by, word.still_unknown_to, *trouble))
        });
        Self {
            pupils,
            hardest: hardest.into_iter().map(|(word, _)| word).collect(),
            words: entries.iter().map(Entry::with_article).collect(),
        }
    }

    /// The cells of the CSV file. `heads` names the pupil, the time of handing in, the minutes
    /// practised, and the words known and tried. A column for each word follows, with 1 for known,
    /// 0 for not yet, and nothing for never asked.
    pub fn rows(&self, heads: [&str; 5], time: &dyn Fn(u64) -> String) -> Vec<Vec<String>> {
        let heads = heads
            .map(String::from)
            .into_iter()
            .chain(self.words.clone());
        let row = |pupil: &PupilResult| {
            let minutes = pupil.hand_in.practised_ms.div_ceil(60_000);
            let counts =
                [minutes, pupil.known as u64, pupil.tried as u64].map(|count| count.to_string());
            let marks = pupil
                .standings
                .iter()
                .map(|standing| match standing.is_tried() {
                    true => u8::from(standing.known).to_string(),
                    false => String::new(),
                });
            let start = [pupil.label.clone(), time(pupil.hand_in.at_ms)];
            start.into_iter().chain(counts).chain(marks).collect()
        };
        std::iter::once(heads.collect())
            .chain(self.pupils.iter().map(row))
            .collect()
    }
}

impl PupilResult {
    fn new(hand_in: &HandIn, number: usize, assignment: &Assignment) -> Self {
        let ids = assignment.word_ids().iter();
        let standings: Vec<Standing> = ids.map(|&word| hand_in.standing(word)).collect();
        Self {
            hand_in: hand_in.clone(),
            label: match number {
                1 => hand_in.name.clone(),
                _ => format!("{} ({number})", hand_in.name),
            },
            known: standings.iter().filter(|standing| standing.known).count(),
            tried: standings
                .iter()
                .filter(|standing| standing.is_tried())
                .count(),
            standings,
        }
    }
}
