//! The look that the player has chosen.

use crate::browser::Setting;
use crate::text::{Text, common};
use strum::{Display, EnumString};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
    Console,
}

pub const THEME: Setting<Theme> = Setting::new("theme", Theme::System);
pub const THEMES: &[(Theme, Text)] = &[
    (Theme::System, common::THEME_SYSTEM),
    (Theme::Light, common::THEME_LIGHT),
    (Theme::Dark, common::THEME_DARK),
    (Theme::Console, common::THEME_CONSOLE),
];

pub fn theme() -> Theme {
    THEME.get()
}
