//! What the shell needs to know of a game. Each game's folder has one of these, named `ABOUT`.

use crate::text::Text;
use crate::ui::history::Variant;
use denkpause::store::Store;

#[derive(Clone, Copy)]
pub struct About {
    /// Names its route, its accent colour and what is stored of it.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// SVG, for the start page.
    pub picture: &'static str,
}

/// Makes a game's panel on the records page, from its outcomes and highlights.
pub type History = fn(&Store) -> Vec<Variant>;
