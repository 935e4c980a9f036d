//! A page's CSS travels with its part, so that no page waits for another's.

use anyhow::Result;
use std::fs;
use std::path::Path;

/// Takes the style sheets of `part` out of the staged site, and returns their text.
/// `simon.css` and `simon-anything.css` belong to the part `simon`.
pub fn take(site: &Path, part: &str) -> Result<String> {
    let index = site.join("index.html");
    let html = fs::read_to_string(&index)?;
    let (mut kept, mut styles) = (String::new(), String::new());
    for tag in html.split_inclusive('>') {
        match sheet_in(tag).filter(|file| file.split(['-', '.']).next() == Some(part)) {
            Some(file) => {
                styles += &fs::read_to_string(site.join(file))?;
                fs::remove_file(site.join(file))?;
            }
            None => kept += tag,
        }
    }
    fs::write(index, kept)?;
    Ok(styles)
}

fn sheet_in(tag: &str) -> Option<&str> {
    let mut words = tag
        .trim()
        .strip_prefix("<link")?
        .split([' ', '"', '/', '=', '>']);
    words.find(|word| word.ends_with(".css"))
}
