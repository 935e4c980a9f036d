//! Learning by playing: a guided first board, and a course of patterns with pictures and drills.

mod exercise;
pub mod guide;

pub use exercise::{Exercise, GRID, exercise};

use super::analysis;
use super::hint::{Pattern, Proof};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// The steps of the course, in order. Progress is stored by their places, and routes have their names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    EnumString,
    Display,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// The same patterns, after subtracting known mines.
    Reduced,
    SeveralNumbers,
    MineCount,
    Guess,
}

impl Topic {
    /// The step that teaches a proof. A pair without a name of its own works like 1-1 or like 1-2.
    pub fn of(proof: &Proof) -> Self {
        match proof.pattern {
            _ if proof.is_reduced => Self::Reduced,
            Pattern::OneNumber => Self::OneNumber,
            Pattern::OneOne => Self::OneOne,
            Pattern::TwoNumbers if proof.mines.is_empty() => Self::OneOne,
            Pattern::OneTwo | Pattern::TwoNumbers => Self::OneTwo,
            Pattern::OneTwoOne => Self::OneTwoOne,
            Pattern::OneTwoTwoOne => Self::OneTwoTwoOne,
            Pattern::SeveralNumbers => Self::SeveralNumbers,
            Pattern::MineCount => Self::MineCount,
        }
    }
}

/// A small position that shows the topic, as [`analysis::read`] takes it.
pub fn sketch(topic: Topic) -> &'static str {
    match topic {
        Topic::OneNumber => "3x3n1 000/011/01.",
        Topic::OneOne => "4x3n2 ..../1111/0000",
        Topic::OneTwo => "6x3n3 ....../112221/000000",
        Topic::OneTwoOne => "5x3n2 ...../11211/00000",
        Topic::OneTwoTwoOne => "8x3n4 ......../11122111/00000000",
        Topic::Reduced => "5x3n3 ...../12321/01F10",
        Topic::SeveralNumbers => "5x2n3 ...../1.3.1",
        Topic::MineCount => "4x2n1 1.../....",
        Topic::Guess => "5x3n4 1..../...../....2",
    }
}

/// The topic's [`sketch`], with its solution.
pub fn picture(topic: Topic) -> Exercise {
    let scene = analysis::read(sketch(topic), None).expect("the text is a position");
    Exercise::of(scene, topic).expect("the position shows its topic")
}
