//! What a tap or a left click does to a covered cell.

use crate::browser::Setting;
use denkpause::store::keys::hex;
use leptos::prelude::untrack;

/// The last choice and the game that it was made in. A player who comes back to that game and taps
/// a mine to flag it must not open it.
const LAST: Setting<String> = Setting::new("device.minesweeper.tap", String::new());

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
pub enum Tap {
    Opens,
    Flags,
    Pencils,
}

impl Tap {
    pub fn in_game(id: u64) -> Self {
        let last = untrack(|| LAST.get());
        let mut others = [Self::Flags, Self::Pencils].into_iter();
        others
            .find(|tap| tap.as_setting(id) == last)
            .unwrap_or(Self::Opens)
    }

    pub fn remember(self, game: u64) {
        LAST.set(self.as_setting(game));
    }

    fn as_setting(self, game: u64) -> String {
        hex(game) + self.into()
    }
}
