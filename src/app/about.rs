//! What the shell needs to know of a game. Each game's folder has one of these, named `ABOUT`.

use crate::text::Text;

#[derive(Clone, Copy)]
pub struct About {
    /// Names its route, its accent colour and what is stored of it.
    pub name: &'static str,
    /// Leads to the player's own game, as opposed to a daily or a shared one.
    pub route: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// SVG, for the start page.
    pub picture: fn() -> &'static str,
}

/// Says in a few words how a daily puzzle went, from its record. It gives nothing away.
pub type DailyLine = fn(&[u8]) -> Option<String>;
