//! What the gallows and the flower show for each life, and both as typed ASCII drawings.

use super::settings::{Drawing, Lives};

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Stroke {
    Ground,
    Post,
    Strut,
    Beam,
    Brace,
    Rope,
    Head,
    Body,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
}

/// The strokes of the finished gallows, each with whether it shows after so many misses.
/// Past ten lives it gains a brace and a strut; under ten, its first strokes stand from the start.
pub fn gallows(lives: Lives, misses: usize) -> impl Iterator<Item = (Stroke, bool)> {
    let lives = lives.count();
    let drawn = 10usize.saturating_sub(lives) + misses;
    let strokes = <Stroke as strum::VariantArray>::VARIANTS.iter().copied();
    let used = strokes.filter(move |stroke| match stroke {
        Stroke::Brace => lives > 10,
        Stroke::Strut => lives > 11,
        _ => true,
    });
    used.enumerate()
        .map(move |(index, stroke)| (stroke, index < drawn))
}

/// The flower's petals, clockwise from the top: the angle in degrees, and whether it is still on.
pub fn petals(lives: Lives, misses: usize) -> impl Iterator<Item = (usize, bool)> {
    (0..lives.count()).map(move |index| (index * 360 / lives.count(), index >= misses))
}

// Beside each picture is its key: `a` marks the first stroke or the petal at twelve o'clock,
// `b` the next, and so on. What has no letter always shows.
const GALLOWS: [(&str, &str); 8] = [
    (r"   +-------+  ", "   bdddddddd  "),
    (r"   | /     |  ", "   b e     f  "),
    (r"   |/      O  ", "   be      g  "),
    (r"   |      /|\ ", "   b      ihj "),
    (r"   |       |  ", "   b       h  "),
    (r"   |      / \ ", "   b      k l "),
    (r"  /|\         ", "  cbc         "),
    (r"==============", "aaaaaaaaaaaaaa"),
];
const FLOWER: [(&str, &str); 8] = [
    (r"   () () ()   ", "   ll aa bb   "),
    (r" ()  .--.  () ", " kk        cc "),
    (r"()  ( oo )  ()", "jj          dd"),
    (r" ()  '--'  () ", " ii        ee "),
    (r"   () () ()   ", "   hh gg ff   "),
    (r"  __  ||  __  ", "              "),
    (r"  \_\_||_/_/  ", "              "),
    (r"~~~~~~~~~~~~~~", "              "),
];

/// The drawing as lines of text, always of the same size.
pub fn typed(drawing: Drawing, lives: Lives, misses: usize) -> String {
    let mut shown = [false; 12];
    let picture = match drawing {
        Drawing::Gallows => {
            gallows(lives, misses).for_each(|(stroke, on)| shown[stroke as usize] = on);
            GALLOWS
        }
        Drawing::Flower => {
            petals(lives, misses).for_each(|(angle, on)| shown[(angle + 15) / 30] = on);
            FLOWER
        }
    };
    let mut text = String::new();
    for (row, key) in picture {
        for (character, part) in row.chars().zip(key.bytes()) {
            let visible = part == b' ' || shown[usize::from(part - b'a')];
            text.push(if visible { character } else { ' ' });
        }
        text.push('\n');
    }
    text
}
