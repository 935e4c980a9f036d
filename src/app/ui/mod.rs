//! The components that every page is built from. None of them is generic in its view, so each is
//! downloaded once however often it is used.

pub mod bar;
pub mod busy;
mod button;
mod dialog;
pub mod double_tap;
mod field;
mod flow;
mod game_page;
pub mod icons;
pub mod lazy;
pub mod loading;
mod menu;
mod notice_area;
pub mod notices;
mod page;
mod share;
pub mod theme;
pub mod update;

pub use button::{Button, FileButton, Icon, LinkButton, Tool};
pub use dialog::{Dialog, OPEN_DIALOGS};
pub use field::{Choice, NumberField, Select, Switch, choice_of, select_of, switch_of};
pub use flow::{When, redrawn};
pub use game_page::{GamePage, Learn, Side, on_menu};
pub(crate) use lazy::{fetched, lazily};
pub use loading::{Loader, awaited};
pub use notice_area::notices_here;
pub use page::{Figure, Folded, Page, ResultCard, Status};
pub use share::{ShareDialog, copy, share};
