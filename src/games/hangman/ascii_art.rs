//! Turns a picture into text.

use rand::seq::IndexedRandom;

use crate::games::random::Random;

/// Characters of about equal weight, from no ink to the most.
pub const BANDS: [&str; 8] = [" ", ".`", ":;", "+=", "xco", "XZO", "#8%", "@MW"];
/// The bands' bounds are 36, 72, … 252.
const BAND_WIDTH: usize = 36;
/// A character is about twice as high as wide.
const CHARACTER_ASPECT: usize = 2;

/// Pixels as a canvas gives them: red, green, blue and opacity, row by row.
pub struct Picture<'a> {
    pub width: usize,
    pub rgba: &'a [u8],
}

impl Picture<'_> {
    fn height(&self) -> usize {
        (self.rgba.len() / 4).checked_div(self.width).unwrap_or(0)
    }

    /// From 0 for white or transparent to 255 for black.
    fn darkness(&self, x: usize, y: usize) -> usize {
        let channel = |index: usize| usize::from(self.rgba[4 * (y * self.width + x) + index]);
        let brightness = (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000;
        (255 - brightness) * channel(3) / 255
    }
}

/// Scales the picture to `columns` characters a line, and gives each place a random character as
/// heavy as the place is dark.
pub fn convert(picture: &Picture, columns: usize, random: &mut Random) -> String {
    let (width, height) = (picture.width, picture.height());
    let rows = (height * columns).div_ceil(width.max(1) * CHARACTER_ASPECT);
    // The pixels under one character: at least one, should the picture be the smaller.
    let span = |place: usize, places: usize, pixels: usize| {
        let start = place * pixels / places;
        start..((place + 1) * pixels / places).max(start + 1)
    };
    let mut text = String::new();
    for row in 0..rows {
        for column in 0..columns {
            let (xs, ys) = (span(column, columns, width), span(row, rows, height));
            let area = xs.len() * ys.len();
            let pixels = ys.flat_map(|y| xs.clone().map(move |x| picture.darkness(x, y)));
            let band = BANDS[pixels.sum::<usize>() / area / BAND_WIDTH];
            text.extend(band.as_bytes().choose(random).copied().map(char::from));
        }
        text.push('\n');
    }
    text
}
