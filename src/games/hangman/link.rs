//! Links that carry a class's list or a friend's secret word, as `#/hangman/<packed>`.
//!
//! The packed text is a version digit followed by a zlib stream in base 32. Capitals and digits
//! survive every messenger, and a QR code stores them in its denser alphanumeric mode.

use serde::{Deserialize, Serialize};

use super::Settings;
use super::word_list::WordList;

#[cfg(feature = "links")]
pub use packing::{pack, unpack};

/// Everything that a link carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub kind: LinkKind,
    pub settings: Settings,
    /// Never empty once unpacked. A secret word is the only entry of a list without a name.
    pub list: WordList,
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
    use std::io::{ErrorKind, Read};

    use data_encoding::BASE32_NOPAD;
    use flate2::Compression;
    use flate2::bufread::{ZlibDecoder, ZlibEncoder};

    use super::{Link, LinkError, LinkKind, Settings, WordList};
    use crate::games::hangman::word_list::{Columns, Entry, MAX_UNPACKED_BYTES, MAX_WORDS, tidy};

    const VERSION: u8 = b'1';
    /// Base 32 writes five bytes as eight characters.
    const GROUP_BYTES: usize = 5;
    const GROUP_CHARS: usize = 8;

    /// The stream holds the kind and the settings in postcard, then text, which compresses better:
    /// a line with the name, and a line of tab-separated fields for each entry.
    pub fn pack(link: &Link) -> String {
        let mut plain = postcard::to_allocvec(&(link.kind, link.settings)).expect("plain enums");
        plain.extend(tidy(&link.list.name).bytes());
        for entry in &link.list.entries {
            plain.push(b'\n');
            plain.extend(entry.fields().map(tidy).join("\t").trim_end().bytes());
        }
        let mut bytes = Vec::new();
        ZlibEncoder::new(&plain[..], Compression::best())
            .read_to_end(&mut bytes)
            .expect("reading from memory");
        bytes.resize(bytes.len().next_multiple_of(GROUP_BYTES), 0);
        format!("{}{}", char::from(VERSION), BASE32_NOPAD.encode(&bytes))
    }

    /// Reads the part of an address that follows `#/hangman/`.
    pub fn unpack(packed: &str) -> Result<Link, LinkError> {
        let plain = inflate(&decode(packed)?)?;
        let ((kind, settings), text): ((LinkKind, Settings), _) =
            postcard::take_from_bytes(&plain).map_err(|_| LinkError::Damaged)?;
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

    fn decode(packed: &str) -> Result<Vec<u8>, LinkError> {
        // Messengers append a full stop, a bracket or an ellipsis.
        let characters = packed.bytes().take_while(u8::is_ascii_alphanumeric);
        let characters: Vec<u8> = characters.map(|c| c.to_ascii_uppercase()).collect();
        match &characters[..] {
            [VERSION, rest @ ..] => BASE32_NOPAD
                .decode(&rest[..rest.len() - rest.len() % GROUP_CHARS])
                .or(Err(LinkError::Damaged)),
            [b'2'..=b'9', ..] => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }

    fn inflate(bytes: &[u8]) -> Result<Vec<u8>, LinkError> {
        let mut plain = Vec::new();
        let mut stream = ZlibDecoder::new(bytes).take(MAX_UNPACKED_BYTES as u64 + 1);
        match stream.read_to_end(&mut plain) {
            Ok(0) => Err(LinkError::Incomplete),
            Ok(length) if length > MAX_UNPACKED_BYTES => Err(LinkError::TooLarge),
            Ok(_) => Ok(plain),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(LinkError::Incomplete),
            Err(_) => Err(LinkError::Damaged),
        }
    }
}
