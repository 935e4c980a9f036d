//! The keys of a game, and which of them finds each letter of a word.

use super::letters::{base_letter, capital, is_letter, is_loose_accent};
use super::settings::{GERMAN_LETTERS, Settings, Spelling, WordLanguage};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GREEK: &str = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
const RUSSIAN: &str = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
const UKRAINIAN: &str = "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ";
const HEBREW: &str = "אבגדהוזחטיכךלמםנןסעפףצץקרשת";
const ARABIC: &str = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأؤإئةى";

/// Latin letters that are no accented form of another, and what finds them where they have no key.
const STAND_INS: [(char, char); 5] = [('ẞ', 'S'), ('Œ', 'O'), ('Æ', 'A'), ('Ð', 'D'), ('Þ', 'T')];

/// Letters from the list's other words are added up to this many keys, since a Chinese list has
/// thousands.
const FULL_KEYBOARD: usize = 48;
const MAX_LIST_LETTERS: usize = 200;

/// One place in a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub text: String,
    /// The key that uncovers it. Spaces, digits and punctuation have none and are never covered.
    pub key: Option<char>,
}

/// The capitals beyond A to Z that a list uses. A game keeps them, so that its keyboard follows
/// the list and does not give the word away.
pub fn list_letters<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let mut found = String::new();
    let letters = words.into_iter().flat_map(str::chars);
    let mut count = 0;
    for letter in letters.filter(|&c| !c.is_ascii() && is_letter(c)) {
        if count < MAX_LIST_LETTERS && !found.contains(capital(letter)) {
            found.push(capital(letter));
            count += 1;
        }
    }
    found
}

fn stand_in(letter: char) -> Option<char> {
    let pair = STAND_INS.iter().find(|(own, _)| *own == letter);
    pair.map(|&(_, key)| key)
}

/// The list letters of a word that has no list. It leaves out those such as ẞ, whose key would
/// give away that the word has them.
pub(super) fn untelling_letters(word: &str) -> String {
    list_letters([word]).replace(|letter| stand_in(letter).is_some(), "")
}

/// A word as it is played: in capitals, each letter with its key.
pub fn spell(word: &str, settings: Settings) -> Vec<Slot> {
    spell_for(word, &list_letters([word]), settings, false)
}

/// Letters such as ẞ and vowel marks have a key only if `list_letters` names them. A save keeps
/// that text, and so is played again on the keys that it was played on.
pub(super) fn spell_for(
    word: &str,
    list_letters: &str,
    settings: Settings,
    original_case: bool,
) -> Vec<Slot> {
    let has_key =
        |letter| list_letters.contains(letter) || german_keys(settings).any(|key| key == letter);
    let mut slots: Vec<Slot> = Vec::new();
    let slot = |letter: char| Slot {
        text: letter.into(),
        key: match stand_in(letter) {
            Some(key) if !has_key(letter) => Some(key),
            _ => (is_letter(letter) || has_key(letter)).then(|| key_of(letter, settings)),
        },
    };
    for (written, letter) in word.chars().map(|written| (written, capital(written))) {
        let start = slots.len();
        match (spelled_out(letter, settings), slots.last_mut()) {
            (Some(pair), _) => slots.extend(pair.chars().map(slot)),
            (None, Some(last)) if is_loose_accent(letter) && !has_key(letter) => {
                last.text.push(letter)
            }
            (None, _) => slots.push(slot(letter)),
        }
        match &mut slots[start..] {
            [only] if original_case => only.text = written.into(),
            [first, second] if original_case => {
                first.text.make_ascii_lowercase();
                second.text.make_ascii_lowercase();
                if written == letter {
                    first.text.make_ascii_uppercase();
                }
            }
            _ => {}
        }
    }
    slots
}

fn spelled_out(letter: char, settings: Settings) -> Option<&'static str> {
    let (_, pair) = GERMAN_LETTERS.iter().find(|(own, _)| *own == letter)?;
    (settings.spelling == Spelling::AToZ).then_some(pair)
}

fn german_keys(settings: Settings) -> impl Iterator<Item = char> {
    let german = settings.language == WordLanguage::German;
    let letters = GERMAN_LETTERS.iter().map(|&(letter, _)| letter);
    letters.filter(move |_| german && settings.spelling == Spelling::AsWritten)
}

fn key_of(letter: char, settings: Settings) -> char {
    if german_keys(settings).any(|key| key == letter) {
        letter
    } else {
        base_letter(letter)
    }
}

/// The usual keys of the script that a key belongs to; none for a script without a row here.
fn script(key: char, list_letters: &str) -> &'static str {
    match key {
        '\0'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}' => LATIN,
        '\u{370}'..='\u{3FF}' => GREEK,
        '\u{400}'..='\u{52F}' if list_letters.contains(['Ґ', 'Є', 'І', 'Ї']) => UKRAINIAN,
        '\u{400}'..='\u{52F}' => RUSSIAN,
        '\u{590}'..='\u{5FF}' => HEBREW,
        '\u{600}'..='\u{6FF}' => ARABIC,
        _ => "",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    keys: Vec<char>,
    /// Letters of the list that may be typed for their base letter.
    accented: Vec<char>,
}

impl Alphabet {
    /// Every key in `needed`, with the rest of its script and the list's additions to that script.
    pub fn new(needed: &[char], list_letters: &str, settings: Settings) -> Self {
        let mut keys = Vec::new();
        let mut scripts = Vec::new();
        for &key in needed {
            let script = script(key, list_letters);
            if !scripts.contains(&script) {
                scripts.push(script);
                keys.extend(script.chars());
                keys.extend(german_keys(settings).filter(|_| script == LATIN));
            }
        }

        // Additions are kept in Unicode's order, so that the word's own do not stand out.
        let usual = keys.len();
        let add = |keys: &mut Vec<char>, key: char| {
            if let (false, Err(place)) = (keys.contains(&key), keys[usual..].binary_search(&key)) {
                keys.insert(usual + place, key);
            }
        };
        for &key in needed {
            add(&mut keys, key);
        }
        let mut accented = Vec::new();
        for letter in list_letters.chars().take(MAX_LIST_LETTERS) {
            if spelled_out(letter, settings).is_some() {
                continue;
            }
            let key = key_of(letter, settings);
            if key != letter {
                accented.push(letter);
            } else if keys.len() < FULL_KEYBOARD && scripts.contains(&script(key, list_letters)) {
                add(&mut keys, key);
            }
        }
        Self { keys, accented }
    }

    pub fn keys(&self) -> &[char] {
        &self.keys
    }

    /// The key that a typed letter of either case stands for.
    pub fn key_for(&self, typed: char) -> Option<char> {
        let letter = capital(typed);
        let key = if self.accented.contains(&letter) {
            base_letter(letter)
        } else {
            letter
        };
        self.keys.contains(&key).then_some(key)
    }

    pub fn is_right_to_left(&self) -> bool {
        let first = self.keys.first();
        first.is_some_and(|&key| matches!(script(key, ""), HEBREW | ARABIC))
    }
}
