//! Bytes as text. What is not Unicode does not say what it is, so the user is shown the choices.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::games::hangman::word_list::preview::Encoding;

/// The first is taken unless another is chosen.
const LABELS: &str = "windows-1252 macintosh windows-1250 windows-1251 windows-1253 windows-1254 \
    windows-1255 windows-1256 windows-1257 windows-1258 windows-874 ibm866 x-mac-cyrillic koi8-r \
    koi8-u latin2 latin3 latin4 cyrillic arabic greek hebrew latin6 iso-8859-13 iso-8859-14 \
    iso-8859-15 iso-8859-16 shift_jis euc-jp euc-kr gb18030 big5 utf-8";
const MAX_EXAMPLE_BYTES: usize = 30;

/// The text, and the encodings to choose from if it is not Unicode.
pub fn decode(bytes: &[u8], chosen: Option<usize>) -> (Cow<'_, str>, Vec<Encoding>) {
    if encoding_rs::Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok() {
        return (UTF_8.decode(bytes).0, Vec::new());
    }
    let all = LABELS
        .split(' ')
        .filter_map(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
    let mut words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let word = words.find(|word| !word.is_ascii()).unwrap_or_default();
    let offered = all.clone().map(|encoding| Encoding {
        name: encoding.name().into(),
        example: encoding
            .decode(&word[..word.len().min(MAX_EXAMPLE_BYTES)])
            .0
            .into(),
    });
    let taken = all.clone().nth(chosen.unwrap_or(0)).unwrap_or(WINDOWS_1252);
    (taken.decode(bytes).0, offered.collect())
}
