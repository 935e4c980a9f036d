//! Links that carry a class's list or a friend's secret word, as `#/hangman/<packed>`.

use serde::{Deserialize, Serialize};

use super::Settings;
use super::word_list::{SavedList, WordList};

#[cfg(feature = "links")]
pub use packing::{pack, pack_assignment, unpack_assignment};

/// Everything that a link carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub kind: LinkKind,
    pub settings: Settings,
    /// Never empty once unpacked. A secret word is the only entry of a list without a name.
    pub list: WordList,
}

impl From<SavedList> for Link {
    fn from(SavedList { list, settings }: SavedList) -> Self {
        Self {
            kind: LinkKind::ClassList,
            settings,
            list,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkKind {
    ClassList,
    SecretWord,
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkError {
    /// Its end is missing.
    Incomplete,
    Damaged,
    /// It unpacks past the limits of a word list.
    TooLarge,
    /// A later version of Denkpause made it.
    Newer,
}

#[cfg(feature = "links")]
mod packing {
    use super::{Link, LinkError, LinkKind, Settings, WordList};
    use crate::bytes;
    use crate::games::hangman::assignment::{Assignment, PracticeOptions, WordId};
    use crate::games::hangman::code;
    use crate::games::hangman::word_list::{Columns, Entry, MAX_UNPACKED_BYTES, MAX_WORDS, tidy};

    const PLAIN: u8 = 1;
    const WITH_ASSIGNMENT: u8 = 2;

    /// An assignment, with each word's ID as the step from the one before. Most steps are 1, so
    /// they compress well.
    type Stepped = (u64, PracticeOptions, WordId, Vec<WordId>);

    /// A link of version 1, which is all that a secret word needs.
    pub fn pack(link: &Link) -> String {
        code::write(PLAIN, &plain(link))
    }

    /// A link of version 2: the assignment, and then all that version 1 holds.
    pub fn pack_assignment(link: &Link, assignment: &Assignment) -> String {
        let mut last = 0;
        let step = |&id: &WordId| id.wrapping_sub(std::mem::replace(&mut last, id));
        let steps = assignment.word_ids.iter().map(step).collect();
        let stepped: Stepped = (
            assignment.id,
            assignment.options.clone(),
            assignment.next_word_id,
            steps,
        );
        code::write(
            WITH_ASSIGNMENT,
            &[bytes::of(&stepped), plain(link)].concat(),
        )
    }

    /// The kind and the settings in postcard, then text, which compresses better: a line with the
    /// name, and a line of tab-separated fields for each entry.
    fn plain(link: &Link) -> Vec<u8> {
        let mut plain = bytes::of(&(link.kind, link.settings));
        plain.extend(tidy(&link.list.name).bytes());
        for entry in &link.list.entries {
            plain.push(b'\n');
            plain.extend(entry.fields().map(tidy).join("\t").trim_end().bytes());
        }
        plain
    }

    /// Reads the part of an address that follows `#/hangman/`. A link of version 1 has no assignment.
    pub fn unpack_assignment(packed: &str) -> Result<(Link, Option<Assignment>), LinkError> {
        let (version, plain) = code::read(packed, WITH_ASSIGNMENT, MAX_UNPACKED_BYTES)?;
        if version == PLAIN {
            return Ok((read_plain(&plain)?, None));
        }
        let ((id, options, next_word_id, mut word_ids), rest): (Stepped, _) =
            bytes::take(&plain).ok_or(LinkError::Damaged)?;
        for at in 1..word_ids.len() {
            word_ids[at] = word_ids[at].wrapping_add(word_ids[at - 1]);
        }
        let (link, assignment) = (
            read_plain(rest)?,
            Assignment {
                id,
                options,
                word_ids,
                next_word_id,
            },
        );
        let fits = assignment.fits(&link.list.entries);
        fits.then_some((link, Some(assignment)))
            .ok_or(LinkError::Damaged)
    }

    fn read_plain(plain: &[u8]) -> Result<Link, LinkError> {
        let ((kind, settings), text): ((LinkKind, Settings), _) =
            bytes::take(plain).ok_or(LinkError::Damaged)?;
        let mut lines = str::from_utf8(text).or(Err(LinkError::Damaged))?.lines();
        let name = tidy(lines.next().unwrap_or_default());
        if lines.clone().nth(MAX_WORDS).is_some() {
            return Err(LinkError::TooLarge);
        }
        let entry = |line: &str| {
            let cells: Vec<&str> = line.splitn(4, '\t').collect();
            let [word, article, category, clue] = Columns::STANDARD.fields(&cells);
            Entry::new(word, article, category, clue)
        };
        let entries: Result<Vec<_>, _> = lines.map(entry).collect();
        let entries = entries.or(Err(LinkError::Damaged))?;
        if entries.is_empty() || (kind == LinkKind::SecretWord && entries.len() > 1) {
            return Err(LinkError::Damaged);
        }
        let list = WordList { name, entries };
        Ok(Link {
            kind,
            settings,
            list,
        })
    }
}
