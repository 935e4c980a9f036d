//! What a player or teacher chooses about the game itself. Links carry these.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::letters::capital;

/// The letters that German adds to A to Z, each with its spelling in A to Z.
pub(super) const GERMAN_LETTERS: [(char, &str); 4] =
    [('Ä', "AE"), ('Ö', "OE"), ('Ü', "UE"), ('ẞ', "SS")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub lives: Lives,
    pub drawing: Drawing,
    pub spelling: Spelling,
    pub language: WordLanguage,
}

impl Settings {
    /// What a class link starts from: the flower, and the keys that its words call for.
    pub fn for_class<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            drawing: Drawing::Flower,
            language: WordLanguage::of(words),
            ..Self::default()
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Lives {
    Six,
    Seven,
    Eight,
    Nine,
    #[default]
    Ten,
    Eleven,
    Twelve,
}

impl Lives {
    pub fn count(self) -> usize {
        6 + self as usize
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Drawing {
    #[default]
    Gallows,
    Flower,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum Spelling {
    #[default]
    AsWritten,
    /// Ä, Ö, Ü and ß are played as AE, OE, UE and SS.
    AToZ,
}

/// Names a built-in list, and decides whether Ä, Ö, Ü and ß have keys of their own.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
pub enum WordLanguage {
    German,
    #[default]
    English,
}

impl WordLanguage {
    /// German if any of the words needs a German key.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let german = |letter| {
            GERMAN_LETTERS
                .iter()
                .any(|&(own, _)| own == capital(letter))
        };
        let mut letters = words.into_iter().flat_map(str::chars);
        if letters.any(|letter| !letter.is_ascii() && german(letter)) {
            Self::German
        } else {
            Self::English
        }
    }
}
